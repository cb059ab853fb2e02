import type { Translation } from '../keys'

export const limits: Translation<'limits'> = {
  unpacksTooLarge: '此工作簿解压后超过 {{limit}} GB 的上限。',
  sheetTooLarge:
    '有工作表延伸到第 {{rows}} 行、第 {{columns}} 列，使工作簿超过 {{limit}} 个单元格的上限。请删除远离表格的零散单元格，或另存为 CSV。',
  tooManyCells: '连同空单元格，表格超过 {{limit}} 个单元格的上限。',
  understated: '此工作簿解压后远大于其标明的大小，说明文件已损坏，且可能超过 {{limit}} GB 的上限。请重新获取一份。',
}

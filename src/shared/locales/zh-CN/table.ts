import type { Translation } from '../keys'

export const table: Translation<'table'> = {
  damaged: '项目文件中的部分数据已损坏。请重新导入表格，或打开备份。',
  incomplete: '项目文件中缺少“{{name}}”的部分行。请重新导入表格，或打开备份。',
  tooManyColumns: '表格超过了 {{limit}} 列的上限。',
  tooManyRows: '表格超过了 {{limit}} 行的上限。',
  longRow: '第 {{row}} 行有 {{cells}} 个单元格，但表格只有 {{columns}} 列。',
}

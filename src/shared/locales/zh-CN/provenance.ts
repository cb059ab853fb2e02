import type { Translation } from '../keys'

export const provenance: Translation<'provenance'> = {
  title: '数据来源与版本',
  named: '项目版本“{{name}}”，保存于 {{time}}。',
  changed: '项目在版本“{{name}}”（保存于 {{time}}）之后有过修改。',
  unnamed: '以报告日期当天的项目内容为准，项目尚无命名版本。',
  fixed: '本报告为以下变量另设了取值：{{names}}。',
  app: '由 Branchwise {{app}} 计算。',
  workbook: '工作簿“{{name}}”',
  readAt: '读取于 {{time}}',
  data: '数据“{{name}}”',
  size: '共 {{rows}} 行、{{columns}} 列',
  steps: '经以下步骤整理后，剩余 {{rows}} 行：',
  stepsAbove: '经“{{title}}”一节所列的步骤整理后，剩余 {{rows}} 行。',
  fingerprint: '指纹：{{print}}',
  hint: '工作簿文件或表格内容有任何改动，指纹都会随之改变；指纹相同，即来源相同。',
}

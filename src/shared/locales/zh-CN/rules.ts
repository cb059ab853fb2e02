import type { Translation } from '../keys'

export const rules: Translation<'rules'> = {
  noColumn: '数据中没有“{{name}}”列。',
  noCases: '没有任何一行带有类别，无法学习规则。',
}

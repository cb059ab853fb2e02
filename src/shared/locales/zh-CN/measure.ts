import type { Translation } from '../keys'

export const measure: Translation<'measure'> = {
  noName: '指标需要一个名称。',
  nameTaken: '已经有名为“{{name}}”的指标。',
  unknown: '没有名为“{{name}}”的指标。现有的指标是{{names}}。',
  noneDeclared: '没有名为“{{name}}”的指标。请先在文件顶层的 "measures" 中列出它。',
  givenTwice: '“{{name}}”出现了两次。',
  measures: '{{branch}}的“{{name}}”',
  endMeasures: '每个终点的“{{name}}”',
  endMeasuresAfter: '{{branch}}之后终点的“{{name}}”',
  prices: '“{{name}}”的单价',
}

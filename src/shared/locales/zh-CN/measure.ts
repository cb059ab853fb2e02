import type { Translation } from '../keys'

export const measure: Translation<'measure'> = {
  noName: '指标需要一个名称。',
  nameTaken: '已经有名为“{{name}}”的指标。',
  unknown: '没有名为“{{name}}”的指标。现有的指标是{{names}}。',
  noSuch: '没有名为“{{name}}”的指标。',
  noneDeclared: '没有名为“{{name}}”的指标。请先在文件顶层的 "measures" 中列出它。',
  givenTwice: '“{{name}}”出现了两次。',
  measures: '{{branch}}的“{{name}}”',
  endMeasures: '每个终点的“{{name}}”',
  endMeasuresAfter: '{{branch}}之后终点的“{{name}}”',
  scaleInDoubt: '无法确定“{{text}}”是多少{{unit}}。请只输入数字，不带数量级或货币符号。',
  otherCurrency: '“{{text}}”的币种与指标不同，该指标以{{unit}}计。',
  brought: '同时带入了这些指标：{{names}}。',
  amountOf: '{{place}}的“{{name}}”',
  priceOf: '“{{name}}”的单价',
  atEveryEnd: '每个终点的“{{name}}”',
  pricesSetting: '指标单价',
  endSetting: '每个终点的指标',
  atPrice: '{{name}}：{{total}} × {{price}}',
  priceNote: '每个单位带来的损益值，计入第 0 年。留空表示不计价。',
  prices: '“{{name}}”的单价',
}

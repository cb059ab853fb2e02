import type { Translation } from '../keys'

export const portfolioReport: Translation<'portfolioReport'> = {
  title: '项目组合报告',
  others: '其余 {{number}} 个入选项目',
  unfunded: '未入选的项目',
  eachTree: '每棵树的第一个决策各选一个方案，后续决策均取最优。',
  eachRow: '每一行各选一个方案，后续决策均取最优。',
  expected: '价值和各项指标都是期望值，即把各种结果按概率加权。',
  proved: '已经证明，在限额和规则之内没有更好的选法。',
  unproved: '搜索结束时，尚未证明这是最好的选法。',

  'spent-min': '“{{name}}”的额度已全部用完，共 {{limit}}。',
  'spent-max': '“{{name}}”恰好达到要求的 {{limit}}，没有富余。',
  'tightest-min': '最紧的限额是“{{name}}”：额度 {{limit}}，还剩 {{left}}。',
  'tightest-max': '最紧的限额是“{{name}}”：要求 {{limit}}，富余 {{left}}。',
  shareOfLimit: '已用额度的比例',

  nothingLeftOut: '落选的项目都不会带来更多价值。',
  costIn: '强制选入的代价',
  costInHint: '强制选入的代价，是其他项目为它腾出额度之后，总价值减少的数额。',
  impossible: '无法做到',

  forcedTitle: '强制的选择',
  free: '不强制时',
  forced: '强制后',
  change: '变化',

  assumptions: '规则与假设',
  restsOn: '选择的依据：{{grounds}}。',
  trees_other: '决策树 {{count}} 棵',
  rows_other: '数据 {{count}} 行',
  limits_other: '限额 {{count}} 项',
  rules_other: '规则 {{count}} 条',
  prices: '指标的价格',
  priceIn: '{{names}}：{{price}}',
  alternatives: '全部方案',
  alternativesHint: '所选方案已标出。各项概率和损益见每棵树自己的报告。',
  rowsBasis: '各行如何估值',
  ownFigures: '以下是决策树自身的数字。凡由某一列提供的，各行都换用自己的数字。',
}

import type { Translation } from '../keys'

export const portfolio: Translation<'portfolio'> = {
  usage: `在限额和规则之内，为每个项目选一个方案，使总价值最大
  --portfolio NAME     使用这个组合，而不是第一个；没有组合时使用全部决策树
  --tree NAME          只在指定的决策树中选择；可重复使用
  --limit NAME=AMOUNT  为越低越好的指标设上限，或为越高越好的指标设下限；可重复使用
  --in PROJECT         强制选入某个项目，或用 PROJECT=ALTERNATIVE 指定方案；可重复使用
  --without PROJECT    强制排除，写法同上
  --curve NAME         同时给出该指标各档限额下的价值
  --out TABLE          把结果存为 .csv 或 .xlsx；加 --force 可覆盖
  --set NAME=FORMULA   为变量另设一个值；可重复使用`,
  badLimitOption: '--limit 的写法是 NAME=AMOUNT，例如 capex=500，而不是“{{setting}}”。',
  unknown: '没有名为“{{name}}”的组合。',
  unknownProject: '组合中没有名为“{{name}}”的项目。',
  unknownTree: '没有名为“{{name}}”的决策树。',
  unknownAlternative: '“{{tree}}”的第一个决策中没有方案“{{name}}”。',
  treesOrRows: '一个组合只能有“trees”和“rows”中的一项。',
  aPick: '项目名称，或由项目名称和方案名称组成的列表',

  empty: '这个组合还没有项目。请加入决策树，或数据表中的各行。',
  inTree: '“{{name}}”中：{{problem}}',
  noDecision: '“{{name}}”不是从决策结点开始的，没有方案可选。请在最前面加一个决策，或把它移出组合。',
  notExpected: '“{{name}}”没有采用期望值准则，而组合要把期望值相加。请更改它的准则，或把它移出组合。',
  riskTolerance: '“{{name}}”设有风险容忍度，而组合要把期望值相加。请清除风险容忍度，或把它移出组合。',
  currencies: '“{{one}}”以 {{first}} 计，“{{other}}”以 {{second}} 计，不能相加。请统一币种。',
  unitInDoubt:
    '“{{one}}”和“{{other}}”的金额单位不同，而指标“{{name}}”没有单位。请为它设定单位，并在每棵树中都按该单位填写。',
  limitInDoubt: '指标“{{name}}”没有单位，限额“{{text}}”的含义不明确。请为指标设定单位，或只填数字。',
  limitNotNumber: '“{{name}}”的限额应为数字，而不是“{{text}}”。',
  badLimit: '“{{name}}”的限额：{{reason}}',
  tooManyRows: '一个组合最多容纳 {{most}} 行，而这张表有 {{rows}} 行。请先筛选。',
  startYears: '各项价值均折现到 {{year}} 年，起始年份较晚的{{later}}已按各自的折现率折算。',
  uncounted: '没有任何项目填写了“{{name}}”，它的限额不影响选择。',
  rowLost:
    '规则要求{{rule}}，但找不到“{{name}}”这一行：它已被删除或改动、算不出价值，或与别的行重名。请修改或删除这条规则。',
  rowGone: '已跳过一条规则：算得出价值的行中没有“{{name}}”。',
  alternativeGone: '已跳过一条规则：它提到的方案在“{{name}}”中已不存在。',

  pick: '{{name}}：{{alternative}}',
  needs: '{{one}}以{{other}}为前提',
  excludes: '{{one}}与{{other}}互斥',
  must: '{{one}}必须实施',
  in: '{{one}}被强制选入',
  out: '{{one}}被强制排除',
  rulesConflict: '这些条件无法同时满足：{{rules}}。',
  'limit-min': '“{{name}}”不超过 {{amount}}',
  'limit-max': '“{{name}}”不低于 {{amount}}',
  unmet: '无论怎样选，都做不到{{limits}}。',
  unmetWith: '在{{rules}}的条件下，做不到{{limits}}。',
  nearest: '{{unmet}}最接近的是{{ways}}。',
  nearestOfSeveral: '{{unmet}}只改其中一项的话，最接近的分别是{{ways}}。',
  nearestAt: '“{{name}}”为 {{amount}}',
  nearestFound: '“{{name}}”为 {{amount}}（就已搜索的范围而言）',
  noneFound: '搜索结束时仍未找到满足限额的选法，但不排除存在。请放宽某项限额。',

  fund: '投资{{names}}',
  fundMany: '在 {{total}} 个项目中投资 {{number}} 个',
  fundRows: '在 {{total}} 行中选取 {{number}} 行',
  fundNone: '不投资任何项目',
  'best-max': '{{plan}}，总期望值最高，为 {{value}}。',
  'best-min': '{{plan}}，总期望成本最低，为 {{value}}。',
  'near-max': '{{plan}}，总期望值为 {{value}}。其他选法至多再高 {{gap}}。',
  'near-min': '{{plan}}，总期望成本为 {{value}}。其他选法至多再省 {{gap}}。',
  leftOut: '落选者中最好的是{{name}}，若限额和规则允许，可多得 {{gain}}。',
  several: ' {{number}} 个项目',
  severalRows: ' {{number}} 行',
  enters: '选入{{enters}}',
  leaves: '去掉{{leaves}}',
  entersAndLeaves: '选入{{enters}}，去掉{{leaves}}',
  about: '约 {{amount}}',
  forcingFree: '强制的选择没有代价。',
  forcingNearlyFree: '取消强制后也没有找到更好的选法。',
  forcingCosts: '强制的代价是 {{cost}}：{{switches}}。',
  forcingGains: '这样可多得 {{cost}}：{{switches}}。',
  'more-min': '“{{name}}”再增加 {{extra}}，可多得 {{gain}}：{{switches}}。',
  'more-max': '对“{{name}}”少要求 {{extra}}，可多得 {{gain}}：{{switches}}。',
  noMore: '放宽“{{name}}”的限额不会带来更多价值。',
  sampled: '档位太多，无法逐一求出，这里是抽样的结果。',

  project: '项目',
  row: '行',
  chosen: '所选方案',
  measure: '指标',
  total: '合计',
  limit: '限额',
  left: '余量',
}

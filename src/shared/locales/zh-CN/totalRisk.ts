import type { Translation } from '../keys'

export const totalRisk: Translation<'totalRisk'> = {
  title: '整体风险',
  certain: '总额确定为 {{value}}。',
  cost: '总成本多半在 {{low}}（P10）到 {{high}}（P90）之间。',
  noLoss: '总收益多半在 {{low}}（P10）到 {{high}}（P90）之间，不会亏损。',
  mayLose: '总收益多半在 {{low}}（P10）到 {{high}}（P90）之间，亏损的概率为 {{chance}}。',
  'with-min': '{{answer}}“{{name}}”超限的概率为 {{chance}}。',
  'with-max': '{{answer}}“{{name}}”不达标的概率为 {{chance}}。',
  total: '整个组合',
  ifIndependent: '假如彼此独立',
  exact: '已穷举各状态结点的所有结果，数字是精确的。',
  sampled: '根据 {{draws}} 次抽样得出，随机种子为 {{seed}}。各项决策都不能预知抽样结果。',
  sampledRows: '不确定输入对各行的影响是根据其中 {{number}} 行估算的。',
  usual: '总额 {{value}} 是按各输入的通常取值算的；计入估计范围后，均值为 {{mean}}。',

  limits: '限额守得住吗？',
  limitsHint: '限额约束的是期望总量，实际总量仍可能突破。',
  limitsSure: '守得住。受限的各项数量都是确定的。',
  missed: '突破的概率',
  anyLimit: '至少突破一项限额的概率为 {{chance}}。',

  shared: '哪些项目同涨同落',
  event: '事件{{names}}同时影响{{projects}}。',
  input: '不确定输入{{names}}同时影响{{projects}}。',
  correlated: '彼此相关的输入{{names}}同时影响{{projects}}。',
  spreads: '假如各项目彼此独立，标准差将是 {{apart}}，而不是 {{together}}。',
  nothingShared:
    '没有，各项目的风险互不相干。几棵树中名称和状态都相同的状态结点算作同一事件；设有估计范围的变量也为各项目共用。',
  discord:
    '各棵树给“{{name}}”的概率不一样。计算时在概率允许的范围内让它结果一致，仍有 {{chance}} 的情形不一致。若是同一事件，请统一概率；若不是，请改名。',
  namesake: '“{{name}}”在不同的树中状态不一样，因此按不同的事件处理。若是同一事件，请统一各状态的名称。',
  inProject: '“{{name}}”：{{cause}}',
  someInvalid: '{{draws}} 次抽样中有 {{invalid}} 次使某个项目算不出价值，已舍去，结果可能因此有偏。例如{{cause}}',
}

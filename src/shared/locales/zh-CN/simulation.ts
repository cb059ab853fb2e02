import type { Translation } from '../keys'

export const simulation: Translation<'simulation'> = {
  answerBest: '{{name}}最优，{{result}}，在 {{chance}} 的抽样中胜出。',
  answerClose: '{{name}}的{{result}}，但现有抽样还分不出它与{{other}}的高下。',
  answerAlone: '这棵树的{{result}}，八成抽样结果落在 {{low}} 到 {{high}} 之间。',
  meanAt: '均值为 {{value}}',
  worth: '决策前得知全部不确定输入，价值为 {{value}}。',
  worthWithError: '决策前得知全部不确定输入，价值为 {{value}}（标准误 {{error}}）。',
  worthNothing: '没有哪次抽样会改变决策，因此提前得知这些输入没有价值。',
  doubt: '另一个问题：这个选择有多大把握？',
  doubtHint: '这里说的是期望值本身有多不确定，而不是你实际承担的风险：每次抽样先抽取各项输入，再对状态结点求平均。',
  results: '期望值的不确定性',
  ifBad: '输入不利时',
  ifGood: '输入有利时',
  tableHint: '一成抽样比“不利”更差，一成比“有利”更好。标准误表示换一个种子时结果通常会变动多少。',
  standardError: '标准误',
  chanceBest: '最优概率',
  input: '不确定输入',
  worthAlone: '单独得知的价值',
  informationHint: '即为查明某一项输入最多值得花多少钱。各项均为估计值，相加不一定等于总价值。',
  draws: '抽样次数',
  drawsHint: '次数越多越精确，也越慢。',
  seedHint: '种子相同，结果就相同。',
  someInvalid: '{{draws}} 次抽样中有 {{invalid}} 次使决策树无效，已被剔除，结果可能因此有偏。例如：{{cause}}',
  allInvalid: '每次抽样都使决策树无效，请检查概率分布。例如：{{cause}}',
  toleranceHeld: '风险容忍度取决于不确定的变量，模拟时已固定为当前值。',
  toleranceTooSmall: '风险容忍度相对于这些损益值太小，无法模拟。请调高，或检查其单位。',
  tooLargeForPartial: '方案和变量太多，无法估计单独得知各变量的价值。',
  needsExpected: '只有期望值准则才对不确定输入抽样，因为乐观准则和悲观准则不考虑概率。请把这棵树改用期望值准则。',
  noDistributions: '没有变量设有概率分布，无从抽样。请为变量指定分布，例如 triangular(8, 10, 14)。',
  usage: `按变量的概率分布模拟决策树
  --draws N           抽样次数（默认用已保存的设置，否则为 10,000）
  --seed S            随机种子，种子相同则结果相同（默认用已保存的设置，否则为 1）
  --tree NAME         模拟这棵树，而不是第一棵
  --decision NAME     分析这个后续决策；重名时在前面加上“分枝 > ”
  --set NAME=FORMULA  固定某个变量，不再对它抽样；可重复使用`,
}

import type { Translation } from '../keys'

export const information: Translation<'information'> = {
  title: '提前知道结果值多少',
  hint: '即完全信息价值：决策前确知某一事件的结果能多得多少。只针对该事件的试验或调查，价值都不会超过它。',
  answer: '若能在决策前确知{{event}}，最多值 {{amount}}。',
  answerNothing: '没有哪个事件值得单独花钱提前了解：最优选择不会因此改变。',
  answerNothingKnown: '在能够估值的事件中，没有一个值得花钱提前了解。',
  answerUndefined_other: '这棵树中各事件的完全信息价值都无法确定，原因见下。',
  noEvents: '后面没有状态结点。添加一个后，即可看到提前知道结果值多少。',
  needsExpected: '信息价值要按期望值计算。请把这棵树的决策准则改为期望值。',
  event: '事件',
  without: '当前价值',
  with: '确知后的价值',
  worth: '完全信息价值',
  undefined: '无法确定',
  certaintyEquivalents: '各值均为确定性等价值：按你的风险容忍度，与之相当的确定金额。',
  ifKnown: '如果提前知道：{{event}}',
  state: '自然状态',
  choice: '应选方案',
  noChoiceYet: '起初无需决策',
  unreachable: '通向该事件的概率为零，知道它不会带来任何改变。',
  swayed: '它的概率随{{node}}处的选择而变，因此不存在可以提前得知的唯一结果。如果它们是不同的事件，请分别命名。',
  inconsistent: '在{{node}}的各方案下，它的总体概率不一致：要么该决策会影响它，要么后验概率加权平均后不等于先验概率。',
  rounded: '在{{node}}的各方案下，它的总体概率接近但不相等。后验概率可能经过了四舍五入，请改用分数或公式，如 1/7。',
  swayedOrPartial:
    '在{{node}}的各方案下，它的概率不一致：要么该决策会影响它，要么它与{{other}}相关，而树中只给出了其中部分状态之后的概率。',
  partial: '它与{{node}}相关，但树中只给出了其中部分状态之后的概率。请在其余状态之后也加上该事件。',
  entangled: '知道它的结果可能改变{{node}}的概率，而从树中无法确定改变多少。',
  assumed: '它只出现在{{node}}的部分状态之后，因此按两者相互独立计算。',
  usage: `求出每个事件的完全信息价值
  --tree NAME         分析这棵树，默认为第一棵
  --decision NAME     分析这个后续决策；重名时在前面加上“分枝 > ”
  --set NAME=FORMULA  改用另一个变量值，可多次使用`,
  noted: '{{name}}：{{note}}',
}

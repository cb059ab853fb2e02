import type { Translation } from '../keys'

export const screening: Translation<'screening'> = {
  use: '用分类器作为试验',
  none: '不使用：手动输入可靠程度',
  defaultName: '筛查',
  classFor: '“{{state}}”对应的类别',
  checkPairs: '类别与状态的名称不一致，请确认每个状态对应的类别。',
  misfit: '分类器的类别须与状态一一对应。它的类别是{{classes}}，而事件的状态是{{states}}。',
  reliabilityHint: '各状态的历史案例在未参与学习时被分类器判为哪一类（交叉验证）。',
  pays: '用“{{classifier}}”筛查是划算的：每个案例最多值 {{worth}}。{{values}}',
  breaksEven: '用“{{classifier}}”筛查的费用恰好等于其价值：每个案例 {{worth}}。{{values}}',
  tooDear: '用“{{classifier}}”筛查的费用过高：每个案例最多值 {{worth}}。{{values}}',
  useless: '用“{{classifier}}”筛查没有价值：任何结果都不会改变你的选择。{{values}}',
  'keeps-case': '此事件已关联分类器。添加试验会解除关联：当前概率成为先验概率，不再随数据或案例变化。',
  'keeps-prior':
    '此事件关联的正是该分类器。为避免证据重复计算，先验概率取尚无任何案例信息时的概率。添加试验会解除关联。',
  newEvidence: '分类器被视为新的证据。若事件的概率已经反映了它的特征，这些证据会被重复计算。',
  othersLinked: '还有其他事件关联了该分类器。无论筛查结果如何，它们都保持各自案例的概率。',
}

import type { Translation } from '../keys'

export const silverDecisions: Translation<'silverDecisions'> = {
  variable: '变量“{{name}}”',
  payoff: '“{{branch}}”的损益值',
  probability: '“{{branch}}”的概率',
  randomSaved: '{{place}}是随机的（{{formula}}），现取文件中保存的值 {{value}}。',
  randomLost: '{{place}}是随机的（{{formula}}），但文件中没有保存它的值，请输入一个值。',
  unsupportedSaved: '{{place}}的公式无法转换（{{formula}}），现固定为文件中保存的值 {{value}}。',
  unsupportedLost: '{{place}}的公式无法转换（{{formula}}），改写之前没有值。',
  broken: '{{place}}不完整，或用到了此前未定义的名称：“{{formula}}”。改正之前没有值。',
  inlined: '函数“{{name}}”已展开到每个用到它的公式中。',
  statement: '代码“{{formula}}”没有定义变量，已保留为备注。',
  renamed: '为保持所有数值不变，部分变量已改名：{{names}}。',
  twoCriteria: '该文件使用两个准则。“{{name}}”现为一项指标。各数值为加权得分，越高越好：{{score}}。',
  otherCriterion: '准则“{{name}}”不计入损益值，且部分数额无法求值。其数额已全部保留在各分枝的备注中。',
  unknownRule: '无法识别决策准则“{{name}}”，现按期望值最大来选择。',
  version: '该文件来自 SilverDecisions“{{version}}”，Branchwise 不认识这个版本，请核对数值。',
  analysis: '“{{job}}”中保存的这些设置未能转换：{{names}}。',
  unknown: '文件中的这些字段无法识别，未予转换：{{names}}。',
  appearance: '决策树已重新排版，原有的位置、字体和颜色不予保留。',
  more: '另有 {{number}} 条同类警告。原公式均保留在相应的备注中。',
}

import type { Translation } from '../keys'

export const calibration: Translation<'calibration'> = {
  overconfident:
    '它过于自信。在未参与学习的历史案例上，它给出 {{stated}} 的把握时，实际只有约 {{observed}} 是对的。不校准的话，期望值也会失真。',
  calibrate: '校准',
  switch: '校准概率',
  hint: '特征相互重叠时，减弱被重复计算的证据。',
  on: '已按历史案例校准：证据的权重降为原来的 1/{{temperature}}。',
  unneeded: '已开启校准，未发现需要减弱的证据。',
  step: '校准后',
  workingNote:
    '校准将似然取 1/T 次方，先验概率不变。温度 T = {{temperature}} 由交叉验证选定。后验概率等于校准后的值除以它们的总和。',
  formsNote: '此处的似然已经校准，即取 1/{{temperature}} 次方。',
  beforeCalibration: '下面的错误率和决策边界属于校准前的模型。靠近边界的案例可能得到不同的判定。',
  title: '校准的效果',
  lowers: '校准使新案例上的对数损失从 {{before}} 降到 {{after}}。',
  noHelp: '校准没有明显帮助：新案例上的对数损失，校准前为 {{before}}，校准后为 {{after}}。',
}

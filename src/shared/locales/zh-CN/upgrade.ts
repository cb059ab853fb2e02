import type { Translation } from '../keys'

export const upgrade: Translation<'upgrade'> = {
  nowAutomatic:
    '此文件由早期版本的 Branchwise 保存，当时 {{names}} 使用教科书方法。现在方法改为自动选择，概率可能有所不同。如需保留原来的概率，请打开文件并选择教科书方法。',
  calibrated: '{{names}} 的概率现已按历史案例校准。',
  choicesMoved_other: '有 {{count}} 项建议发生了变化。',
  noneMoved: '各项建议均未改变。',
  tree: '决策树“{{name}}”',
  diagram: '影响图“{{name}}”',
  treeMoved: '{{tree}}：现为 {{now}}，原为 {{was}}。其值由 {{from}} 变为 {{to}}。',
  treeStays: '{{tree}}：方案不变。其值由 {{from}} 变为 {{to}}。',
  caseMoved: '“{{name}}”中的案例：现为 {{now}}，原为 {{was}}。“{{label}}”的概率由 {{from}} 变为 {{to}}。',
  caseStays: '“{{name}}”中的案例：仍为 {{now}}。“{{label}}”的概率由 {{from}} 变为 {{to}}。',
  keep: '保留校准',
  goBack: '改回教科书方法',
}

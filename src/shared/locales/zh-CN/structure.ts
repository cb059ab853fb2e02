import type { Translation } from '../keys'

export const structure: Translation<'structure'> = {
  allShare: '“{{name}}”出现在 {{places}} 处，其状态和概率会同步修改。',
  someShare: '“{{name}}”出现在 {{places}} 处，其状态会同步修改；这组概率由其中 {{sharing}} 处共用。',
  noneShare: '“{{name}}”出现在 {{places}} 处，其状态会同步修改；此处的概率单独设定。',
  ownProbabilities: '单独设定此处概率…',
  ownProbabilitiesTitle: '“{{name}}”在此处的概率',
  ownProbabilitiesHint: '适用于概率取决于之前情况（如试验结果）的场合。其他位置的概率不变。',
  separate: '改为单独的事件',
  done: '完成',
  fold: '折叠或展开',
  foldLevel: '折叠此层以下',
  unfoldAll: '全部展开',
  removedElsewhere_other: '该状态在同一事件的另外 {{count}} 处也已删除，其后内容一并删除。可撤销恢复。',
}

import type { Translation } from '../keys'

export const candidates: Translation<'candidates'> = {
  usage: `对候选项目数据表 TABLE（默认用该树选定的表）的每一行求解决策树并排名
  --out TABLE         把各行连同结果存为 .csv 或 .xlsx；加 --force 可覆盖
  --limit NAME=AMOUNT 同时在该指标的限额内选出最好的一批行；可重复使用
  --tree NAME         使用这棵树，而不是第一棵
  --set NAME=FORMULA  为没有对应列的变量另设一个值；可重复使用
  --encoding NAME     TABLE 的编码（默认：utf-8）
  --sheet NAME        工作簿中的工作表
  --header-line N     列名所在的行；0 表示没有
  --separator CHAR    分隔符：一个字符，或 tab
  --decimal MARK      小数点：point（点）或 comma（逗号）`,
  emptyTitle: '给一批候选项目排名',
  emptyText: '对数据表的每一行求解这棵树，看哪些最值得做。表中每行一个候选项目，列名例如 {{names}}。',
  nothingToFeed: '这棵树还没有可由数据表提供的输入。请在损益值或概率中使用变量，或把状态结点关联到分类器。',
  noMatch: '数据表中没有任何一列对应这棵树的特征或变量。可用的名称有：{{names}}。',
  source: '候选项目',
  table: '候选项目数据表',
  hint: '对每一行各求解一次决策树。',
  saveHint: '按排名保存所有行，包含原有各列和结果。',
  fileName: '{{name}} 排名',
  training: '有分类器用这张表训练，因此这些行的概率可能显得比新案例更有把握。',
  features: '案例特征对应的列',
  featuresHint: '空白单元格视为未知。',
  variables: '变量对应的列',
  variablesHint: '每一行在这些列中都需要有数字。',
  unfed_other: '{{count}} 个变量没有对应的列',
  asInTree: '无对应列：沿用树中的值',
  unknown: '无对应列：未知',
  byFormula: '无对应列：由 {{formulas}} 算出',
  featureFed: '“{{column}}”列用作特征“{{name}}”。',
  variableFed: '“{{column}}”列用作变量 {{name}}。',
  absent_other: '没有对应 {{names}} 的列，因此对所有候选项目都视为未知。',
  workedOut: '没有对应 {{name}} 的列，因此每一行都由 {{formulas}} 算出。',
  blank: '“{{column}}”为空，而变量 {{name}} 需要一个数字。',
  notNumber: '“{{column}}”的内容是“{{text}}”，而变量 {{name}} 需要一个数字。',
  inDoubt: '请检查“{{column}}”列的单元格。{{why}}',
  failedRow: '第 {{row}} 行数据无法求值。{{reason}}',
  moreFailed_other: '另有 {{count}} 行无法求值，列在排名末尾并注明原因。',
  row: '第 {{row}} 行',
  noRows: '数据表中没有可排名的行。',
  noneRanked: '没有任何一行能够求值。',
  first: '{{name}}在 {{total}} 个候选项目中排名第一，{{worth}}。',
  firstWith: '{{name}}在 {{total}} 个候选项目中排名第一：应选择{{action}}，{{worth}}。',
  tiedFirst: '{{total}} 个候选项目中有 {{number}} 个并列第一，{{worth}}。',
  share: '{{action}} {{number}} 个',
  withOutlier: '{{answer}}第一名所依据的数值远在已知范围之外：{{mark}}。',
  chosenAbsent: '曾为“{{name}}”选择了“{{column}}”列，但此表没有该列，因此“{{name}}”改按名称匹配。',
  noTable: '这棵树尚未选定候选项目数据表，请给出一个：branchwise rank MODEL TABLE',
  withShares: '{{lead}}按最优方案计：{{shares}}。',
  withFailed_other: '{{answer}}另有 {{count}} 行无法求值。',
  chart: '排名靠前的候选项目及其价值和最优方案',
  ranking: '排名',
  rank: '名次',
  candidate: '候选项目',
  best: '最优方案',
  margin: '领先幅度',
  marginHint: '领先幅度是该候选项目的最优方案比次优方案好多少。',
  chance: 'P({{state}})',
  chanceAt: '{{node}}的 P({{state}})',
  reason: '无法求值的原因',
}

import type { Translation } from '../keys'

export const stepProblem: Translation<'stepProblem'> = {
  at: '“{{table}}”的第 {{step}} 步：{{why}}',
  inColumn: '新增的“{{name}}”列：{{why}}',
  noColumn: '到这一步时没有名为“{{name}}”的列。',
  noColumnThere: '“{{table}}”中没有名为“{{name}}”的列。',
  noTable: '这一步要用的表已被删除。请另选一张表，或删除这一步。',
  inUse: '{{tables}}的步骤要用到“{{name}}”。请先删除或停用那一步。',
  circle: '“{{table}}”本身要用到这张表，不能在这里引用。',
  noName: '请给新列起个名字。',
  nameTaken: '已经有名为“{{name}}”的列，请给新列换个名字。',
  noCondition: '保留行需要一个条件，例如 金额 > 1000。',
  listedTwice: '“{{text}}”列出了两次，且结果不同。取值不区分大小写和空格。',
  nothingTaken: '请至少选择一列。',
  allDropped: '至少要留下一列。',
  nothingInCommon: '“{{table}}”与这张表没有同名的列，无法追加。',
  dateWithNumber: '日期不能与数字比较。请给日期加上引号，如 "2024-12-31"，或用 year(…) 比较年份。',
  badDate: '“{{text}}”不是完整、明确的日期。请把年份写在最前，如 "2024-12-31"。',
  noNumbers: '“{{name}}”列是文本（如“{{text}}”），不能参与计算，只能用 = 或 <> 比较。',
  noDates: '“{{name}}”列中没有日期，它的第一个值是“{{text}}”。',
  doubtfulDate: '从“{{name}}”列看不出“{{text}}”是日在前还是月在前。请把日期存为年份在前的格式，如 2024-12-31。',
  unreadDates: '“{{name}}”列中不是日期的单元格（如“{{text}}”）按缺失处理。',
  disagree:
    '“{{key}}”同时匹配“{{table}}”的第 {{row}} 行和第 {{otherRow}} 行，但两行的“{{column}}”不同：“{{one}}”和“{{another}}”。',
  undecided_other: '有 {{count}} 行无法判断是否满足条件，没有保留。',
  noneKept: '没有任何一行满足条件。',
  unlisted_other: '{{values}}未列出，保持原值。',
  unmatched_other: '有 {{count}} 行在“{{table}}”中找不到匹配：{{values}}。',
  notInOther: '来自“{{table}}”的行没有{{names}}的值。',
  onlyInOther: '只有来自“{{table}}”的行才有{{names}}的值。',
  cannotAdd: '表中缺少{{names}}，无法算出“{{name}}”。',
  noDatasets: '{{file}} 中没有数据。',
  whichDataset: '没有名为“{{name}}”的数据集。现有的数据集是{{names}}。',
  tableUsage: `给出数据集经各步骤处理后的行

  --dataset NAME   要用的数据集，默认为第一个
  --out TABLE      把各行写入 .csv 或 .xlsx 文件
  --force          文件已存在时覆盖`,
}

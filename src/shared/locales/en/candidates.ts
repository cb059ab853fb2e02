export const candidates = {
  usage: `Solve a tree for each row of a TABLE of candidates (the tree’s own unless given), and rank them
  --out TABLE         Save the rows with their results, as .csv or .xlsx; --force replaces it
  --limit NAME=AMOUNT Also choose the best set of rows within this limit on a measure; may be repeated
  --tree NAME         This tree, rather than the first
  --set NAME=FORMULA  Give another value to a variable that no column feeds; may be repeated
  --encoding NAME     The encoding of the TABLE (default: utf-8)
  --sheet NAME        The sheet of a workbook
  --header-line N     The line that holds the column names; 0 for none
  --separator CHAR    The separator: one character, or tab
  --decimal MARK      The decimal mark: point or comma`,
  emptyTitle: 'Rank a whole list of candidates',
  emptyText:
    'Run this tree for every row of a table, and see which are worth most. Give the table one row per candidate, with columns such as {{names}}.',
  nothingToFeed:
    'A table has nothing to feed in this tree yet. Use a variable in a payoff or a probability, or link a state node to a classifier.',
  noMatch: 'No column of the table is matched to a feature or a variable of this tree. It can use {{names}}.',
  source: 'Candidates',
  table: 'Table of candidates',
  hint: 'The tree is solved once for each row.',
  saveHint: 'Every row, in order of rank, with its own columns and its results.',
  fileName: '{{name}} ranked',
  training:
    'A classifier learns from this table, so its chances for these rows may look surer than they would for new ones.',
  features: 'Columns for the case',
  featuresHint: 'A blank cell counts as unknown.',
  variables: 'Columns for the variables',
  variablesHint: 'A row needs a number in each of these columns.',
  unfed_one: '{{count}} variable has no column',
  unfed_other: '{{count}} variables have no column',
  asInTree: 'No column: as in the tree',
  unknown: 'No column: unknown',
  byFormula: 'No column: from {{formulas}}',
  featureFed: 'Column “{{column}}” feeds the feature “{{name}}”.',
  variableFed: 'Column “{{column}}” feeds the variable {{name}}.',
  absent_one: 'No column gives {{names}}, so it is unknown for every candidate.',
  absent_other: 'No column gives {{names}}, so they are unknown for every candidate.',
  workedOut: 'No column gives {{name}}, so it is worked out for each row from {{formulas}}.',
  blank: '“{{column}}” is blank, and the variable {{name}} needs a number.',
  notNumber: '“{{column}}” holds “{{text}}”, and the variable {{name}} needs a number.',
  inDoubt: 'Check its cell in “{{column}}”. {{why}}',
  failedRow: 'Data row {{row}} has no value. {{reason}}',
  moreFailed_one: '{{count}} more row has no value. It comes last in the ranking, with its reason.',
  moreFailed_other: '{{count}} more rows have no value. They come last in the ranking, each with its reason.',
  row: 'Row {{row}}',
  noRows: 'The table has no rows to rank.',
  noneRanked: 'No row could be given a value.',
  first: '{{name}} ranks first of {{total}}, with {{worth}}.',
  firstWith: '{{name}} ranks first of {{total}}: choose {{action}}, for {{worth}}.',
  tiedFirst: '{{number}} of the {{total}} candidates tie for first, with {{worth}}.',
  share: '{{action}} for {{number}}',
  withOutlier: '{{answer}} The first place rests on a figure far outside the known range: {{mark}}.',
  chosenAbsent:
    'The column “{{column}}” was chosen for “{{name}}”, but this table has none, so “{{name}}” is matched by its name.',
  noTable: 'No table of candidates has been chosen for this tree, so give one: branchwise rank MODEL TABLE',
  withShares: '{{lead}} The best action is {{shares}}.',
  withFailed_one: '{{answer}} There is no value for {{count}} other row.',
  withFailed_other: '{{answer}} There is no value for {{count}} other rows.',
  chart: 'The leading candidates, with their values and best actions',
  ranking: 'Ranking',
  rank: 'Rank',
  candidate: 'Candidate',
  best: 'Best action',
  margin: 'Margin',
  marginHint: 'The margin is how far a candidate’s best action is ahead of its next best.',
  chance: 'P({{state}})',
  chanceAt: 'P({{state}}) at {{node}}',
  reason: 'Why it has no value',
}

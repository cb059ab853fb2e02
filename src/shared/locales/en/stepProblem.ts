export const stepProblem = {
  at: 'Step {{step}} of “{{table}}”: {{why}}',
  inColumn: 'In the added column “{{name}}”: {{why}}',
  noColumn: 'There is no column called “{{name}}” at this step.',
  noColumnThere: '“{{table}}” has no column called “{{name}}”.',
  noTable: 'The table that this step reads has been deleted. Choose another, or remove the step.',
  inUse: '“{{name}}” is read by a step of {{tables}}. Remove that step or switch it off first.',
  circle: '“{{table}}” cannot be read here, since it is itself prepared from this table.',
  noName: 'The new column needs a name.',
  nameTaken: 'There is already a column called “{{name}}”. Give the new one another name.',
  noCondition: 'To keep rows, write a condition, such as amount > 1000.',
  listedTwice: '“{{text}}” is listed twice, with different results. Case and spacing do not tell values apart.',
  nothingTaken: 'Choose at least one column to take.',
  allDropped: 'At least one column must be left.',
  nothingInCommon: '“{{table}}” has no column with the name of one here, so its rows cannot be appended.',
  dateWithNumber:
    'A date cannot be compared with a number. Put a date in quotation marks, as in "2024-12-31", or compare its year(…).',
  badDate: '“{{text}}” is not one whole date. Write the year first, as in "2024-12-31".',
  noNumbers: '“{{name}}” holds text, such as “{{text}}”, so it cannot be calculated with. Compare it with = or <>.',
  noDates: '“{{name}}” holds no dates. Its first value is “{{text}}”.',
  doubtfulDate:
    'Nothing in “{{name}}” shows whether “{{text}}” has the day or the month first. Save the dates with the year first, as in 2024-12-31.',
  unreadDates: 'Cells of “{{name}}” that are not dates, such as “{{text}}”, count as missing.',
  disagree:
    '“{{key}}” matches rows {{row}} and {{otherRow}} of “{{table}}”, which disagree on “{{column}}”: “{{one}}” and “{{another}}”.',
  undecided_one: '{{count}} row was left out because the condition has no value there.',
  undecided_other: '{{count}} rows were left out because the condition has no value there.',
  noneKept: 'No row meets the condition.',
  unlisted_one: '{{values}} is not listed, and stays as it is.',
  unlisted_other: '{{values}} are not listed, and stay as they are.',
  unmatched_one: '{{count}} row has no match in “{{table}}”: {{values}}.',
  unmatched_other: '{{count}} rows have no match in “{{table}}”: {{values}}.',
  notInOther: 'The rows from “{{table}}” have no value for {{names}}.',
  onlyInOther: 'Only the rows from “{{table}}” have a value for {{names}}.',
  cannotAdd: '“{{name}}” cannot be worked out, since the table lacks {{names}}.',
  noDatasets: '{{file}} has no data.',
  whichDataset: 'There is no dataset called “{{name}}”. The datasets are {{names}}.',
  tableUsage: `Give a dataset’s rows as its steps prepare them

  --dataset NAME   The dataset, if it is not the first
  --out TABLE      Write the rows to a .csv or .xlsx file
  --force          Replace that file if it exists`,
}

import { Refusal, refuse } from '@shared/message'
import { inOrder } from '@shared/project/document'
import { cellText } from '@shared/table/columns'
import { valuesOf } from '@shared/table/inline'
import { planOf, withSteps } from '@shared/table/steps/plan'
import { prepareDataset } from '@shared/table/steps/prepare'
import { excerpt } from '@shared/table/text'
import { sheetOf } from '@shared/table/write'
import { loadModel } from '../store/model-file'
import { aligned } from './aligned'
import { defineCommand } from './command'
import { OUT_OPTIONS, tableWriter } from './out-table'

const ROWS_SHOWN = 20

export const table = defineCommand({
  positionals: ['MODEL'],
  options: { dataset: { type: 'string' }, ...OUT_OPTIONS },
  usage: 'stepProblem.tableUsage',
  async run({ positionals: [file], values, t }) {
    const write = tableWriter(values)
    const { project, chunks, warnings } = await loadModel(file)
    const all = inOrder(project.datasets)
    if (all.length === 0) refuse('stepProblem.noDatasets', { file })
    const wanted = values.dataset ?? all[0].name
    const record =
      all.find(({ name }) => name === wanted) ??
      refuse('stepProblem.whichDataset', { name: wanted, names: all.map(({ name }) => `“${name}”`) })
    const dataset = withSteps(record, project.datasets)
    const prepared = prepareDataset(dataset, chunks)
    if (prepared.problem) throw new Refusal([prepared.problem])
    const { table } = prepared
    const columns = table.columns.map(({ name }) => name)
    await write?.(sheetOf(table))

    function text() {
      const size = t('data.size', {
        rows: t('data.rows', { count: table.rows }),
        columns: t('data.columns', { count: columns.length }),
      })
      if (values.out !== undefined) return `${size}\n${t('cli.wrote', { path: values.out })}`
      const top = Array.from({ length: Math.min(table.rows, ROWS_SHOWN) }, (_, row) =>
        columns.map((_, column) => excerpt(cellText(table, row, column))),
      )
      return `${size}\n\n${aligned([columns, ...top], columns.length)}${table.rows > ROWS_SHOWN ? '\n…' : ''}`
    }
    const { origins, shapes } = planOf(dataset)
    const terms = origins.map((origin) => ('step' in origin ? shapes[origin.step]?.formula?.term : undefined))
    // As in a spreadsheet, what `left` cuts from a code is text even if it is all digits.
    const rows = {
      toJSON: () => valuesOf(table, (column) => terms[column]?.type === 'text' && !terms[column].isColumn),
    }
    return {
      json: { columns, ...(write ? { file: values.out, count: table.rows } : { rows }) },
      text,
      warnings: [...warnings, ...prepared.warnings],
    }
  },
})

import { candidatesIn } from '@shared/analyses/candidates/added'
import { candidates } from '@shared/analyses/candidates/definition'
import { sourceOf } from '@shared/analyses/candidates/source'
import { rankingSheet, rankingTable } from '@shared/analyses/candidates/summary'
import { solveTree } from '@shared/project/solve'
import { finish } from '@shared/steps'
import { labelNamed } from '@shared/tree/variable-label'
import { tableOf } from '@shared/table/dataset'
import { aligned } from './aligned'
import { defineCommand, UsageError } from './command'
import { TREE_OPTIONS } from './model'
import { OUT_OPTIONS, tableWriter } from './out-table'
import { readOptionsFrom, TABLE_OPTIONS, withOption } from './table-options'
import { readTableFile } from '../store/table-file'
import { loadTree } from './tree'

export const rank = defineCommand({
  positionals: ['MODEL', '[TABLE]'],
  options: { ...TREE_OPTIONS, ...TABLE_OPTIONS, ...OUT_OPTIONS },
  usage: 'candidates.usage',
  async run({ positionals: [modelPath, tablePath], values, t, language }) {
    const write = tableWriter(values)
    const options = readOptionsFrom(values, '')
    const { project, chunks, tree, warnings } = await loadTree(modelPath, values)
    function savedTable() {
      const { dataset } = sourceOf(project, tree)
      if (!dataset) throw new UsageError('candidates.noTable')
      return { table: tableOf(dataset, chunks), warnings: [] }
    }
    const { table, warnings: ofTable } =
      tablePath === undefined ? savedTable() : await readTableFile(tablePath, options, withOption(''))
    const subject = { project, tree, solution: solveTree(project, tree.id) }
    const ranking = finish(candidates.run({ ...subject, options: { rows: Infinity }, tables: new Map([['', table]]) }))
    await write?.(rankingSheet(ranking, candidatesIn(project, tree, table).table, t))
    const audience = { tree, t, language, medium: 'terminal' } as const

    function text(): string {
      const matches = ranking.matches.flatMap(({ kind, name, column }) =>
        column === null
          ? []
          : `  ${t(`candidates.${kind}Fed`, { column, name: kind === 'variable' ? labelNamed(project.variables.values(), name) : name })}`,
      )
      const start = [t(candidates.answer(ranking, audience)), '', ...matches, '']
      if (write) return [...start, t('batch.written', { path: values.out ?? '' })].join('\n')
      const { headers, rows } = rankingTable(ranking, t)
      const lines = [headers, ...rows.map((cells) => cells.map(({ shown }) => shown))]
      // A reason is a sentence, so it trails its line and does not widen the table.
      const width = headers.length - Number(ranking.counts.ranked < ranking.counts.rows)
      const figures = aligned(
        lines.map((cells) => cells.slice(0, width)),
        ranking.alternatives.length > 0 ? 3 : 2,
      )
      const body = figures.split('\n').map((line, nth) => `${line}  ${lines[nth]?.[width] ?? ''}`.trimEnd())
      return [...start, ...body].join('\n')
    }

    return {
      json: candidates.json(ranking, audience),
      text,
      warnings: [...warnings, ...ofTable, ...ranking.warnings],
    }
  },
})

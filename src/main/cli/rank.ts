import { candidatesIn } from '@shared/analyses/candidates/added'
import { candidates } from '@shared/analyses/candidates/definition'
import { sourceOf } from '@shared/analyses/candidates/source'
import { rankingSheet, rankingTable } from '@shared/analyses/candidates/summary'
import { choosePortfolio } from '@shared/analyses/portfolio/portfolio'
import { inThisThread } from '@shared/analyses/portfolio/search/this-thread'
import { slateOfRanking } from '@shared/analyses/portfolio/slate'
import { newPortfolio } from '@shared/project/portfolio-record'
import { solveTree } from '@shared/project/solve'
import { finish } from '@shared/steps'
import { labelNamed } from '@shared/tree/variable-label'
import { tableOf } from '@shared/table/dataset'
import { aligned } from './aligned'
import { defineCommand, UsageError } from './command'
import { TREE_OPTIONS } from './model'
import { OUT_OPTIONS, tableWriter } from './out-table'
import { LIMIT_OPTIONS, limitsFrom, selectionJson, selectionText } from './selection'
import { readOptionsFrom, TABLE_OPTIONS, withOption } from './table-options'
import { readTableFile } from '../store/table-file'
import { loadTree } from './tree'

export const rank = defineCommand({
  positionals: ['MODEL', '[TABLE]'],
  options: { ...TREE_OPTIONS, ...TABLE_OPTIONS, ...OUT_OPTIONS, ...LIMIT_OPTIONS },
  usage: 'candidates.usage',
  async run({ positionals: [modelPath, tablePath], values, t, language }) {
    const write = tableWriter(values)
    const options = readOptionsFrom(values, '')
    const { project, chunks, tree, warnings } = await loadTree(modelPath, values)
    const limits = limitsFrom(project, [], values.limit)
    function savedTable() {
      const { dataset } = sourceOf(project, tree)
      if (!dataset) throw new UsageError('candidates.noTable')
      return { table: tableOf(dataset, chunks), warnings: [] }
    }
    const { table, warnings: ofTable } =
      tablePath === undefined ? savedTable() : await readTableFile(tablePath, options, withOption(''))
    const subject = { project, tree, solution: solveTree(project, tree.id) }
    const amounts = limits.length > 0
    const ranking = finish(
      candidates.run({ ...subject, options: { rows: Infinity, amounts }, tables: new Map([['', table]]) }),
    )
    const portfolio = newPortfolio({ limits, rows: { tree: tree.id, dataset: '' } })
    const selection = amounts
      ? await choosePortfolio(slateOfRanking(project, portfolio, ranking), inThisThread)
      : undefined
    selection?.prospects.forEach(({ chosen }, nth) => (ranking.candidates[nth].chosen = chosen))
    await write?.(rankingSheet(ranking, candidatesIn(project, tree, table).table, t))
    const audience = { tree, t, language, medium: 'terminal' } as const

    function text(): string {
      const matches = ranking.matches.flatMap(({ kind, name, column }) =>
        column === null
          ? []
          : `  ${t(`candidates.${kind}Fed`, { column, name: kind === 'variable' ? labelNamed(project.variables.values(), name) : name })}`,
      )
      const answer = selection ? selectionText(selection, t, language) : t(candidates.answer(ranking, audience))
      const start = [answer, '', ...matches, '']
      if (write) return [...start, t('batch.written', { path: values.out ?? '' })].join('\n')
      const { headers, rows } = rankingTable(ranking, t)
      const lines = [headers, ...rows.map((cells) => cells.map(({ shown }) => shown))]
      // A reason is a sentence, so it trails its line and does not widen the table.
      const width = headers.length - Number(ranking.counts.ranked < ranking.counts.rows)
      const figures = aligned(
        lines.map((cells) => cells.slice(0, width)),
        selection ? 4 : ranking.alternatives.length > 0 ? 3 : 2,
      )
      const body = figures.split('\n').map((line, nth) => `${line}  ${lines[nth]?.[width] ?? ''}`.trimEnd())
      return [...start, ...body].join('\n')
    }

    return {
      json: { selection: selection && selectionJson(selection), ...candidates.json(ranking, audience) },
      text,
      warnings: [...warnings, ...ofTable, ...ranking.warnings, ...(selection?.warnings ?? [])],
    }
  },
})

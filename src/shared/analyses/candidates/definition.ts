import { outliersJson } from '../../bayes/outliers'
import { formatAmount } from '../../format'
import { nameInWords, refuse } from '../../message'
import { chart, hint, notice, table } from '../blocks'
import { defineAnalysis } from '../definition'
import { candidatesIn } from './added'
import { rankCandidates, type Candidate } from './candidates'
import { isTraining, sourceOf } from './source'
import { bestOf, candidateName, rankingAnswer, rankingTable } from './summary'

const MOST_BARS = 10

export const candidates = defineAnalysis({
  id: 'candidates',
  title: 'analysis.candidates',
  applies: ({ project, tree }) =>
    project.datasets.size > 0 && sourceOf(project, tree).feeds.some(({ column }) => column >= 0),
  /** How many of the ranking's `rows` to keep, and whether to total the measures of each. */
  options: (): { rows: number; amounts?: boolean } => ({ rows: 100 }),
  datasets: ({ project, tree }) => [sourceOf(project, tree).dataset?.id ?? []].flat(),
  *run({ project, tree, tables, options }) {
    const [id, own] = [...tables].at(0) ?? refuse('candidates.noTable')
    const { table: source, warnings } = candidatesIn(project, tree, own)
    const ranking = yield* rankCandidates(project, tree, source, options.amounts)
    return {
      ...ranking,
      warnings: [...warnings, ...ranking.warnings],
      candidates: ranking.candidates.slice(0, options.rows),
      matches: ranking.feeds.map(({ kind, name, column }) => ({
        kind,
        name,
        column: column < 0 ? null : source.columns[column].name,
      })),
      isTraining: isTraining(project, id),
    }
  },
  answer: (ranking, { language }) => rankingAnswer(ranking, language),
  blocks(ranking, { tree, t, medium }) {
    const { counts, alternatives, warnings } = ranking
    const { headers, rows } = rankingTable(ranking, t, medium === 'paper')
    const bars = ranking.candidates.slice(0, Math.min(MOST_BARS, counts.ranked)).map((each) => ({
      name: candidateName(each, t),
      value: each.value,
      shown: [formatAmount(each.value, tree), bestOf(ranking, each, t).join(' = ')].filter(Boolean).join(' · '),
      series: each.best.at(0) ?? 0,
    }))
    const count = counts.rows - rows.length
    return [
      ranking.isTraining && notice('info', [t('candidates.training')]),
      bars.length > 0 && chart({ kind: 'bars', title: t('candidates.chart'), bars }),
      notice(
        'warning',
        warnings.map((warning) => t(warning)),
      ),
      alternatives.length > 1 && hint(t('candidates.marginHint')),
      table({ title: t('candidates.ranking'), headers, rows, listing: true }),
      count > 0 &&
        hint(medium === 'window' ? t('batch.firstRows', { number: rows.length }) : t('app.andMore', { count })),
    ]
  },
  inReport: { title: 'report.candidates' },
  json(ranking, { t }) {
    const candidateJson = (each: Candidate) => ({
      rank: each.rank,
      row: each.row + 1,
      name: each.name || null,
      best: bestOf(ranking, each, t),
      value: each.value,
      ...(each.totals.length > 0 && {
        measures: Object.fromEntries(ranking.counted.map(({ name }, nth) => [name, each.totals[nth]])),
      }),
      margin: each.margin,
      chosen: each.chosen === undefined ? undefined : nameInWords(ranking.alternatives[each.chosen], t),
      branches: each.values.map((value, nth) => ({ name: nameInWords(ranking.alternatives[nth], t), value })),
      posteriors: each.posteriors.map((p, nth) => ({ name: t(ranking.chances[nth]), p })),
      ...outliersJson(each.outliers),
      ...(each.reason && { reason: t(each.reason) }),
    })
    // A long ranking is put into words only if it is printed.
    return { feeds: ranking.matches, candidates: { toJSON: () => ranking.candidates.map(candidateJson) } }
  },
})

import { outlierMark } from '../../bayes/outliers'
import { formatAmount, formatMoney, formatNumber, formatPercent } from '../../format'
import type { Language, Translate } from '../../locales/translator'
import { message, nameInWords, type Message } from '../../message'
import type { Table } from '../../table/model'
import { cellsOf } from '../../table/own-cells'
import { headersAfter, type Sheet } from '../../table/write'
import { quoted } from '../../tree/names'
import { headed } from '../../tree/variable-label'
import type { Candidate, Ranking } from './candidates'

const MOST_NAMED = 4
const MOST_CHANCES_ON_PAPER = 3

export const candidateName = ({ name, row }: Candidate, t: Translate): string =>
  name || t('candidates.row', { row: row + 1 })

export const bestOf = ({ alternatives }: Ranking, { best }: Candidate, t: Translate): string[] =>
  best.map((nth) => nameInWords(alternatives[nth], t))

/** Who comes first and what it is worth, then how often each action is best. */
export function rankingAnswer(
  { tree, measure, alternatives, candidates, counts }: Ranking,
  language: Language,
): Message {
  if (counts.ranked === 0) return message(counts.rows === 0 ? 'candidates.noRows' : 'candidates.noneRanked')
  const [{ name, row, value, best }] = candidates
  const outliers = candidates.find((each) => each.rank === 1 && each.outliers)?.outliers
  const params = {
    name: name ? quoted(name) : message('candidates.row', { row: row + 1 }),
    number: counts.first,
    total: counts.ranked,
    worth: message(`tree.${measure}`, { value: formatMoney(value, tree, language) }),
  }
  const lead =
    counts.first > 1
      ? message('candidates.tiedFirst', params)
      : best.length === 1
        ? message('candidates.firstWith', { ...params, action: quoted(alternatives[best[0]]) })
        : message('candidates.first', params)
  const shares = counts.byAlternative
    .map((number, nth) => ({ number, action: quoted(alternatives[nth]) }))
    .filter(({ number }) => number > 0)
    .sort((a, b) => b.number - a.number)
    .slice(0, MOST_NAMED)
    .map((share) => message('candidates.share', share))
  const told = counts.ranked > 1 && shares.length > 0 ? message('candidates.withShares', { lead, shares }) : lead
  const answer = outliers ? message('candidates.withOutlier', { answer: told, mark: outlierMark(outliers) }) : told
  const count = counts.rows - counts.ranked
  return count > 0 ? message('candidates.withFailed', { answer, count }) : answer
}

interface ResultColumn {
  header: string
  /** Empty or NaN where the candidate has none. */
  valueOf: (candidate: Candidate) => string | number
  format?: (value: number) => string
}

/** The columns that follow a candidate's rank and name, wherever results are shown or saved. */
function resultColumns(ranking: Ranking, t: Translate, isBrief = false): ResultColumn[] {
  const { tree, measure, alternatives, chances, counts } = ranking
  const format = (value: number) => formatAmount(value, tree)
  const columns: (ResultColumn | false)[] = [
    ranking.candidates.at(0)?.chosen !== undefined && {
      header: t('portfolio.chosen'),
      valueOf: ({ chosen }) => (chosen === undefined ? '' : nameInWords(alternatives[chosen], t)),
    },
    alternatives.length > 0 && {
      header: t('candidates.best'),
      valueOf: (each) => bestOf(ranking, each, t).join(' = '),
    },
    ranking.candidates.some(({ outliers }) => outliers) && {
      header: t('bayes.outlierHeader'),
      valueOf: ({ outliers = [] }) => outlierMark(outliers),
    },
    { header: t(`sensitivity.${measure}`), valueOf: ({ value }) => value, format },
    ...ranking.counted.map(({ name, unit }, nth): ResultColumn => ({
      header: headed(name, unit),
      valueOf: ({ totals }) => totals[nth] ?? NaN,
      format: (total) => formatAmount(total, { decimals: null }),
    })),
    alternatives.length > 1 && { header: t('candidates.margin'), valueOf: ({ margin }) => margin, format },
    ...(isBrief ? [] : alternatives).map((name, nth): ResultColumn => ({
      header: nameInWords(name, t),
      valueOf: ({ values }) => values[nth] ?? NaN,
      format,
    })),
    ...(isBrief && chances.length > MOST_CHANCES_ON_PAPER ? [] : chances).map((heading, nth): ResultColumn => ({
      header: t(heading),
      valueOf: ({ posteriors }) => posteriors[nth] ?? NaN,
      format: (share) => formatPercent(share),
    })),
    !isBrief &&
      counts.ranked < ranking.candidates.length && {
        header: t('candidates.reason'),
        valueOf: ({ reason }) => (reason ? t(reason) : ''),
      },
  ]
  return columns.filter((column) => column !== false)
}

/** The results to read: each cell's value, and how it is shown. A brief table fits the width of a page. */
export function rankingTable(ranking: Ranking, t: Translate, isBrief = false) {
  const columns: ResultColumn[] = [
    { header: t('candidates.rank'), valueOf: ({ rank }) => rank },
    { header: t('candidates.candidate'), valueOf: (each) => candidateName(each, t) },
    ...resultColumns(ranking, t, isBrief),
  ]
  const rows = ranking.candidates.map((candidate) =>
    columns.map(({ valueOf, format = formatNumber }) => {
      const value = valueOf(candidate)
      return { value, shown: typeof value === 'number' ? format(value) : value }
    }),
  )
  return { headers: columns.map(({ header }) => header), rows }
}

/** The table's own rows in order of rank, each followed by its results at full precision. */
export function rankingSheet(ranking: Ranking, table: Table, t: Translate): Sheet {
  const columns = resultColumns(ranking, t)
  return {
    headers: headersAfter(table, [t('candidates.rank'), ...columns.map(({ header }) => header)]),
    count: ranking.candidates.length,
    *rows() {
      for (const each of ranking.candidates) {
        const results = columns.map(({ valueOf }) => valueOf(each)).map((cell) => (cell === '' ? null : cell))
        yield [...cellsOf(table, each.row), each.rank, ...results]
      }
    },
  }
}

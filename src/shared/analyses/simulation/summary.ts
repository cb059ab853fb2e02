import { formatHeadline, formatNumber, formatPercent } from '../../format'
import { message, nameInWords, type Message } from '../../message'
import { quoted } from '../../tree/names'
import { hint, section, sentence, table, type Block } from '../blocks'
import type { Audience } from '../definition'
import { amountCell } from '../input-format'
import type { Doubt } from './simulation'

const MOST_ROWS = 50

function doubtAnswer({ alternatives, best, close, riskAverse }: Doubt, { tree, language }: Audience): Message {
  const money = (value: number) => formatHeadline(value, tree, language)
  const { label, mean, chanceBest, range } = alternatives[best]
  const params = {
    name: quoted(label),
    result: message(riskAverse ? 'tree.certainValue' : 'simulation.meanAt', { value: money(mean) }),
    chance: formatPercent(chanceBest, 0),
    low: money(range[0]),
    high: money(range[1]),
    other: quoted(alternatives[close[0] ?? 0].label),
  }
  const contest = close.length > 0 ? 'simulation.answerClose' : 'simulation.answerBest'
  return message(alternatives.length > 1 ? contest : 'simulation.answerAlone', params)
}

function informationAnswer({ evpi, evpiError }: Doubt, { tree, language }: Audience): Message {
  if (evpi === 0) return message('simulation.worthNothing')
  const value = formatHeadline(evpi, tree, language)
  return Number.isNaN(evpiError)
    ? message('simulation.worth', { value })
    : message('simulation.worthWithError', {
        value,
        error: formatHeadline(Number(evpiError.toPrecision(2)), { ...tree, decimals: null }, language),
      })
}

/** The second question of the Risk view. `order` has the alternatives to list, best first. */
export function doubtSection(doubt: Doubt, order: readonly number[], audience: Audience): Block {
  const { tree, t } = audience
  const { alternatives, variables, riskAverse, evpi } = doubt
  const amount = (value: number) => amountCell(value, tree)
  const isContest = alternatives.length > 1
  const values = table({
    title: t('simulation.results'),
    headers: [
      t('money.alternative'),
      t(riskAverse ? 'risk.certain' : 'risk.mean'),
      t('simulation.standardError'),
      t('simulation.ifBad'),
      t('simulation.ifGood'),
      ...(isContest ? [t('simulation.chanceBest')] : []),
    ],
    rows: order.map((nth) => {
      const { label, mean, standardError, range, chanceBest } = alternatives[nth]
      return [
        nameInWords(label, t),
        amount(mean),
        { value: standardError, shown: formatNumber(standardError, 2) },
        ...(tree.objective === 'max' ? range : range.toReversed()).map(amount),
        ...(isContest ? [{ value: chanceBest, shown: formatPercent(chanceBest) }] : []),
      ]
    }),
    marked: isContest ? [0] : [],
  })
  const worths = table({
    title: t('simulation.worthAlone'),
    headers: [t('simulation.input'), t('simulation.worthAlone')],
    rows: variables
      .toSorted((a, b) => b.evppi - a.evppi)
      .slice(0, MOST_ROWS)
      .map(({ label, evppi }) => [nameInWords(label, t), amount(evppi)]),
  })
  return section(
    t('simulation.doubt'),
    [
      sentence(t(doubtAnswer(doubt, audience))),
      values,
      hint(t('simulation.tableHint')),
      sentence(t(informationAnswer(doubt, audience))),
      ...(evpi > 0 ? [worths, hint(t('simulation.informationHint'))] : []),
    ],
    { hint: t('simulation.doubtHint') },
  )
}

import { timesPowerOfTen } from '../../amount/read'
import { formatAmount, formatMoney, UNIT_POWERS } from '../../format'
import type { Translate } from '../../locales/translator'
import { amountOf } from '../../project/edits/measures'
import { unitOf } from '../../project/edits/new-variables'
import { measureTotal, type MeasureValues } from '../../tree/measures'
import { signOf, type Amounts, type Measure, type Tree } from '../../tree/model'
import { turnPrice } from '../../tree/prices'
import type { Solution } from '../../tree/solution'
import { headed, withUnit } from '../../tree/variable-label'
import { titledTable } from '../wording'
import type { Reader } from './annual-worth'
import { lines } from './wording'

const bare = (amount: number) => (Number.isNaN(amount) ? '?' : formatAmount(amount, { decimals: null }))

export const measureHeading = ({ name, unit }: Measure): string => headed(name, unit)

export const measureAmount = (amount: number, { unit }: Measure): string =>
  Number.isNaN(amount) ? '?' : withUnit(bare(amount), unit)

const unitWord = ({ unit }: Measure, t: Translate): string => unit.trim() || t('amounts.unitWord')

/** One cell for each of the tree's measures: the expected total of the paths through a place. */
export const totalCells = ({ measures }: Solution, index: number) =>
  measures.map((each) => measureTotal(each, index)).map((value) => ({ value, shown: bare(value) }))

/** What the totals are. A rule without probabilities has no expectation to give. */
export const totalsHint = ({ rule }: Tree, t: Translate): string =>
  t(rule === 'expected' ? 'amounts.expectedHint' : 'amounts.restingHint')

/** What one unit does to the value, given the payoff that it adds. */
export function priceEffect(measure: Measure, price: number, { tree, t, language }: Reader): string {
  const [up, down] = tree.objective === 'max' ? (['adds', 'takes'] as const) : (['addsCost', 'takesCost'] as const)
  // $50 reads better than $0.00005m.
  const unit = Math.abs(price) < 1 ? 'one' : tree.unit
  const size = timesPowerOfTen(Math.abs(price), UNIT_POWERS[tree.unit] - UNIT_POWERS[unit])
  const amount = formatMoney(size, { ...tree, unit, decimals: null }, language)
  return t(`amounts.${price > 0 ? up : down}`, { unit: unitWord(measure, t), amount })
}

export const priceLabel = (measure: Measure, { tree, t }: Reader): string =>
  headed(t(`amounts.${measure.objective}Price`, { name: measure.name, unit: unitWord(measure, t) }), unitOf(tree))

/** Whether a price favours more of what there should be less of, or the reverse. */
export const isReversed = (measure: Measure, price: number, { tree }: Pick<Reader, 'tree'>): boolean =>
  price * signOf(measure) * signOf(tree) < 0

export const pricesInValue = ({ measures }: Solution, reader: Reader): string[] =>
  measures.flatMap(({ measure, price }) =>
    price ? reader.t('amounts.inValue', { name: measure.name, effect: priceEffect(measure, price, reader) }) : [],
  )

/** A branch's amounts as they were typed. */
export const amountsInWords = (amounts: Amounts, measures: readonly MeasureValues[]): string[] =>
  measures.flatMap(({ measure }) => {
    const value = amountOf(amounts, measure.id).trim()
    return value ? `${measureHeading(measure)} = ${value}` : []
  })

/** The measures among a tree's assumptions. */
export function measureTable({ measures }: Solution, reader: Reader) {
  const { tree, t } = reader
  const hasEnds = tree.endMeasures.length > 0
  const rows = measures.map(({ measure, price }) => {
    const typed = turnPrice(amountOf(tree.prices, measure.id), measure, tree)
    const formula = /\p{L}|[*/(]/u.test(typed) ? `${priceLabel(measure, reader)} = ${typed}` : ''
    return [
      lines(measureHeading(measure), measure.note),
      t(`amounts.${measure.objective}`),
      price ? lines(priceEffect(measure, price, reader), formula) : t('amounts.noPrice'),
      ...(hasEnds ? [amountOf(tree.endMeasures, measure.id)] : []),
    ]
  })
  const headers = [t('amounts.measure'), t('amounts.better'), t('amounts.price')]
  if (hasEnds) headers.push(t('amounts.everyEnd'))
  return rows.length > 0 && titledTable({ title: t('amounts.title'), headers, rows }, t('amounts.reportHint'))
}

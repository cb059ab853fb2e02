import { formatPercent } from '../../format'
import type { Translate } from '../../locales/translator'
import { nameInWords } from '../../message'
import { table, type Block, type Cell } from '../blocks'
import type { Audience } from '../definition'
import { amountCell } from '../input-format'
import { PERCENTILES } from './profile'
import type { AlternativeRisk, Risk } from './risk'

export const PERCENTILE_NAMES = PERCENTILES.map((share) => `P${share * 100}`)

/** In digits, beside the names: on a page, in a terminal and in the narrowest window. */
const ROOM = { paper: 76, terminal: 76, window: 50 }
const HEADING = 5
const PADDING = 2
/** Cents are noise beside amounts of this size. */
const LARGE = 10_000

export const byAlternative = (
  { listed }: Risk,
  t: Translate,
  title: string,
  headers: string[],
  cells: (each: AlternativeRisk) => Cell[],
): Block =>
  table({
    title,
    headers: [t('money.alternative'), ...headers],
    rows: listed.map((each) => [nameInWords(each.name, t), ...cells(each)]),
    marked: listed.flatMap(({ isBest }, row) => (isBest ? row : [])),
  })

type Column = [heading: string, cell: (each: AlternativeRisk) => { value: number; shown: string }]

/** One table where it fits, and otherwise two or three, so that no figure is scrolled out of sight. */
export function figureTables(result: Risk, { tree, t, medium }: Audience): Block[] {
  const { listed, sampled } = result
  const isLarge = listed.every(({ worst, best }) => Math.max(-worst, best) >= LARGE || worst === best)
  const hasLarge = listed.some(({ worst, best }) => Math.max(-worst, best) >= LARGE)
  const style = { ...tree, decimals: tree.decimals ?? (isLarge && hasLarge ? 0 : null) }
  const amounts = (...names: ('mean' | 'deviation' | 'worst' | 'best' | 'worstTenth')[]) =>
    names.map((name): Column => [t(`risk.${name}`), (each) => amountCell(each[name], style)])
  const groups: Column[][] = [
    [
      [t(`risk.${tree.objective}Setback`), ({ setback }) => ({ value: setback, shown: formatPercent(setback) })],
      ...amounts('mean', 'deviation'),
    ],
    PERCENTILE_NAMES.map((name, nth) => [name, (each) => amountCell(each.percentiles[nth], style)]),
    sampled ? amounts('worstTenth') : amounts('worst', 'best', 'worstTenth'),
  ]
  const widthOf = (columns: Column[]) =>
    columns.reduce(
      (sum, [, cell]) => sum + PADDING + Math.max(HEADING, ...listed.map((each) => cell(each).shown.length)),
      0,
    )
  const fits = (columns: Column[]) => widthOf(columns) <= ROOM[medium]
  const [first, second, third] = groups
  const layouts = [[groups.flat()], [first, [...second, ...third]], [[...first, ...second], third]]
  return (layouts.find((tables) => tables.every(fits)) ?? groups).map((columns, nth) =>
    byAlternative(
      result,
      t,
      t(nth === 0 ? 'risk.figures' : columns === third ? 'risk.extremes' : 'risk.range'),
      columns.map(([heading]) => heading),
      (each) => columns.map(([, cell]) => cell(each)),
    ),
  )
}

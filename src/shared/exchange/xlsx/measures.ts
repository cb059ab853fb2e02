import type { Id } from '../../id'
import { TOLERANCE } from '../../limits'
import { amountOf } from '../../project/edits/measures'
import { BLANK } from '../../tree/compile'
import { childrenOf } from '../../tree/expand'
import { readMeasured } from '../../tree/measure-units'
import type { MeasureValues } from '../../tree/measures'
import { headed } from '../../tree/variable-label'
import type { Book } from './book'
import type { Columns, TreeRow } from './columns'
import { check, MUTED, quoted, type Entry } from './grid'

/** A measure has a column for its branches' amounts, one for the tree's at each end, and two that roll it back. */
export type MeasureColumn = `${'measures' | 'endMeasures' | 'onward' | 'share'} ${Id}`

/** Without probabilities there is nothing to expect. */
export const totalled = ({ solution }: Book) => (solution.tree.rule === 'expected' ? solution.measures : [])

export const totalColumns = (book: Book) =>
  totalled(book).flatMap(({ measure }) =>
    (['onward', 'share'] as const).map((part) => ({
      key: `${part} ${measure.id}` as MeasureColumn,
      heading: book.t(`measure.${part}`, { name: measure.name }),
    })),
  )

/** A measure's expected total from a place's branch on. `cell` writes an address. */
export function totalFrom(
  { measured, at }: Columns,
  values: MeasureValues,
  place: number,
  cell = (address: string) => address,
) {
  const own = measured.filter(({ measure }) => measure.id === values.measure.id).map(({ key }) => key)
  const terms = [...own, `onward ${values.measure.id}` as const].map((key) => cell(at(key, place)))
  return { formula: `SUM(${terms.join(',')})`, value: values.own[place] + values.onward[place] }
}

/** As `totalMeasures`: of the best alternatives, a decision takes the best on the first measure, then on the next. */
export function rollBackMeasures(book: Book, columns: Columns, rows: TreeRow[]): void {
  const { solution, t } = book
  const { at, list } = columns
  for (const place of book.order) {
    const children = childrenOf(solution, place)
    if (children.length === 0) continue
    const decides = solution.node[place].type === 'decision'
    const rivals = children.map((child) => ({
      child,
      test: `${at('mark', child)}=${quoted(t('workbook.best'))}`,
      isOpen: !solution.pruned[child],
    }))
    for (const values of totalled(book)) {
      const { id, objective } = values.measure
      const [onward, share] = [`onward ${id}`, `share ${id}`] as const
      const best = values.onward[place]
      rows[place][onward] = {
        formula: `${decides ? objective.toUpperCase() : 'SUM'}(${list(share, children)})`,
        value: best,
      }
      for (const rival of rivals) {
        const { child } = rival
        const { formula, value } = totalFrom(columns, values, child)
        rows[child][share] = decides
          ? { formula: `IF(${rival.test},${formula},"")`, value: rival.isOpen ? value : '' }
          : { formula: `${at('probability', child)}*${formula}`, value: solution.probability[child] * value }
        rival.test = `${at(share, child)}=${at(onward, place)}`
        rival.isOpen &&= Math.abs(value - best) <= TOLERANCE * Math.abs(best)
      }
    }
  }
}

export function measureColumns({ solver, t }: Book) {
  const { measures, tree } = solver.compiled
  return measures.flatMap((measure) =>
    (['measures', 'endMeasures'] as const)
      .filter((field) => field === 'measures' || amountOf(tree.endMeasures, measure.id).trim())
      .map((field) => {
        const name = field === 'measures' ? measure.name : t('measure.endMeasures', { name: measure.name })
        return { key: `${field} ${measure.id}` as MeasureColumn, field, measure, heading: headed(name, measure.unit) }
      }),
  )
}

/** For the sheet of inputs. A measure without a price can be given one there. */
export function priceRows(book: Book): Entry[][] {
  const { t, solver } = book
  const { measures, prices, tree } = solver.compiled
  return measures.map(({ id, name }) => {
    const [text, address] = [amountOf(tree.prices, id), `B${book.priceRow(id)}`]
    return [
      { value: t('measure.prices', { name }) },
      book.field(tree, `price ${id}`, text, prices.get(id)?.cell ?? BLANK, address),
      { ...MUTED, align: 'left', indent: 1, value: text },
      { ...MUTED, value: t('measure.priceNote') },
      check(`OR(${address}="",ISNUMBER(${address}))`, t('workbook.notNumber')),
    ]
  })
}

/** A place's amounts, what they add at their prices, and the size of that. Undefined for a tree without measures. */
export function measuresAt(book: Book, { at, measured }: Columns, place: number) {
  const { compiled, branches } = book.solver
  const amounts = compiled.measured.get(place) ?? []
  const cells: TreeRow = {}
  const terms = measured.flatMap(({ key, field, measure }) => {
    const cell = amounts.find((each) => each.field === field && each.measure === measure.id)?.cell ?? BLANK
    if (cell === BLANK && (place === 0 || field === 'endMeasures')) return []
    const record = book.solution.branch[place]
    const typed = amountOf(field === 'measures' ? record.measures : compiled.tree.endMeasures, measure.id)
    const text = readMeasured(typed, measure.unit) === undefined ? typed : String(compiled.cells.values[cell])
    cells[key] = book.field(field === 'measures' ? record : compiled.tree, key, text, cell, at(key, place))
    return `${book.on('inputs', `$B$${book.priceRow(measure.id)}`)}*${at(key, place)}`
  })
  if (terms.length === 0) return undefined
  cells.priced = { formula: terms.join('+'), value: amounts.reduce((sum, each) => sum + branches.worthOf(each), 0) }
  return { cells, size: terms.map((term) => `ABS(${term})`).join('+') }
}

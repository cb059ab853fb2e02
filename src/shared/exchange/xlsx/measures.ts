import type { Id } from '../../id'
import { amountOf } from '../../project/edits/measures'
import { BLANK } from '../../tree/compile'
import { readMeasured } from '../../tree/measure-units'
import { headed } from '../../tree/variable-label'
import type { Book } from './book'
import type { Columns, TreeRow } from './columns'
import { check, MUTED, type Entry } from './grid'

/** A measure has a column for its branches' amounts, and one for the tree's at each end. */
export type MeasureColumn = `${'measures' | 'endMeasures'} ${Id}`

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

import { onceEach } from '../once-each'
import { holds, keyOf, SHEET_COLUMNS, SHEET_ROWS, type Book, type Cell, type Place } from './book'
import type { Area } from './values'

/** What may make an array's size depend on the inputs. */
const RESIZING = /SEQUENCE|FILTER|UNIQUE|OFFSET|INDIRECT|TAKE|DROP|EXPAND|ANCHORARRAY|:INDEX|\):/i

const isGrowing = ({ formula, row, column }: Cell) =>
  formula?.kind === 'spill' &&
  formula.origin.row === row &&
  formula.origin.column === column &&
  RESIZING.test(formula.text)

/** For each sheet, the first cells of the spills that may outgrow what the file stores of them. */
const growing = onceEach((book: Book) => book.sheets.map(({ cells }) => [...cells.values()].filter(isGrowing)))

export const mayGrow = (book: Book, sheet?: number): boolean =>
  growing(book).some((cells, at) => cells.length > 0 && at === (sheet ?? at))

/** The cells from a corner on: one, unless a size is given. */
export const spillArea = ({ sheet, row, column }: Place, { rows, columns } = { rows: 1, columns: 1 }): Area => ({
  sheet,
  top: row,
  left: column,
  bottom: row + rows - 1,
  right: column + columns - 1,
})

/** Whether other cells stand in the way of the spill that starts at `first`. */
export function isBlocked(book: Book, { formula }: Cell, area: Area): boolean {
  if (area.bottom >= SHEET_ROWS || area.right >= SHEET_COLUMNS) return true
  const { cells, rows, columns } = book.sheets[area.sheet]
  for (let row = area.top; row <= Math.min(area.bottom, rows); row++) {
    for (let column = area.left; column <= Math.min(area.right, columns); column++) {
      const cell = cells.get(keyOf(row, column))
      if (cell && cell.formula !== formula) return true
    }
  }
  return false
}

/** The spills that could come to cover a blank cell. */
export const spillsToward = (book: Book, place: Place): Cell[] =>
  (growing(book)[place.sheet] ?? []).filter((first) => {
    const { top, left, bottom, right, sheet } = first.formula!.area!
    const area = { sheet, top, left, bottom: Math.max(bottom, place.row), right: Math.max(right, place.column) }
    return holds(area, place) && !isBlocked(book, first, area)
  })

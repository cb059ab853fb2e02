import type { Cell, Place } from './book'
import type { Calculation, Node } from './calculation'
import { Compiler } from './compiler'
import { spreadAt } from './operators'
import { syntaxOf } from './parse'
import { isBlocked, spillArea, spillsToward } from './spills'
import { ERRORS, Grid, type Scalar, type Value } from './values'

export function compilerFor(calculation: Calculation, cell: Cell): Compiler {
  const { origin, area } = cell.formula!
  const place = area ? origin : cell
  return new Compiler(calculation, { place, down: place.row - origin.row, across: place.column - origin.column }, area)
}

/** A cell's formula as a closure, and the compiler that knows which cells it names. */
export function compileFormula(calculation: Calculation, cell: Cell): { compute: () => Value; compiler: Compiler } {
  const formula = cell.formula!
  const compiler = compilerFor(calculation, cell)
  const [{ area }, { place }] = [formula, compiler.site]
  if (formula.kind === 'dataTable') return { compiler, compute: compiler.failing('dataTable') }
  const compute = compiler.formula(syntaxOf(formula, formula.text), area !== undefined)
  const { areas, hasMissingLink } = compiler.found
  if (hasMissingLink || areas.some(({ sheet }) => sheet >= calculation.book.sheets.length))
    calculation.linked.push(place)
  // With nothing stored of the other file, the formula's own stored result serves, unless it also reads this book.
  const { value } = cell
  return {
    compiler,
    compute: hasMissingLink && areas.length === 0 && !area && value !== undefined ? () => value : compute,
  }
}

/** What a spill puts in a cell, or `undefined` where it does not reach. */
function spilled(whole: Value, origin: Place, place: Place): Scalar | undefined {
  const [row, column] = [place.row - origin.row, place.column - origin.column]
  if (!(whole instanceof Grid)) return row + column === 0 ? (whole ?? 0) : undefined
  return row < whole.rows && column < whole.columns ? (whole.at(row, column) ?? 0) : undefined
}

export function compileCell(calculation: Calculation, { place, cell, isWhole }: Node): () => Value {
  const { book } = calculation
  if (!cell) {
    const wholes = spillsToward(book, place).map((first) => calculation.whole(first))
    return () =>
      wholes.reduce<Scalar>(
        (value, whole) =>
          value ?? (whole.isActive ? null : spilled(calculation.read(whole), whole.place, place)) ?? null,
        null,
      )
  }
  const { formula } = cell
  if (!formula) return () => cell.value ?? null
  if (formula.area && !isWhole) {
    const [whole, { origin }] = [calculation.whole(cell), formula]
    if (formula.kind === 'spill') return () => spilled(calculation.read(whole), origin, place) ?? null
    return () => spreadAt(calculation.read(whole), place.row - origin.row, place.column - origin.column) ?? 0
  }
  const { compute } = compileFormula(calculation, cell)
  if (formula.kind !== 'spill') return compute
  return () => {
    const value = compute()
    return value instanceof Grid && isBlocked(book, cell, spillArea(place, value)) ? ERRORS.spill : value
  }
}

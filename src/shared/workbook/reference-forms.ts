import { translateFormulaToA1, toCol } from '@borgar/fx/xlsx'
import { cellAt, cornerOf, heightOf, SHEET_COLUMNS, SHEET_ROWS, widthOf, type Book } from './book'
import { caller } from './calls'
import { toBoolean, toNumber, toText } from './coerce'
import type { Compiler, Form } from './compiler'
import { FUNCTIONS } from './functions'
import { firstOf, lift } from './operators'
import { Reference, type Operand } from './references'
import { spillArea } from './spills'
import { ERRORS, Grid, isError, Unsupported, type Area, type Scalar, type Value } from './values'

const notReference = (operand: Operand) => (isError(operand) ? operand : ERRORS.value)

/** A function of a reference and some whole numbers, any of which may be an array. */
const withNumbers =
  (apply: (target: Operand, numbers: (number | undefined)[]) => Operand): Form =>
  (compiler, [first, ...rest], asArray) => {
    const target = compiler.operand(first, true).run
    const values = rest.map((each) => compiler.value(each, asArray))
    function once(operand: Operand, scalars: Scalar[]): Operand {
      const numbers = scalars.map((each) => toNumber(each))
      return (
        numbers.find(isError) ??
        apply(
          operand,
          numbers.map((each, at) => (rest[at] ? Math.trunc(each as number) : undefined)),
        )
      )
    }
    return () => {
      const [operand, given] = [target(), values.map((value) => value())]
      if (isError(operand)) return operand
      if (!given.some((each) => each instanceof Grid && each.values.length > 1))
        return once(operand, given.map(firstOf))
      return lift(given, (scalars) => {
        const result = compiler.valueOf(once(operand, scalars), true)
        if (apply === offset && result instanceof Grid) throw new Unsupported('OFFSET({…})')
        return result
      })
    }
  }

function index(target: Operand, numbers: (number | undefined)[]): Operand {
  const grid = target instanceof Reference ? undefined : target instanceof Grid ? target : new Grid(1, 1, [target])
  const area = grid
    ? spillArea({ sheet: 0, row: 0, column: 0 }, grid)
    : (target as Reference).areas[(numbers[2] ?? 1) - 1]
  if (!area || (grid && (numbers[2] ?? 1) > 1)) return ERRORS.ref
  const [row = 0, column = 0] = numbers.length === 1 && heightOf(area) === 1 ? [0, numbers[0]] : numbers
  if (row < 0 || column < 0) return ERRORS.value
  if (row > heightOf(area) || column > widthOf(area)) return ERRORS.ref
  if (!grid && numbers.length === 1 && heightOf(area) > 1 && widthOf(area) > 1) return ERRORS.ref
  const part = { ...area }
  if (row) part.top = part.bottom = area.top + row - 1
  if (column) part.left = part.right = area.left + column - 1
  if (!grid) return new Reference([part])
  const values = grid.part(part.top, part.left, heightOf(part), widthOf(part))
  return values.values.length === 1 ? values.at(0, 0) : values
}

function offset(target: Operand, [down = 0, across = 0, height, width]: (number | undefined)[]): Operand {
  if (!(target instanceof Reference)) return ERRORS.value
  const [area] = target.areas
  const span = (start: number, size: number) => (size > 0 ? [start, start + size - 1] : [start + size + 1, start])
  const [top, bottom] = span(area.top + down, height ?? heightOf(area))
  const [left, right] = span(area.left + across, width ?? widthOf(area))
  const isOnSheet = top >= 0 && left >= 0 && bottom < SHEET_ROWS && right < SHEET_COLUMNS
  return isOnSheet && height !== 0 && width !== 0
    ? new Reference([{ sheet: area.sheet, top, left, bottom, right }])
    : ERRORS.ref
}

/** A function of where a reference lies, which reads none of its cells. With no argument, of the formula's own cells. */
const ofArea =
  (
    apply: (area: Area, compiler: Compiler, asArray: boolean) => Value,
    otherwise: (value: Value) => Value = notReference,
  ): Form =>
  (compiler, [first], asArray) => {
    const own = new Reference([compiler.filled ?? spillArea(compiler.site.place)])
    const named = compiler.found.areas.length
    const target = first ? compiler.operand(first, true) : { run: () => own, fixed: own }
    if (target.fixed) compiler.found.areas.length = named
    return () => {
      const operand = target.run()
      return operand instanceof Reference ? apply(operand.areas[0], compiler, asArray) : otherwise(operand)
    }
  }

const sizeOf = (side: 'rows' | 'columns') => (value: Value) =>
  value instanceof Grid ? value[side] : isError(value) ? value : 1

/** `A01` is `A1`. */
const LEADING_ZEROS = /(?<=(?:^|[!:])\$?[a-z]{0,3}\$?)0+(?=\d+(?::[^!]*)?$)/gi

/** By SUBTOTAL's number. */
const TOTALS = ['AVERAGE', 'COUNT', 'COUNTA', 'MAX', 'MIN', 'PRODUCT', 'STDEV', 'STDEVP', 'SUM', 'VAR', 'VARP']

function withoutSubtotals(book: Book, { area, values, rows, columns }: Grid, skipsHidden: boolean): Grid {
  if (!area) return new Grid(rows, columns, values)
  return Grid.from(rows, columns, (down, across) => {
    const place = { sheet: area.sheet, row: area.top + down, column: area.left + across }
    const sheet = book.sheets.at(area.sheet)
    const isHidden = (skipsHidden || sheet?.isFiltered) && sheet?.hiddenRows.has(place.row)
    return isHidden || /\bSUBTOTAL\(/i.test(cellAt(book, place)?.formula?.text ?? '')
      ? null
      : values[down * columns + across]
  })
}

export const REFERENCE_FORMS: Partial<Record<string, Form>> = {
  INDEX: withNumbers(index),
  OFFSET(compiler, args, asArray) {
    compiler.found.isRoaming = true
    return withNumbers(offset)(compiler, args, asArray)
  },
  ROW: ofArea((area, { calculation }, asArray) =>
    asArray && heightOf(area) > 1
      ? Grid.from(heightOf(calculation.clip(area)), 1, (row) => area.top + row + 1)
      : area.top + 1,
  ),
  COLUMN: ofArea((area, { calculation }, asArray) =>
    asArray && widthOf(area) > 1
      ? Grid.from(1, widthOf(calculation.clip(area)), (_, column) => area.left + column + 1)
      : area.left + 1,
  ),
  ROWS: ofArea(heightOf, sizeOf('rows')),
  COLUMNS: ofArea(widthOf, sizeOf('columns')),
  SHEET: ofArea(
    ({ sheet }) => sheet + 1,
    () => {
      throw new Unsupported('SHEET("…")')
    },
  ),
  ISREF: ofArea(
    () => true,
    () => false,
  ),
  ISFORMULA: ofArea((area, { calculation }) => cellAt(calculation.book, cornerOf(area))?.formula !== undefined),

  SINGLE(compiler, [first]) {
    const { run } = compiler.operand(first, true)
    return () => firstOf(compiler.valueOf(run(), false))
  },

  ANCHORARRAY(compiler, [first]) {
    const [{ calculation }, { run }] = [compiler, compiler.operand(first, true)]
    return () => {
      const operand = run()
      if (!(operand instanceof Reference)) return notReference(operand)
      const place = cornerOf(operand.areas[0])
      const cell = cellAt(calculation.book, place)
      const { area, kind } = cell?.formula ?? {}
      if (!cell || !kind || (area && (area.top !== place.row || area.left !== place.column))) return ERRORS.ref
      if (kind !== 'spill') return area ? new Reference([area]) : operand
      const whole = calculation.read(calculation.whole(cell))
      return whole instanceof Grid ? new Reference([spillArea(place, whole)]) : operand
    }
  },

  INDIRECT(compiler, [first, style], asArray) {
    compiler.found.isRoaming = true
    const [written, usesA1] = [compiler.value(first, asArray), style ? compiler.value(style, false) : () => true]
    const { place } = compiler.site
    return () => {
      const given = written()
      if (given instanceof Grid && given.values.length > 1) throw new Unsupported('INDIRECT({…})')
      const [text, isA1] = [toText(firstOf(given)), toBoolean(firstOf(usesA1()))]
      if (isError(text) || isError(isA1)) return isError(text) ? text : isA1
      const address = isA1 ? text : translateFormulaToA1(text, toCol(place.column) + (place.row + 1))
      const target = compiler.afresh().reference(address.trim().replace(LEADING_ZEROS, '')).run()
      return target instanceof Reference ? target : ERRORS.ref
    }
  },

  SUBTOTAL(compiler, [first, ...rest]) {
    const { book } = compiler.calculation
    const [code, ranges] = [compiler.value(first, false), rest.map((each) => compiler.operand(each, true).run)]
    return () => {
      const number = toNumber(firstOf(code()))
      if (isError(number)) return number
      const total = FUNCTIONS[TOTALS[Math.trunc(number > 100 ? number - 101 : number - 1)]]
      if (!total) return ERRORS.value
      const grids = ranges.map((range) => withoutSubtotals(book, compiler.gridOf(range()), number > 100))
      return caller(
        total,
        grids.map(() => 'grid'),
        book,
      )(grids)
    }
  },
}

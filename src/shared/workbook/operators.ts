import { compare, toNumber, toText } from './coerce'
import { ERRORS, Grid, isError, type Epoch, type Scalar, type Value } from './values'

/** A single row or column repeats to fill a larger array. Anything else runs out. */
export function spreadAt(value: Value, row: number, column: number): Scalar {
  if (!(value instanceof Grid)) return value
  const [down, across] = [value.rows === 1 ? 0 : row, value.columns === 1 ? 0 : column]
  return down < value.rows && across < value.columns ? value.at(down, across) : ERRORS.na
}

export const firstOf = (value: Value): Scalar => (value instanceof Grid ? value.at(0, 0) : value)

/** Applies a function of single values to each place of some arrays. */
export function lift(values: readonly Value[], apply: (scalars: Scalar[]) => Value): Grid {
  const grids = values.filter((value) => value instanceof Grid)
  const [rows, columns] = [
    Math.max(1, ...grids.map((each) => each.rows)),
    Math.max(1, ...grids.map((each) => each.columns)),
  ]
  return Grid.from(rows, columns, (row, column) => firstOf(apply(values.map((value) => spreadAt(value, row, column)))))
}

export const finite = (number: number): Scalar => (Number.isFinite(number) ? number : ERRORS.num)

export type Operator = (a: Scalar, b: Scalar, epoch: Epoch) => Scalar

const overArrays = (apply: Operator, a: Value, b: Value, epoch: Epoch) => lift([a, b], ([x, y]) => apply(x, y, epoch))

export function operate(apply: Operator, a: Value, b: Value, epoch: Epoch): Value {
  if (typeof a === 'number' && typeof b === 'number') return apply(a, b, epoch)
  return a instanceof Grid || b instanceof Grid ? overArrays(apply, a, b, epoch) : apply(a, b, epoch)
}

const arithmetic =
  (apply: (a: number, b: number) => Scalar): Operator =>
  (left, right, epoch) => {
    if (typeof left === 'number' && typeof right === 'number') return apply(left, right)
    const [a, b] = [toNumber(left, epoch), toNumber(right, epoch)]
    return isError(a) ? a : isError(b) ? b : apply(a, b)
  }

const comparison =
  (holds: (order: number) => boolean): Operator =>
  (a, b) =>
    isError(a) ? a : isError(b) ? b : holds(compare(a, b))

/** Excel takes odd roots of negative numbers. */
export function power(a: number, b: number): Scalar {
  if (a === 0 && b <= 0) return b === 0 ? ERRORS.num : ERRORS.div0
  const isOddRoot = a < 0 && Math.abs(1 / b) % 2 === 1
  return finite(isOddRoot ? -((-a) ** b) : a ** b)
}

export const LONGEST_TEXT = 32_767

export const OPERATORS: Record<string, Operator> = {
  '+': arithmetic((a, b) => finite(a + b)),
  '-': arithmetic((a, b) => finite(a - b)),
  '*': arithmetic((a, b) => finite(a * b)),
  '/': arithmetic((a, b) => (b === 0 ? ERRORS.div0 : finite(a / b))),
  '^': arithmetic(power),
  '&': (left, right) => {
    const [a, b] = [toText(left), toText(right)]
    return isError(a) ? a : isError(b) ? b : a.length + b.length > LONGEST_TEXT ? ERRORS.value : a + b
  },
  '=': comparison((order) => order === 0),
  '<>': comparison((order) => order !== 0),
  '<': comparison((order) => order < 0),
  '>': comparison((order) => order > 0),
  '<=': comparison((order) => order <= 0),
  '>=': comparison((order) => order >= 0),
}

export const CANCELLED = 2 ** -50

const cancelling = (a: number, b: number) => (Math.abs(a + b) < CANCELLED * Math.abs(a) ? 0 : finite(a + b))

/** Where a formula's last step cancels to the last few bits, Excel gives exactly 0. */
export const LAST_OPERATORS: Record<string, Operator> = {
  ...OPERATORS,
  '+': arithmetic(cancelling),
  '-': arithmetic((a, b) => cancelling(a, -b)),
}

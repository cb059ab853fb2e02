import { define, defineRepeating, type Definitions } from '../definition'
import { power } from '../operators'
import { ERRORS, fail, isError, type Grid } from '../values'
import { counted, divide, need, ofNumbers, onlyNumbers, pairsIn, sameShape } from './arguments'

export const total = (numbers: readonly number[]): number => numbers.reduce((sum, x) => sum + x, 0)

function sum(...grids: Grid[]): number {
  let result = 0
  for (const grid of grids)
    for (let at = 0; at < grid.values.length; at++) result += counted(grid.values[at], grid) ?? 0
  return result
}

function sumProduct(...grids: Grid[]): number {
  for (const grid of grids) need(sameShape(grid, grids[0]), ERRORS.value)
  let result = 0
  for (let at = 0; at < grids[0].values.length; at++) {
    let product = 1
    for (const { values } of grids) {
      const value = values[at]
      product *= typeof value === 'number' ? value : isError(value) ? fail(value) : 0
    }
    result += product
  }
  return result
}

/** The product of `term(1)` to `term(count)`, which stops once it overflows. */
function productOf(count: number, term: (nth: number) => number): number {
  let product = 1
  for (let nth = 1; nth <= count && product < Infinity; nth++) product *= term(nth)
  return product
}

const counting = (ways: (n: number, k: number) => number) =>
  define(['number', 'number'], (n, k) => {
    need(k >= 0 && n >= Math.trunc(k))
    return Math.round(ways(Math.trunc(n), Math.trunc(k)))
  })

const gcd = (a: number, b: number): number => (b > 0 ? gcd(b, a % b) : a)

const ofWholes = (combine: typeof gcd) =>
  ofNumbers((numbers) => {
    need(numbers.length > 0, ERRORS.value)
    need(numbers.every((x) => x >= 0))
    return numbers.map(Math.trunc).reduce(combine)
  })

const unary = (run: (x: number) => number) => define(['number'], run)
const mathNames = 'abs sign sqrt exp log10 sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh'

export const ARITHMETIC: Definitions = {
  ...Object.fromEntries(mathNames.split(' ').map((name) => [name.toUpperCase(), unary(Math[name as 'abs'])])),
  SUM: defineRepeating(['grid'], ['grid'], sum),
  SUMPRODUCT: defineRepeating(['grid'], ['grid'], sumProduct),
  SUMSQ: ofNumbers((numbers) => total(numbers.map((x) => x * x))),
  SUMXMY2: define(['grid', 'grid'], (first, second) => {
    const [xs, ys] = pairsIn(first, second)
    return total(xs.map((x, at) => (x - ys[at]) ** 2))
  }),
  SERIESSUM: define(['strict', 'strict', 'strict', 'grid'], (x, first, step, terms) =>
    total(onlyNumbers(terms).map((term, at) => term * x ** (first + at * step))),
  ),
  PRODUCT: ofNumbers((numbers) => (numbers.length > 0 ? numbers.reduce((product, x) => product * x) : 0)),
  POWER: define(['number', 'number'], power),
  MOD: define(['number', 'number'], (x, divisor) => {
    need(divisor !== 0, ERRORS.div0)
    const rest = x % divisor
    return rest !== 0 && rest < 0 !== divisor < 0 ? rest + divisor : rest || 0
  }),
  QUOTIENT: define(['strict', 'strict'], (x, divisor) => Math.trunc(divide(x, divisor))),
  LN: unary(Math.log),
  LOG: define(['number', 'number?'], (x, base = 10) => {
    need(x > 0 && base > 0)
    return base === 10 ? Math.log10(x) : divide(Math.log2(x), Math.log2(base))
  }),
  PI: define([], () => Math.PI),
  ATAN2: define(['number', 'number'], (x, y) => (x === 0 && y === 0 ? ERRORS.div0 : Math.atan2(y, x))),
  DEGREES: unary((x) => (x * 180) / Math.PI),
  RADIANS: unary((x) => (x * Math.PI) / 180),
  FACT: unary((n) => (n < 0 ? NaN : productOf(n, (nth) => nth))),
  COMBIN: counting((n, k) => productOf(Math.min(k, n - k), (nth) => (n - nth + 1) / nth)),
  PERMUT: counting((n, k) => productOf(k, (nth) => n - nth + 1)),
  GCD: ofWholes(gcd),
  LCM: ofWholes((a, b) => a && b && (a / gcd(a, b)) * b),
}

import { compareNumbers, numberIn, toBoolean } from '../coerce'
import { define, defineRepeating, type Definitions } from '../definition'
import { OPERATORS } from '../operators'
import { ERRORS, fail, Grid, isError, type Epoch, type Scalar, type Value } from '../values'
import { blanksBeyond, divide, need, sameShape } from './arguments'
import { fitsPattern } from './wildcards'

type Test = (value: Scalar) => boolean

function operandIn(text: string, epoch: Epoch): Exclude<Scalar, null> {
  const truth = toBoolean(text)
  if (!isError(truth)) return truth
  return numberIn(text, epoch) ?? Object.values(ERRORS).find((error) => error.text === text.toUpperCase()) ?? text
}

function equalTo(operand: Scalar, epoch: Epoch): Test {
  if (typeof operand === 'string') return fitsPattern(operand)
  if (typeof operand !== 'number') return (value) => value === operand
  return (value) =>
    typeof value === 'number'
      ? compareNumbers(value, operand) === 0
      : typeof value === 'string' && /\d/.test(value) && numberIn(value, epoch) === operand
}

/** A criterion such as `5`, `">=2020-01-01"` or `"<>north*"`. A blank one stands for 0. */
function testOf(criterion: Scalar, epoch: Epoch): Test {
  if (typeof criterion !== 'string') return equalTo(criterion ?? 0, epoch)
  if (criterion === '') return (value) => value === null || value === ''
  if (criterion === '=') return (value) => value === null
  if (criterion === '<>') return (value) => value !== null
  const sign = /^(?:<>|[<>]?=?)/.exec(criterion)![0]
  const operand = operandIn(criterion.slice(sign.length), epoch)
  if (/^[<>]=?$/.test(sign)) {
    if (isError(operand) || operand === '') return () => false
    const holds = OPERATORS[sign]
    return (value) => typeof value === typeof operand && holds(value, operand, epoch) === true
  }
  const equals = equalTo(operand, epoch)
  // Text that looks like a number counts both as equal to it and as unlike it.
  return sign === '<>' ? (value) => typeof value !== typeof operand || !equals(value) : equals
}

/** Ranges and their criteria, in turn. */
type Conditions = (Grid | Scalar)[]

/** Calls `visit` at each place where all the conditions hold, and says whether they hold of blanks. */
function whereMet(shape: Grid, conditions: Conditions, epoch: Epoch, visit: (at: number) => void): boolean {
  const ranges: (readonly Scalar[])[] = []
  const tests: Test[] = []
  for (let nth = 0; nth < conditions.length; nth += 2) {
    const range = conditions[nth] as Grid
    need(sameShape(range, shape), ERRORS.value)
    ranges.push(range.values)
    tests.push(testOf(conditions[nth + 1] as Scalar, epoch))
  }
  const [first, wanted] = [ranges[0], conditions[1]]
  for (let at = 0; at < first.length; at++) {
    // Most numbers are far from the one wanted, and need no call to tell.
    const value = first[at]
    if (typeof value === 'number' && typeof wanted === 'number' && Math.abs(value - wanted) > 1e-14 * Math.abs(value))
      continue
    let met = 0
    while (met < tests.length && tests[met](ranges[met][at])) met++
    if (met === tests.length) visit(at)
  }
  return tests.every((test) => test(null))
}

/** Undefined unless each range is of that shape, with one criterion. */
export function placesMet(shape: Grid, conditions: Conditions, epoch: Epoch): number[] | undefined {
  const isSound = (each: Grid | Scalar, nth: number) =>
    each instanceof Grid ? nth % 2 === 0 && sameShape(each, shape) : nth % 2 === 1
  if (conditions.length % 2 === 1 || !conditions.every(isSound)) return undefined
  const places: number[] = []
  whereMet(shape, conditions, epoch, (at) => places.push(at))
  return places
}

function count(conditions: Conditions, epoch: Epoch): number {
  const first = conditions[0] as Grid
  let found = 0
  const takesBlanks = whereMet(first, conditions, epoch, () => found++)
  return takesBlanks ? found + blanksBeyond(first) : found
}

/** Folds the numbers that meet the conditions, as `NAMEIFS` and as `NAMEIF`. */
function folding(
  step: (result: number, x: number) => number,
  end: (result: number, count: number) => Value = (x) => x,
) {
  function fold(amounts: Grid, conditions: Conditions, epoch: Epoch): Value {
    let result = 0
    let found = 0
    whereMet(amounts, conditions, epoch, (at) => {
      const value = amounts.values[at]
      if (typeof value === 'number') result = found++ === 0 ? value : step(result, value)
      else if (isError(value)) fail(value)
    })
    return end(result, found)
  }
  return {
    one: define(['grid', 'scalar', 'grid?'], function (range, criterion, amounts = range) {
      const shaped = sameShape(range, amounts) ? amounts : amounts.part(0, 0, range.rows, range.columns)
      return fold(shaped, [range, criterion], this.epoch)
    }),
    many: defineRepeating(['grid', 'grid', 'scalar'], ['grid', 'scalar'], function (amounts, ...conditions) {
      return fold(amounts, conditions, this.epoch)
    }),
  }
}

const add = (sum: number, x: number) => sum + x
const [sums, averages] = [folding(add), folding(add, divide)]
const counts = defineRepeating(['grid', 'scalar'], ['grid', 'scalar'], function (...conditions) {
  return count(conditions, this.epoch)
})

export const CONDITIONAL: Definitions = {
  SUMIF: sums.one,
  SUMIFS: sums.many,
  AVERAGEIF: averages.one,
  AVERAGEIFS: averages.many,
  MINIFS: folding(Math.min).many,
  MAXIFS: folding(Math.max).many,
  COUNTIF: counts,
  COUNTIFS: counts,
  COUNTBLANK: define(['grid'], (range) => count([range, ''], 1900)),
}

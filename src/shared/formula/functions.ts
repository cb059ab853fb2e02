import { onlyIrr } from './irr'
import type { Operator } from './syntax'

/** As in Excel, a sum that cancels to within rounding error is 0, so that 0.1 + 0.2 = 0.3 holds. */
function add(a: number, b: number): number {
  const sum = a + b
  return Math.abs(sum) < 2 * Number.EPSILON * Math.abs(a) ? 0 : sum
}

export const OPERATIONS: Record<Operator, (a: number, b: number) => number> = {
  '+': add,
  '-': (a, b) => add(a, -b),
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '^': (a, b) => a ** b,
  '=': (a, b) => Number(add(a, -b) === 0),
  '<>': (a, b) => Number(add(a, -b) !== 0),
  '<': (a, b) => Number(add(a, -b) < 0),
  '<=': (a, b) => Number(add(a, -b) <= 0),
  '>': (a, b) => Number(add(a, -b) > 0),
  '>=': (a, b) => Number(add(a, -b) >= 0),
}

/** The present value of 1 at the end of each of `periods` periods: (1 − (1 + r)⁻ⁿ) / r, precise for tiny rates too. */
export function annuity(rate: number, periods: number): number {
  if (rate === 0) return periods
  return (rate > -1 ? -Math.expm1(-periods * Math.log1p(rate)) : 1 - (1 + rate) ** -periods) / rate
}

/** Halves go away from zero, judged on 15 significant figures as in Excel: 1.005 rounds to 1.01. */
function round([value, digits = 0]: number[]): number {
  const places = Math.max(Math.trunc(digits), -308)
  const shift = 10 ** Math.abs(places)
  const scaled = places < 0 ? Math.abs(value) / shift : Math.abs(value) * shift
  if (!(scaled < 1e15)) return value
  const whole = Math.sign(value) * Math.round(Number(scaled.toPrecision(15)))
  return places < 0 ? whole * shift : whole / shift
}

/** The first amount falls one period from now. */
function npv(args: number[]): number {
  let total = 0
  for (let period = args.length - 1; period > 0; period--) total = (total + args[period]) / (1 + args[0])
  return total
}

/** What must be paid now for the payments and the future value, hence the opposite sign. */
const pv = ([rate, periods, payment, future = 0, atStart = 0]: number[]): number =>
  -(payment * annuity(rate, periods) * (atStart ? 1 + rate : 1) + future / (1 + rate) ** periods)

const pmt = ([rate, periods, present, future = 0, atStart = 0]: number[]): number =>
  (pv([rate, periods, 0, future]) - present) / (annuity(rate, periods) * (atStart ? 1 + rate : 1))

const fv = ([rate, periods, payment, present = 0, atStart = 0]: number[]): number =>
  (pv([rate, periods, payment, 0, atStart]) - present) * (1 + rate) ** periods

const sum = (args: number[]): number => args.reduce(add)

export interface Signature {
  least: number
  most: number
  /** An example of a call. */
  usage: string
}

interface Builtin extends Signature {
  apply: (args: number[]) => number
}

const ofOne = (name: string, apply: (value: number) => number): [string, Builtin] => [
  name,
  { least: 1, most: 1, usage: `${name}(2)`, apply: (args) => apply(args[0]) },
]

/** By name, in lower case. */
export const FUNCTIONS: ReadonlyMap<string, Builtin> = new Map([
  ['if', { least: 2, most: 3, usage: 'if(x > 0, 10, 20)', apply: ([test, yes, no = 0]) => (test ? yes : no) }],
  ['min', { least: 1, most: Infinity, usage: 'min(1, 2)', apply: (args) => Math.min(...args) }],
  ['max', { least: 1, most: Infinity, usage: 'max(1, 2)', apply: (args) => Math.max(...args) }],
  ['sum', { least: 1, most: Infinity, usage: 'sum(1, 2, 3)', apply: sum }],
  ['average', { least: 1, most: Infinity, usage: 'average(1, 2, 3)', apply: (args) => sum(args) / args.length }],
  ['and', { least: 1, most: Infinity, usage: 'and(x > 0, y > 0)', apply: (args) => Number(args.every(Boolean)) }],
  ['or', { least: 1, most: Infinity, usage: 'or(x > 0, y > 0)', apply: (args) => Number(args.some(Boolean)) }],
  ['not', { least: 1, most: 1, usage: 'not(x > 0)', apply: ([test]) => Number(!test) }],
  ['choose', { least: 2, most: Infinity, usage: 'choose(n, 10, 20)', apply: (args) => args[Math.trunc(args[0])] }],
  ofOne('abs', Math.abs),
  ofOne('sqrt', Math.sqrt),
  ofOne('exp', Math.exp),
  ofOne('ln', (value) => (value > 0 ? Math.log(value) : NaN)),
  ofOne('log10', (value) => (value > 0 ? Math.log10(value) : NaN)),
  ofOne('sin', Math.sin),
  ofOne('cos', Math.cos),
  ['round', { least: 1, most: 2, usage: 'round(3.14, 1)', apply: round }],
  // The compiler works it out, since it reads a distribution and not a value.
  ['percentile', { least: 2, most: 2, usage: 'percentile(sales, 90%)', apply: () => NaN }],
  ['npv', { least: 2, most: Infinity, usage: 'npv(10%, 100, 120)', apply: npv }],
  ['pv', { least: 3, most: 5, usage: 'pv(10%, 5, -100)', apply: pv }],
  ['fv', { least: 3, most: 5, usage: 'fv(10%, 5, -100)', apply: fv }],
  ['pmt', { least: 3, most: 5, usage: 'pmt(10%, 5, -1000)', apply: pmt }],
  ['irr', { least: 2, most: Infinity, usage: 'irr(-100, 60, 70)', apply: (args) => onlyIrr(args) ?? NaN }],
])

import { LIMITS } from '../../limits'

/** Why a formula has no translation. Only a `broken` one had no value in SilverDecisions either. */
export class Untranslatable extends Error {
  constructor(readonly why: 'random' | 'unsupported' | 'broken') {
    super(why)
  }
}

const [COMPARISON, SUM, PRODUCT, SIGN, POWER] = [1, 2, 3, 4, 5]
export const ATOM = 6

/** A formula in our syntax, in which `{7}` stands for definition 7 until the names are settled. */
export interface Term {
  text: string
  /** How tightly its outermost operator binds. */
  binding: number
  isPercentage?: boolean
}

export const REFERENCE = /\{(\d+)\}/g

export function term(text: string, binding = ATOM): Term {
  // Functions that call each other can double the text at each step.
  if (text.length > LIMITS.formulaLength) throw new Untranslatable('unsupported')
  return { text, binding }
}

export const constant = (value: number): Term => term(String(value), value < 0 ? SIGN : ATOM)

const within = ({ text, binding }: Term, weakest: number) => (binding < weakest ? `(${text})` : text)

export const negated = (operand: Term): Term => term(`-${within(operand, POWER)}`, SIGN)

export function binary(left: Term, operator: string, right: Term): Term {
  if (operator === '^') return term(`${within(left, ATOM)}^${within(right, POWER)}`, POWER)
  const binding = '+-'.includes(operator) ? SUM : '*/'.includes(operator) ? PRODUCT : COMPARISON
  return term(`${within(left, Math.max(binding, SUM))} ${operator} ${within(right, binding + 1)}`, binding)
}

export const call = (name: string, ...args: Term[]): Term => term(`${name}(${args.map(({ text }) => text).join(', ')})`)

export const [ZERO, ONE] = [constant(0), constant(1)]

export const truth = (value: Term): Term => (value.binding === COMPARISON ? value : binary(value, '<>', ZERO))

const floor = (x: Term) => binary(call('round', x), '-', binary(call('round', x), '>', x))
const ceil = (x: Term) => binary(call('round', x), '+', binary(call('round', x), '<', x))
export const modulo = (x: Term, y: Term): Term => binary(x, '-', binary(y, '*', floor(binary(x, '/', y))))
const total = (args: Term[], operator: string) => args.reduce((sum, next) => binary(sum, operator, next))

type Rewrite = (...args: Term[]) => Term

const same = (signature: string): [string, Rewrite] => [signature, (...args) => call(signature.split('/')[0], ...args)]

/** The functions of math.js that ours can express, by `name/number of arguments`; `n` is any number above 0. */
export const FUNCTIONS = new Map<string, Rewrite>([
  ...'abs/1 sqrt/1 exp/1 log10/1 sin/1 cos/1 round/1 round/2 min/n max/n'.split(' ').map(same),
  ['log/1', (x) => call('ln', x)],
  ['log/2', (x, base) => binary(call('ln', x), '/', call('ln', base))],
  ['log2/1', (x) => binary(call('ln', x), '/', term('ln(2)'))],
  ['pow/2', (x, y) => binary(x, '^', y)],
  ['square/1', (x) => binary(x, '^', constant(2))],
  ['cube/1', (x) => binary(x, '^', constant(3))],
  ['tan/1', (x) => binary(call('sin', x), '/', call('cos', x))],
  ['sign/1', (x) => binary(binary(x, '>', ZERO), '-', binary(x, '<', ZERO))],
  ['floor/1', floor],
  ['ceil/1', ceil],
  ['mod/2', modulo],
  ['sum/n', (...args) => total(args, '+')],
  ['prod/n', (...args) => total(args, '*')],
  ['mean/n', (...args) => binary(total(args, '+'), '/', constant(args.length))],
])

export const CONSTANTS = new Map([
  ['pi', constant(Math.PI)],
  ['PI', constant(Math.PI)],
  ['tau', constant(2 * Math.PI)],
  ['e', term('exp(1)')],
  ['E', term('exp(1)')],
  ['true', ONE],
  ['false', ZERO],
])

export const RANDOM_FUNCTIONS = new Set(
  `random randomInt pickRandom Uniform Exponential Normal Pareto Weibull Triangular Trapezoidal LogNormal Gamma
  Loglogistic Erlang Bernoulli Binomial Geometric Poisson`.split(/\s+/),
)

/** The random functions that we have a distribution for. */
export const DISTRIBUTIONS = new Map<string, Rewrite>([
  ['random/0', () => call('uniform', ZERO, ONE)],
  ['random/1', (high) => call('uniform', ZERO, high)],
  ['random/2', (low, high) => call('uniform', low, high)],
  ['Uniform/2', (low, high) => call('uniform', low, high)],
  ['Normal/2', (mean, sd) => call('normal', mean, sd)],
  ['Triangular/3', (low, high, mode) => call('triangular', low, mode, high)],
])

import { annuity } from '../formula/functions'
import type { Value } from '../formula/syntax'
import type { Id } from '../id'
import { TOLERANCE } from '../limits'
import { message, type Message } from '../message'
import { BLANK, KIND, REMAINDER, type CompiledTree, type Measured, type Timing } from './compile'
import type { Problems, Subject } from './problems'
import { presentValuesIn } from './supplied'
import { CALENDAR } from './years'

/** The same amount in each year `from` to `to`, counted from the tree's own year 0. */
export interface Flow {
  amount: number
  from: number
  to: number
}

/** Other inputs for one run. An analysis can keep one of these and change its maps between runs. */
export interface Overrides {
  /** Values for global variables, by name. All that is derived from them follows. */
  variables?: ReadonlyMap<string, Value>
  /** By cell, in place of a value that a branch sets. */
  values?: ReadonlyMap<number, number>
  /** By place, in place of the branch's `p`. Siblings with `#` follow; the others must be given too. */
  probabilities?: ReadonlyMap<number, number>
  /** By place, in place of the branch's `payoff`. */
  payoffs?: ReadonlyMap<number, number>
  /** By one of the compiled tree's cash flows, in place of its yearly amount, or of the total of its `amounts`. */
  amounts?: ReadonlyMap<Timing['cashflows'][number], number>
  /** By one of the compiled tree's timings or cash flows, in place of its delay or its years. */
  years?: ReadonlyMap<Timing | Timing['cashflows'][number], { delay?: number; from?: number; to?: number }>
  /** By measure, in place of the payoff that one unit adds. 0 leaves it out of the value. */
  prices?: ReadonlyMap<Id, number>
  /** By one of the compiled tree's amounts of a measure, in place of it. */
  measured?: ReadonlyMap<Measured, number>
  discountRate?: number
  /** Infinity for none. */
  riskTolerance?: number
  /** For each decision's place, the place of the alternative that it must take, or 0 to take the best. */
  choices?: Int32Array
}

/** Of a cash flow's `amounts`. */
export const totalOf = (amounts: readonly number[], { values }: CompiledTree['cells']): number =>
  amounts.reduce((total, cell) => (cell === BLANK ? total : total + values[cell]), 0)

/** The forward half of a run: each branch's probability and present value, or NaN where a problem hides it. */
export class Branches {
  readonly probability: Float64Array
  readonly payoff: Float64Array
  readonly statedPayoff: Float64Array
  /** The part of an end's `payoff` that the tree's payoff formula and its priced measures give. */
  readonly endPayoff: Float64Array
  readonly upstream: Float64Array
  /** A branch's amounts added up without their signs: the size that its rounding error is relative to. */
  readonly gross: Float64Array
  /** The year that counts as year 0 below each place. */
  readonly startYear: Float64Array
  discountRate = 0
  riskTolerance = Infinity
  private overrides: Overrides = {}
  private problems?: Problems
  private readonly prices = new Map<Id, number>()
  /** Whether this run needs the amounts of measures: for their prices, or for their problems. */
  private readsAmounts = false
  private presentValues?: Map<number, string>
  /** No time passes, and nothing is added to the branches' payoff fields. */
  private readonly isBare: boolean

  constructor(private readonly compiled: CompiledTree) {
    const { size } = compiled.shape
    this.probability = new Float64Array(size).fill(1)
    this.payoff = new Float64Array(size)
    this.statedPayoff = new Float64Array(size)
    this.endPayoff = new Float64Array(size)
    this.upstream = new Float64Array(size)
    this.gross = new Float64Array(size)
    this.startYear = new Float64Array(size)
    const { before, measures, timing, endCell } = compiled
    this.isBare = !before?.delays.length && measures.length === 0
    for (let index = 0; index < size && this.isBare; index++) this.isBare = !timing[index] && endCell[index] === BLANK
  }

  update(overrides: Overrides, problems?: Problems): void {
    this.overrides = overrides
    this.problems = problems
    this.compiled.cells.update(overrides.variables, overrides.values)
    this.updateSettings()
    if (this.compiled.measures.length > 0) this.updatePrices()
    this.startYear[0] = 0
    for (const delay of this.compiled.before?.delays ?? [])
      this.startYear[0] += this.readYears(delay, undefined, 'delay', 0)
    this.updateEnd(0)
    if (this.readsAmounts) this.addPriced(0)
    this.updatePlaces(this.isBare && !overrides.payoffs && this.addUpPayoffs())
  }

  /** All that `updatePayoff` does in a bare tree. False where it has a problem to report, and must be asked after all. */
  private addUpPayoffs(): boolean {
    const { payoff, statedPayoff, gross, upstream } = this
    const { payoffCell, shape, cells } = this.compiled
    const [{ parent, size }, { values }] = [shape, cells]
    for (let index = 1; index < size; index++) {
      const amount = payoffCell[index] === BLANK ? 0 : values[payoffCell[index]]
      const total = upstream[parent[index]] + amount
      if (!Number.isFinite(total)) return false
      statedPayoff[index] = payoff[index] = amount
      gross[index] = Math.abs(amount)
      upstream[index] = total
    }
    return true
  }

  private updatePlaces(hasPayoffs: boolean): void {
    const { kind, shape, links } = this.compiled
    for (let index = 0; index < shape.size; index++) {
      if (!hasPayoffs && index > 0) this.updatePayoff(index)
      if (kind[index] === KIND.end) continue
      if (shape.childCount[index] === 0) this.reportDeadEnd(index)
      else if (kind[index] !== KIND.chance) continue
      else if (links.size > 0 && links.has(index)) this.updateLinked(index)
      else this.updateProbabilities(index)
    }
  }

  private read(cell: number, blank: number, subject: Subject, index: number, item?: number): number {
    if (cell === BLANK) return blank
    const value = this.compiled.cells.values[cell]
    if (Number.isNaN(value)) this.reportFault(cell, subject, index, item)
    return value
  }

  private reportFault(cell: number, subject: Subject, index: number, item?: number): void {
    if (this.compiled.origin && !['discountRate', 'riskTolerance', 'prices'].includes(subject)) return
    const fault = this.compiled.cells.faults.get(cell)
    if (fault) this.problems?.fault(subject, index, fault, item)
  }

  private reject(subject: Subject, index: number, why: Message, item?: number): number {
    this.problems?.error(subject, index, why, item)
    return NaN
  }

  private updateSettings(): void {
    const { tree, settingCells } = this.compiled
    const rate = this.overrides.discountRate ?? this.read(settingCells.discountRate, 0, 'discountRate', 0)
    this.discountRate = rate <= -1 ? this.reject('discountRate', 0, message('tree.rateTooLow')) : rate
    if (rate >= 1) this.problems?.warning('discountRate', 0, message('tree.rateHigh', { rate, percent: rate * 100 }))
    if (tree.rule !== 'expected') return
    const tolerance =
      this.overrides.riskTolerance ?? this.read(settingCells.riskTolerance, Infinity, 'riskTolerance', 0)
    this.riskTolerance = tolerance <= 0 ? this.reject('riskTolerance', 0, message('tree.toleranceTooLow')) : tolerance
  }

  private updatePrices(): void {
    this.readsAmounts = this.problems !== undefined
    for (const { id } of this.compiled.measures) {
      const { cell = BLANK, item } = this.compiled.prices.get(id) ?? {}
      const price = this.overrides.prices?.get(id) ?? this.read(cell, 0, 'prices', 0, item)
      this.prices.set(id, price)
      if (price !== 0) this.readsAmounts = true
    }
  }

  /** The payoff that one unit of a measure added in the last run. */
  priceOf(measure: Id): number {
    return this.prices.get(measure) ?? 0
  }

  /** What an amount added to the payoff in the last run. A fault in a measure without a price hides no value. */
  worthOf(measured: Measured): number {
    const price = this.priceOf(measured.measure)
    return price === 0 ? 0 : price * this.amountOf(measured)
  }

  amountOf(measured: Measured): number {
    return this.overrides.measured?.get(measured) ?? this.compiled.cells.values[measured.cell]
  }

  /** Prices are paid in year 0, whatever the delays. */
  private addPriced(index: number): void {
    const amounts = this.compiled.measured.get(index)
    if (!amounts) return
    for (const each of amounts) {
      if (this.problems) this.read(each.cell, 0, each.field, index, each.item)
      const worth = this.worthOf(each)
      if (each.field === 'endMeasures' || index === 0) this.endPayoff[index] += worth
      if (index === 0) continue
      this.payoff[index] += worth
      this.gross[index] += Math.abs(worth)
    }
  }

  private reportDeadEnd(index: number): void {
    const { shape, reuses } = this.compiled
    const node = shape.node[index]
    if (node.type === 'reuse') {
      this.reject('reuse', index, message(reuses.hasTarget(node) ? 'tree.circularReuse' : 'tree.danglingReuse'))
    } else this.reject('node', index, message(node.type === 'chance' ? 'tree.noStates' : 'tree.noAlternatives'))
  }

  private updatePayoff(index: number): void {
    const { shape, payoffCell, timing } = this.compiled
    const { payoff, gross, upstream, startYear } = this
    const parent = shape.parent[index]
    const amount = this.overrides.payoffs?.get(index) ?? this.read(payoffCell[index], 0, 'payoff', index)
    this.statedPayoff[index] = amount
    payoff[index] = this.discounted(amount, startYear[parent])
    gross[index] = Math.abs(payoff[index])
    startYear[index] = startYear[parent]
    const timed = timing[index]
    if (timed) this.addTiming(index, timed)
    if (this.compiled.endCell[index] !== BLANK) {
      payoff[index] += this.updateEnd(index)
      gross[index] += Math.abs(this.endPayoff[index])
    } else this.endPayoff[index] = 0
    if (this.readsAmounts) this.addPriced(index)
    upstream[index] = upstream[parent] + payoff[index]
    if (gross[index] === Infinity || Math.abs(upstream[index]) === Infinity) {
      payoff[index] = upstream[index] = this.reject('payoff', index, message('formula.tooLarge'))
    }
  }

  private updateEnd(index: number): number {
    const amount = this.read(this.compiled.endCell[index], 0, 'endPayoff', index)
    return (this.endPayoff[index] = this.discounted(amount, this.startYear[index]))
  }

  private discounted(amount: number, year: number): number {
    return year === 0 || amount === 0 || this.discountRate === 0 ? amount : amount * (1 + this.discountRate) ** -year
  }

  private addTiming(index: number, timing: Timing): void {
    const { cashflows, delay } = timing
    for (let item = 0; item < cashflows.length; item++) this.addCashFlow(index, item, cashflows[item])
    const years = this.readYears(delay, this.overrides.years?.get(timing)?.delay, 'delay', index)
    this.startYear[index] +=
      years >= CALENDAR.first ? this.reject('delay', index, message('tree.calendarDelay', { year: `${years}` })) : years
  }

  /** What one of a branch's cash flows came to in the last run, undiscounted. */
  flowsOf(index: number, item: number): Flow[] {
    const flows: Flow[] = []
    const flow = this.compiled.timing[index]?.cashflows[item]
    if (flow) this.addCashFlow(index, item, flow, flows)
    return flows
  }

  /** With a `list`, the amounts go there and not into the branch's present value. */
  private addCashFlow(index: number, item: number, flow: Timing['cashflows'][number], list?: Flow[]): void {
    const { cells } = this.compiled
    const { amounts } = flow
    if (flow.from === BLANK) this.reject('cashflows', index, message('tree.noYear'), item)
    const moved = this.overrides.years?.get(flow)
    const from = this.readYears(flow.from, moved?.from, 'cashflows', index, item)
    const first = this.placeYear(from, index, item)
    let last = first + Math.max(0, amounts.length - 1)
    if (amounts.length === 0 && flow.to !== BLANK) {
      const to = this.readYears(flow.to, moved?.to, 'cashflows', index, item)
      last = this.placeYear(to, index, item)
      if (last < first) {
        const why = message('tree.yearsBackwards', { from: `${to + first - last}`, to: `${to}` })
        last = this.reject('cashflows', index, why, item)
      }
    }
    const twice = this.discountedTwice(index, flow, last)
    if (twice) last = this.reject('cashflows', index, message('bookLink.discountedTwice', { name: twice }), item)
    const given = this.overrides.amounts?.get(flow)
    if (amounts.length === 0 && !cells.yearly.has(flow.amount)) {
      return this.pay(index, item, given ?? this.read(flow.amount, 0, 'cashflows', index, item), first, last, list)
    }
    if (Number.isNaN(last - first)) return this.pay(index, item, NaN, first, last, list)
    const scale = given === undefined ? 1 : given / totalOf(amounts, cells)
    for (let nth = 0; nth <= last - first; nth++) {
      const cell = amounts[nth] ?? flow.amount
      cells.inYear(cell, from + nth)
      this.pay(index, item, scale * this.read(cell, 0, 'cashflows', index, item), first + nth, first + nth, list)
    }
  }

  /** The name of a present value that a cash flow would discount again, beyond any delay that was asked for. */
  private discountedTwice(index: number, { amount, amounts }: Timing['cashflows'][number], last: number) {
    const { cells, shape } = this.compiled
    if (this.discountRate === 0 || !(last > this.startYear[shape.parent[index]])) return undefined
    const names = (this.presentValues ??= presentValuesIn(cells))
    if (names.size === 0) return undefined
    const isFirstOnTime = last - (amounts.length - 1) <= this.startYear[shape.parent[index]]
    const later = amounts.length > 0 ? amounts.slice(Number(isFirstOnTime)) : [amount]
    return later.map((cell) => names.get(cell)).find(Boolean)
  }

  private pay(index: number, item: number, amount: number, from: number, to: number, list?: Flow[]): void {
    if (list) return void list.push({ amount, from, to })
    const rate = this.discountRate
    // The first year's amount, and an annuity for the years after it.
    const years = to === from ? 1 : 1 + annuity(rate, to - from)
    const value = Number.isNaN(to - from) ? NaN : this.discounted(amount * years, from)
    this.payoff[index] += value
    this.gross[index] += Math.abs(value)
    const explained = Number.isNaN(amount + from + to + rate)
    if (Number.isNaN(value) && !explained) this.reject('cashflows', index, message('formula.tooLarge'), item)
  }

  /** A cash flow's year, counted from the tree's year 0. Delays move all but calendar years. */
  private placeYear(year: number, index: number, item: number): number {
    const { tree, shape } = this.compiled
    if (year < CALENDAR.first || Number.isNaN(year)) return this.startYear[shape.parent[index]] + year
    const { startYear } = tree
    if (startYear !== null && year >= startYear && year - startYear < CALENDAR.first) return year - startYear
    const key = startYear === null ? 'calendarYear' : year < startYear ? 'beforeStart' : 'tooFarOff'
    return this.reject('cashflows', index, message(`tree.${key}`, { year: `${year}`, start: `${startYear}` }), item)
  }

  private readYears(cell: number, given: number | undefined, subject: Subject, index: number, item?: number): number {
    const value = given ?? this.read(cell, subject === 'delay' ? 0 : NaN, subject, index, item)
    const whole = Math.round(value)
    const invalid = whole < 0 || Math.abs(value - whole) > TOLERANCE
    return invalid ? this.reject(subject, index, message('tree.notWholeYears', { value }), item) : whole
  }

  private readProbability(child: number): number {
    const cell = this.compiled.probabilityCell[child]
    const given = this.overrides.probabilities?.get(child)
    if (given === undefined && cell === BLANK) return this.reject('p', child, message('tree.noProbability'))
    const value = given ?? this.read(cell, NaN, 'p', child)
    if (value < -TOLERANCE || value > 1 + TOLERANCE)
      return this.reject('p', child, message('tree.outOfRange', { value }))
    return Math.min(Math.max(value, 0), 1)
  }

  private sharesRemainder(child: number): boolean {
    return this.compiled.probabilityCell[child] === REMAINDER && !this.overrides.probabilities?.has(child)
  }

  private updateProbabilities(index: number): void {
    const { probability } = this
    const first = this.compiled.shape.firstChild[index]
    const end = first + this.compiled.shape.childCount[index]
    let sum = 0
    let sharing = 0
    for (let child = first; child < end; child++) {
      if (this.sharesRemainder(child)) sharing++
      else sum += probability[child] = this.readProbability(child)
    }
    if (sum > 1 + TOLERANCE || (sharing === 0 && sum < 1 - TOLERANCE)) {
      probability.fill(this.reject('node', index, message('tree.badSum', { sum })), first, end)
    } else if (sharing > 0) {
      // What rounding leaves of 1 − 0.7 − 0.2 − 0.1 is not a chance.
      const left = 1 - sum < (end - first) * Number.EPSILON ? 0 : 1 - sum
      for (let child = first; child < end; child++) if (this.sharesRemainder(child)) probability[child] = left / sharing
    }
  }

  private updateLinked(index: number): void {
    const { shape, links } = this.compiled
    const { link = message('tree.noClassifier'), cells = [] } = links.get(index) ?? {}
    const values = cells.map((cell) => this.read(cell, NaN, 'from', index))
    const found = 'key' in link ? link : values.some(Number.isNaN) ? [] : link.probabilities(values)
    if ('key' in found) this.reject('from', index, found)
    else if (this.problems && found.length > 0 && !('key' in link)) {
      for (const warning of link.warnings(values)) this.problems.warning('from', index, warning)
    }
    for (let nth = 0; nth < shape.childCount[index]; nth++) {
      const child = shape.firstChild[index] + nth
      this.probability[child] = this.overrides.probabilities?.get(child) ?? ('key' in found ? NaN : (found[nth] ?? NaN))
    }
  }
}

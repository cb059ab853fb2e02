import { faultyFormula, unknownName, type Context, type Formula } from '../formula/compile'
import type { Fault, Value } from '../formula/syntax'
import { textFault } from '../formula/value'
import type { Local } from './expand'
import type { Variable } from './model'
import type { Spread } from './spread'

/** A fault, and the variable in whose formula it lies. Without one, it lies in the field that was read. */
export interface CellFault extends Fault {
  variable?: Variable | Local
}

/** The input of a name that no variable has. */
export const UNDEFINED = -1

export interface Calculation {
  cell: number
  formula: Formula
  /** The cell that supplies each of the formula's names. */
  inputs: number[]
  variable?: Variable | Local
}

export const isGlobal = (variable?: Variable | Local): variable is Variable =>
  variable !== undefined && 'id' in variable

/**
 * Every number that a tree needs, like the cells of a spreadsheet. A cell comes after its inputs, so one pass works
 * them all out, and cells that no global variable reaches are worked out only once.
 */
export class Cells implements Context {
  values = new Float64Array(64)
  count = 0
  /** Says why, for each cell that is NaN. For a cell of text, it holds the text. */
  readonly faults = new Map<number, CellFault>()
  /** The calculations that are a variable or read one, for whatever writes them out as formulas. */
  readonly named: Calculation[] = []
  private readonly live: Calculation[] = []
  private readonly liveCells = new Set<number>()
  /** The last update changed cells that no global variable reaches. */
  private disturbed = false
  private current!: Calculation
  /** Holds `year` for a cash flow's amount. */
  readonly year = this.constant(0)
  /** By cell, the calculations that read it. */
  readonly yearly = new Map<number, Calculation>()
  /** By cell, the distributions that `percentile` reads. */
  readonly spreads = new Map<number, Spread>()

  constant(value: number): number {
    if (this.count === this.values.length) {
      const grown = new Float64Array(2 * this.count)
      grown.set(this.values)
      this.values = grown
    }
    this.values[this.count] = value
    return this.count++
  }

  broken(fault: CellFault): number {
    const cell = this.constant(NaN)
    this.faults.set(cell, fault)
    return cell
  }

  calculated(formula: Formula, inputs: number[], variable?: Variable | Local): number {
    const calculation = { cell: this.constant(NaN), formula, inputs, variable }
    if (variable || inputs.length > 0) this.named.push(calculation)
    if (inputs.includes(this.year)) this.yearly.set(calculation.cell, calculation)
    if (isGlobal(variable) || this.readsLive(inputs)) {
      this.live.push(calculation)
      this.liveCells.add(calculation.cell)
    } else this.calculate(calculation)
    return calculation.cell
  }

  private readsLive(inputs: readonly number[]): boolean {
    if (this.live.length > 0) for (const input of inputs) if (this.liveCells.has(input)) return true
    return false
  }

  /** A calculation that every update works out, since it also depends on something outside the cells. */
  volatile(formula: Formula, inputs: number[]): number {
    const calculation = { cell: this.constant(NaN), formula, inputs }
    this.named.push(calculation)
    this.live.push(calculation)
    this.liveCells.add(calculation.cell)
    return calculation.cell
  }

  /** Works out all that depends on global variables, with `overrides` in place of their formulas, and `byCell` in place of local ones'. */
  update(overrides?: ReadonlyMap<string, Value>, byCell?: ReadonlyMap<number, number>): void {
    const calculations = byCell || this.disturbed ? this.named : this.live
    this.disturbed = byCell !== undefined
    for (const calculation of calculations) {
      const given = isGlobal(calculation.variable)
        ? overrides?.get(calculation.variable.name)
        : byCell?.get(calculation.cell)
      if (given === undefined) this.calculate(calculation)
      else this.set(calculation.cell, given)
    }
  }

  /** Works a cell out afresh for one year, if it reads `year`. */
  inYear(cell: number, year: number): void {
    const calculation = this.yearly.get(cell)
    if (!calculation) return
    this.values[this.year] = year
    this.calculate(calculation)
  }

  /** The global variables that the tree reads, directly or through others. */
  get globals(): Set<Variable> {
    return new Set(this.live.map(({ variable }) => variable).filter(isGlobal))
  }

  /** The calculations of some cells, and of all that they read, directly or through others. */
  behind(cells: Iterable<number>): Calculation[] {
    const wanted = new Set(cells)
    if (wanted.size === 0) return []
    return this.named.toReversed().filter(({ cell, inputs }) => {
      if (wanted.has(cell)) for (const input of inputs) wanted.add(input)
      return wanted.has(cell)
    })
  }

  /** The names of the global variables that one cell reads, directly or through others. */
  globalsBehind(cell: number): Set<string> {
    return new Set(this.behind([cell]).flatMap(({ variable }) => (isGlobal(variable) ? variable.name : [])))
  }

  /** Gives calculations a fault in place of their value, and with them all that reads them. */
  reject(faults: readonly { calculation: Calculation; fault: Fault }[]): void {
    this.rewrite(new Map(faults.map(({ calculation, fault }) => [calculation, faultyFormula(fault)])))
  }

  /** Gives calculations other formulas, which read no new names. All that reads them follows. */
  rewrite(formulas: ReadonlyMap<Calculation, Formula>): void {
    for (const [calculation, formula] of formulas) calculation.formula = formula
    for (const calculation of this.named) if (!this.liveCells.has(calculation.cell)) this.calculate(calculation)
  }

  read(slot: number): number {
    const { cell, formula, inputs } = this.current
    const input = inputs[slot]
    if (input === UNDEFINED) {
      this.fail(unknownName(formula.names[slot]))
      return NaN
    }
    const value = this.values[input]
    const fault = Number.isNaN(value) ? this.faults.get(input) : undefined
    if (fault && fault.text === undefined) this.faults.set(cell, fault)
    return value
  }

  percentile(slot: number, share: number): number {
    return this.spreads.get(this.current.inputs[slot])?.at(share) ?? NaN
  }

  readText(slot: number): string | undefined {
    return this.faults.get(this.current.inputs[slot])?.text
  }

  set(cell: number, value: Value): void {
    if (typeof value === 'string') this.faults.set(cell, textFault(value))
    this.values[cell] = typeof value === 'string' ? NaN : value
  }

  /** A cell's number or text. NaN after a fault. */
  valueAt(cell: number): Value {
    const value = this.values[cell]
    return Number.isNaN(value) ? (this.faults.get(cell)?.text ?? NaN) : value
  }

  fail(fault: Fault): void {
    this.faults.set(this.current.cell, { ...fault, variable: this.current.variable })
  }

  private calculate(calculation: Calculation): void {
    this.current = calculation
    this.values[calculation.cell] = calculation.formula.evaluate(this)
  }
}

import { compileFormula } from '../../formula/compile'
import { parse } from '../../formula/parse'
import type { Id } from '../../id'
import type { Translate } from '../../locales/translator'
import { nameInWords } from '../../message'
import { isGlobal, type Calculation } from '../../tree/cells'
import { BLANK } from '../../tree/compile'
import { valueKey } from '../../tree/events'
import { childrenOf } from '../../tree/expand'
import { moneyInField } from '../../tree/money'
import { branchName } from '../../tree/names'
import type { Solution } from '../../tree/solution'
import type { Solver } from '../../tree/solver'
import { FIRST_ROW, INPUT, type Entry } from './grid'
import { percentileFormula } from './percentile'
import { literal, translate } from './translate'

/** The discount rate and the risk tolerance come first among the inputs. */
const FIRST_VARIABLE_ROW = FIRST_ROW + 2
const MOST_STEPS_NAMED = 4

/** Where everything stands in the workbook, and how a typed field becomes a cell. */
export class Book {
  /** The places depth first, as the tree's sheet lists them. */
  readonly order: number[] = []
  readonly row: Int32Array
  readonly depth: Int32Array
  /** One for each value that a variable takes: under local variables it may take several. */
  readonly variables: (Calculation & Required<Pick<Calculation, 'variable'>>)[]
  /** By place, the row of its first cash flow. */
  readonly flowRow = new Map<number, number>()
  readonly flowCount: number = 0
  readonly isTimed: boolean
  readonly rate: string
  readonly tolerance: string
  readonly #calculations: Map<number, Calculation>
  readonly #variableRow: Map<number, number>
  readonly #typed = new Map<object, Map<string, string>>()

  constructor(
    readonly solver: Solver,
    readonly solution: Solution,
    readonly t: Translate,
  ) {
    const { cells, timing } = solver.compiled
    this.row = new Int32Array(solution.size)
    this.depth = new Int32Array(solution.size)
    const stack = [0]
    for (let place = stack.pop(); place !== undefined; place = stack.pop()) {
      this.row[place] = FIRST_ROW + this.order.push(place) - 1
      if (place > 0) this.depth[place] = this.depth[solution.parent[place]] + 1
      this.flowRow.set(place, FIRST_ROW + this.flowCount)
      this.flowCount += this.flowRowsAt(place)
      for (const child of childrenOf(solution, place).reverse()) stack.push(child)
    }
    this.isTimed = timing.some(Boolean)
    this.#calculations = new Map(cells.named.map((calculation) => [calculation.cell, calculation]))
    const rank = ({ variable }: Calculation) => (isGlobal(variable) ? variable.position : Number.MAX_SAFE_INTEGER)
    const all = cells.named
      .flatMap(({ variable, ...rest }) => (variable ? [{ ...rest, variable }] : []))
      .sort((a, b) => rank(a) - rank(b))
    const placeOf = new Map(solution.branch.map((record, place) => [record, place]))
    // A number that an event sets is one input, in however many places the event stands.
    const rows = [
      ...Map.groupBy(all, ({ cell, variable, inputs }) =>
        isGlobal(variable) || variable.field !== 'sets' || inputs.length > 0
          ? cell
          : valueKey(solution, placeOf.get(variable.node) ?? 0, variable.item),
      ).values(),
    ]
    this.variables = rows.map(([first]) => first)
    this.#variableRow = new Map(rows.flatMap((alike, nth) => alike.map(({ cell }) => [cell, FIRST_VARIABLE_ROW + nth])))
    this.rate = this.on('inputs', `$B$${FIRST_ROW}`)
    this.tolerance = this.on('inputs', `$B$${FIRST_ROW + 1}`)
  }

  /** A cash flow takes a row, or one for each of its `amounts`. */
  flowRowsAt(place: number): number {
    const flows = this.solver.compiled.timing[place]?.cashflows ?? []
    return flows.reduce((rows, { amounts }) => rows + Math.max(1, amounts.length), 0)
  }

  /** Prices follow the variables. */
  priceRow(measure: Id): number {
    return (
      FIRST_VARIABLE_ROW + this.variables.length + this.solver.compiled.measures.findIndex(({ id }) => id === measure)
    )
  }

  on(sheet: 'inputs' | 'tree' | 'flows', address: string): string {
    return `'${this.t(`workbook.${sheet}`)}'!${address}`
  }

  /** A name that stands for nothing can only be on the side of an `if` that is not taken. */
  variableAt(cell: number): string {
    const row = this.#variableRow.get(cell)
    return row ? this.on('inputs', `$B$${row}`) : 'NA()'
  }

  nameOf(place: number): string {
    return place > 0 ? nameInWords(branchName(this.solution, place), this.t) : this.t('pictures.start')
  }

  /** The last few branches on the way to a place. */
  pathOf(place: number): string {
    const names: string[] = []
    let at = place
    for (; at > 0 && names.length < MOST_STEPS_NAMED; at = this.solution.parent[at]) names.unshift(this.nameOf(at))
    return (at > 0 ? ['…', ...names] : names).join(' › ')
  }

  #formulaOf(text: string, cell: number, addressOf: (input: number) => string): string {
    const { names } = compileFormula(text)
    const inputs = this.#calculations.get(cell)?.inputs ?? []
    const inputOf = (name: string, isSpread?: true) =>
      inputs[names.findIndex((each) => each.name === name && each.isSpread === isSpread)]
    return translate(
      parse(text),
      (name) => addressOf(inputOf(name)),
      (name, share) => this.#percentileOf(inputOf(name, true), share),
    )
  }

  #percentileOf(cell: number, share: string): string {
    const { cells } = this.solver.compiled
    const spread = cells.spreads.get(cell)
    if (!spread || Number.isNaN(cells.values[cell])) return 'NA()'
    const inputs = this.#calculations.get(cell)?.inputs ?? []
    // The variable's own name stands for its usual value, which has no row.
    const addressOf = (input: number) =>
      this.#variableRow.has(input) || !Number.isFinite(cells.values[input])
        ? this.variableAt(input)
        : `(${literal(cells.values[input])})`
    const parameters = spread.texts.map((text, nth) => text && this.#formulaOf(text, inputs[nth], addressOf))
    return percentileFormula(spread.family, parameters, share)
  }

  /**
   * The field `key` of `owner`, to stand at `address`. One that names no variable is an input. Reuse repeats a field,
   * but it is an input only once, and its repeats refer to that. `year` is the formula for a cash flow's year.
   */
  field(owner: object, key: string, text: string, cell: number, address: string, year = ''): Entry {
    const value = cell === BLANK ? undefined : this.solver.compiled.cells.valueAt(cell)
    if (cell !== BLANK && compileFormula(text).names.length > 0) {
      const addressOf = (input: number) => (input === this.solver.compiled.cells.year ? year : this.variableAt(input))
      return { value, formula: this.#formulaOf(text, cell, addressOf) }
    }
    if (Number.isNaN(value)) return { formula: 'NA()' }
    const typed = this.#typed.get(owner) ?? new Map<string, string>()
    const first = typed.get(key)
    if (first) return { value: value ?? 0, formula: first }
    this.#typed.set(owner, typed.set(key, address))
    if (typeof value === 'string' && parse(text).type === 'text') return { ...INPUT, value }
    const formula = cell === BLANK || moneyInField(text, this.solution.tree) ? '' : translate(parse(text), () => '')
    return { ...INPUT, value, formula: /^(?:-?[\d.]+(?:E[+-]\d+)?%?)?$/.test(formula) ? undefined : formula }
  }
}

import { cellsIn, heightOf, widthOf } from './book'
import type { Calculation, Node } from './calculation'
import { caller, parametersFor, single } from './calls'
import { compilerFor } from './cells'
import { toBoolean, toNumber } from './coerce'
import { calledName, isOperation, NO_ARRAYS, type Argument, type Compiler } from './compiler'
import { FUNCTIONS } from './functions'
import { placesMet } from './functions/conditional'
import { firstOf, LAST_OPERATORS, operate, OPERATORS } from './operators'
import { syntaxOf, type Syntax } from './parse'
import { inLineWith, Reference, type Operand } from './references'
import { Slot, STEPS, Tape } from './tape'
import { ERRORS, Grid, isError, type Area, type Scalar, type Value } from './values'

/** A grid that has some of its values on the tape. `whole` is NaN where any of them is. */
class Moving {
  whole?: Slot

  constructor(
    readonly grid: Grid,
    readonly slots: ReadonlyMap<number, Slot>,
  ) {}
}

/** What moves with the inputs is a slot, and all else stands as itself. */
type Term<Fixed = Value> = Slot | Fixed
type Given = Term | Moving | undefined

/** Of formulas within formulas, through however many cells. */
const DEEPEST = 400
const TRUTHS = /^(?:AND|OR|XOR|NOT|IS.+)$/

const isMoving = (given: Given) => given instanceof Slot || given instanceof Moving
const isNumeric = (term: unknown): term is Term<number> =>
  typeof term === 'number' || (term instanceof Slot && !term.isTruth)

/**
 * Puts on a tape the formulas that some inputs reach, with both sides of each IF that they decide. The calculation
 * works out all the rest, once. What the tape cannot follow is `unknown`, which is always safe.
 */
export class Recorder {
  readonly tape = new Tape()
  readonly #unknown = this.tape.number(NaN)
  readonly #cells = new Map<Node, Term<Scalar>>()
  readonly #ranges = new Map<string, Given>()
  #moved = 0
  #depth = 0

  constructor(private readonly calculation: Calculation) {}

  /** All inputs come before any other cell. */
  input(node: Node): Slot {
    const slot = this.tape.number(NaN)
    this.#moved |= node.bit
    this.#cells.set(node, slot)
    return slot
  }

  cell(node: Node): Term<Scalar> {
    if (!this.#cells.has(node)) {
      // In the order of their working out, so that a long chain needs no deep stack.
      const { reached } = this.calculation
      const from = reached.length
      this.calculation.settle(node)
      for (const each of [...reached.slice(from), node]) if (!this.#cells.has(each)) this.#record(each)
    }
    return this.#cells.get(node) as Term<Scalar>
  }

  #record(node: Node): void {
    const { cell, failure, given, isInCircle, mask } = node
    // Until it is done, since the other side of an IF may lead back here.
    this.#cells.set(node, this.#unknown)
    if (failure || isInCircle) return
    if (!(mask & this.#moved) || given !== undefined || (cell && !cell.formula))
      return void this.#cells.set(node, node.value as Scalar)
    if (cell?.formula?.kind !== 'plain') return
    const [compiler, depth] = [compilerFor(this.calculation, cell), this.#depth]
    try {
      const syntax = syntaxOf(cell.formula, cell.formula.text)
      const term = this.#value(compiler, this.#operand(compiler, syntax, false, true), false)
      this.#cells.set(node, term instanceof Slot ? term : (firstOf(term) ?? 0))
    } catch {
      // On a side that is not taken. The closures say what is wrong with it, if it ever is.
      this.#depth = depth
    }
  }

  /** What the closures give, unless they fail or read a moving input. */
  #fixed<Result>(compiler: Compiler, run: () => Result): Term<Result> {
    let result: Result
    const { failure, isInCircle, mask } = this.calculation.evaluate(compiler.site.place, () => ((result = run()), 0))
    return failure || isInCircle || mask & this.#moved ? this.#unknown : result!
  }

  #operand(compiler: Compiler, syntax: Argument, asArray: boolean, isLast = false): Term<Operand> {
    if (this.#depth > DEEPEST) return this.#unknown
    this.#depth++
    const term = syntax ? this.#followed(compiler, syntax, asArray, isLast) : null
    this.#depth--
    if (term !== undefined) return term
    const { fixed, number, run } = compiler.operand(syntax, asArray)
    return fixed ?? number ?? this.#fixed(compiler, run)
  }

  /** Undefined for what is left to the closures. */
  #followed(compiler: Compiler, syntax: Syntax, asArray: boolean, isLast: boolean): Term<Operand> | undefined {
    const valueOf = (each: Argument) => this.#value(compiler, this.#operand(compiler, each, asArray), asArray)
    if (isOperation(syntax)) {
      const [a, b] = syntax.arguments.map(valueOf)
      return this.#operate(syntax.operator, a, b, isLast)
    }
    if (syntax.type === 'UnaryExpression' && '+-%'.includes(syntax.operator)) {
      const [{ operator }, a] = [syntax, valueOf(syntax.arguments[0])]
      return operator === '+' ? a : operator === '-' ? this.#operate('-', 0, a) : this.#operate('/', a, 100)
    }
    if (syntax.type !== 'CallExpression') return undefined
    const [name, args] = [calledName(syntax), syntax.arguments]
    if (args.length < 2 || !['IF', 'IFERROR', 'CHOOSE'].includes(name)) return this.#call(compiler, name, args, asArray)

    const test = valueOf(args[0])
    const side = (at: number) => (args[at] ? this.#operand(compiler, args[at], asArray) : at >= args.length ? false : 0)
    if (test instanceof Grid) return undefined
    if (name === 'IFERROR') return isError(test) ? side(1) : test
    if (name === 'CHOOSE') return typeof test === 'number' && args[test] && test > 0 ? side(test) : undefined
    if (!(test instanceof Slot)) {
      const holds = toBoolean(test)
      return isError(holds) ? holds : side(holds ? 1 : 2)
    }
    // As an array, so that a range is not taken for one of its cells.
    const [then, otherwise] = [1, 2].map((at) => this.#slot(this.#value(compiler, side(at), true)))
    return this.tape.step('IF', test, then, otherwise)
  }

  #value(compiler: Compiler, operand: Term<Operand>, asArray: boolean): Term {
    if (!(operand instanceof Reference)) return operand
    const [area, other] = operand.areas
    if (other || (asArray && cellsIn(area) > 1)) return this.#fixed(compiler, () => compiler.valueOf(operand, asArray))
    const place = inLineWith(area, compiler.site.place)
    return place ? this.cell(this.calculation.node(place)) : ERRORS.value
  }

  #slot(term: Term): Slot {
    if (!isNumeric(term)) return this.#unknown
    return term instanceof Slot ? term : this.tape.number(Number.isFinite(term) ? term : NaN)
  }

  #operate(operator: string, a: Term, b: Term, isLast = false): Term {
    const { epoch } = this.calculation.book
    const apply = (isLast ? LAST_OPERATORS : OPERATORS)[operator]
    if (!(a instanceof Slot || b instanceof Slot)) return operate(apply, a, b, epoch)
    if (a instanceof Grid || b instanceof Grid || operator === '&') return this.#unknown
    if (operator in STEPS) {
      const [x, y] = [a, b].map((term) => (term instanceof Slot ? term : this.#slot(toNumber(term, epoch))))
      return this.tape.step((isLast && '+-'.includes(operator) ? `last${operator}` : operator) as '+', x, y)
    }
    if (!isNumeric(a) || !isNumeric(b)) return this.#calling([a, b], ([x, y]) => operate(apply, x!, y!, epoch), true)
    return this.tape.compare(this.#slot(a), this.#slot(b), (order) => apply(order, 0, epoch) === true)
  }

  #call(compiler: Compiler, name: string, args: Argument[], asArray: boolean): Term | undefined {
    const definition = FUNCTIONS[name]
    const parameters = definition && parametersFor(definition, args.length)
    if (!parameters) return undefined
    const operands = args.map((each, at) =>
      this.#operand(compiler, each, asArray || (parameters[at].startsWith('grid') && !NO_ARRAYS.has(name))),
    )
    if ((name === 'MIN' || name === 'MAX') && args.length === 2) {
      const [a, b] = operands.map((operand) => this.#value(compiler, operand, true))
      if (isNumeric(a) && isNumeric(b) && [a, b].some(isMoving))
        return this.tape.step(name, this.#slot(a), this.#slot(b))
    }
    if (/^(?:SUM|AVERAGE)IF$/.test(name) && args[2] && !areAlike(operands[0], operands[2])) return undefined
    const given = parameters.map((parameter, at): Given => {
      if (!args[at] && parameter.endsWith('?')) return undefined
      const operand = operands[at]
      return parameter.startsWith('grid') ? this.#grid(compiler, operand) : this.#value(compiler, operand, asArray)
    })
    if (!given.some(isMoving)) return undefined
    if (given.includes(this.#unknown)) return this.#unknown
    const sum =
      (name === 'SUMIF' && this.#sum(given[2], given.slice(0, 2))) ||
      (name === 'SUMIFS' && this.#sum(given[0], given.slice(1)))
    return sum || this.#calling(given, caller(definition, parameters, this.calculation.book), TRUTHS.test(name))
  }

  #grid(compiler: Compiler, operand: Term<Operand>): Given {
    if (operand instanceof Slot) return new Moving(compiler.gridOf(0), new Map([[0, operand]]))
    if (!(operand instanceof Reference) || operand.areas.length > 1)
      return this.#fixed(compiler, () => compiler.gridOf(operand))
    const key = Object.values(operand.areas[0]).join()
    if (!this.#ranges.has(key)) this.#ranges.set(key, this.#range(compiler, operand.areas[0]))
    return this.#ranges.get(key)
  }

  #range(compiler: Compiler, whole: Area): Given {
    const { calculation } = this
    const from = calculation.reached.length
    const { failure, isInCircle, mask, value } = calculation.evaluate(compiler.site.place, calculation.range(whole))
    if (failure || isInCircle || !(value instanceof Grid)) return this.#unknown
    if (!(mask & this.#moved)) return value
    for (const node of calculation.reached.slice(from)) this.cell(node)
    const slots = new Map<number, Slot>()
    for (let at = 0; at < value.values.length; at++) {
      const [row, column] = [whole.top + Math.floor(at / value.columns), whole.left + (at % value.columns)]
      const term = this.cell(calculation.node({ sheet: whole.sheet, row, column }))
      if (term instanceof Slot) slots.set(at, term)
    }
    return new Moving(value, slots)
  }

  /** Where no condition moves, the cells that meet them are found once. */
  #sum(amounts: Given, conditions: Given[]): Slot | undefined {
    if (!(amounts instanceof Moving) || conditions.some(isMoving)) return undefined
    const { grid, slots } = amounts
    const places = placesMet(grid, conditions as Value[], this.calculation.book.epoch)
    const terms = places?.map((at) => slots.get(at) ?? grid.values[at])
    if (!terms || terms.some(isError)) return undefined
    const [first = this.#slot(0), ...rest] = terms.filter(isNumeric).map((term) => this.#slot(term))
    const sum = rest.reduce((so, slot) => this.tape.step('+', so, slot), first)
    // The closures read the whole range, and refuse where any of it cannot be worked out.
    amounts.whole ??= [...slots.values()].reduce((so, slot) => this.tape.step('MAX', so, slot), this.#slot(0))
    return this.tape.step('IF', amounts.whole, sum, sum)
  }

  #calling(given: Given[], call: (values: (Value | undefined)[]) => Value, isTruth: boolean): Slot {
    const readers = given.map(readerOf)
    return this.tape.call((values) => {
      const args = readers.map((read) => read(values))
      if (args.includes(NaN)) return NaN
      try {
        const result = single(call(args))
        return typeof result === (isTruth ? 'boolean' : 'number') ? Number(result) : NaN
      } catch {
        // The closures will meet it too, and say why.
        return NaN
      }
    }, isTruth)
  }
}

/** Gives an argument as the tape now has it, or NaN. */
function readerOf(given: Given): (values: Float64Array) => Value | undefined {
  if (given instanceof Slot) return (values) => (Number.isNaN(values[given.at]) ? NaN : given.readFrom(values))
  if (!(given instanceof Moving)) return () => given
  const [{ grid }, places, slots] = [given, [...given.slots.keys()], [...given.slots.values()]]
  return (values) => {
    const scalars = grid.values.slice()
    for (let nth = 0; nth < slots.length; nth++) {
      if (Number.isNaN(values[slots[nth].at])) return NaN
      scalars[places[nth]] = slots[nth].readFrom(values)
    }
    return new Grid(grid.rows, grid.columns, scalars, grid.area, grid.isTyped)
  }
}

/** Ranges of one shape. */
const areAlike = (a: Term<Operand>, b: Term<Operand>): boolean =>
  a instanceof Reference &&
  b instanceof Reference &&
  b.areas.length === 1 &&
  [heightOf, widthOf].every((sizeOf) => sizeOf(a.areas[0]) === sizeOf(b.areas[0]))

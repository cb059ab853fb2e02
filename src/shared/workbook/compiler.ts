import type { Params } from '../message'
import { cellsIn, cornerOf, heightOf, widthOf, type DefinedName } from './book'
import type { Calculation, Node } from './calculation'
import { caller, parametersFor, single } from './calls'
import { chain, readFrom, SIGNS, type Source, type Step } from './chain'
import { Failure, type Cause } from './failure'
import { FUNCTIONS } from './functions'
import { LAZY_FORMS } from './lazy-forms'
import { firstOf, LAST_OPERATORS, OPERATORS } from './operators'
import { syntaxOf, type Syntax } from './parse'
import { REFERENCE_FORMS } from './reference-forms'
import { combine, inLineWith, lookUp, MissingLink, Reference, type Operand, type Site } from './references'
import { spillArea } from './spills'
import { ERRORS, ExcelError, Grid, isError, type Area, type Value } from './values'

export interface Compiled {
  run: () => Operand
  /** Its reference, where that is known without running it. */
  fixed?: Reference
  /** It never gives a reference. */
  isValue?: true
  /** The number that it always gives. */
  number?: number
}

/** `null` is an argument left empty. */
export type Argument = Syntax | null | undefined

/** A function that compiles its own arguments. `asArray` is whether a range stands for all its values, or for one. */
export type Form = (compiler: Compiler, args: Argument[], asArray: boolean) => Compiled['run']

const VOLATILE = new Set(['RAND', 'RANDBETWEEN', 'RANDARRAY', 'NOW', 'TODAY'])
/** In a plain formula these take ranges, but work out no arrays for their arguments. */
export const NO_ARRAYS = new Set('SUM AVERAGE MIN MAX COUNT COUNTA PRODUCT AND OR MEDIAN STDEV VAR NPV'.split(' '))
/** Names may stand for names, and each use is compiled. */
const MOST_NAMES = 2000

const constant = (value: Value): Compiled => ({
  run: () => value,
  isValue: true,
  number: typeof value === 'number' ? value : undefined,
})

export const isOperation = (syntax: Syntax): syntax is Extract<Syntax, { type: 'BinaryExpression' }> =>
  syntax.type === 'BinaryExpression' && syntax.operator in OPERATORS

export const calledName = ({ callee }: Extract<Syntax, { type: 'CallExpression' }>): string =>
  (callee.name ?? 'LAMBDA').toUpperCase().replace(/^(?:_XL(?:FN|WS)\.)+/, '')

const stepOf = (operator: string, source: Source, operators = OPERATORS): Step => ({
  sign: SIGNS.indexOf(operator),
  apply: operators[operator],
  source,
})

/** Turns one formula into closures. */
export class Compiler {
  readonly found = {
    /** Every range that the formula names. */
    areas: [] as Area[],
    /** It may read other cells than those. */
    isRoaming: false,
    hasMissingLink: false,
  }
  /** What LET has named, innermost last. */
  readonly locals: [name: string, value: Compiled][] = []
  readonly #openNames = new Set<DefinedName>()
  #names = 0

  constructor(
    readonly calculation: Calculation,
    public site: Site,
    /** The cells that an array formula fills. */
    readonly filled?: Area,
  ) {}

  /** For a reference that is written while the formula runs. */
  afresh(): Compiler {
    return new Compiler(this.calculation, { place: this.site.place, down: 0, across: 0 })
  }

  failing(cause: Cause, params?: Params): () => never {
    const failure = new Failure(cause, this.site.place, params)
    return () => {
      throw failure
    }
  }

  formula(syntax: Syntax | null, asArray: boolean): () => Value {
    if (!syntax) return this.failing('unreadable')
    return isOperation(syntax) ? this.#chain(syntax, asArray, LAST_OPERATORS) : this.value(syntax, asArray)
  }

  /** Reads the cells of a reference. */
  valueOf(operand: Operand, asArray: boolean): Value {
    if (!(operand instanceof Reference)) return operand
    const { calculation } = this
    if (operand.areas.length > 1) return ERRORS.value
    const [area] = operand.areas
    if (asArray && cellsIn(area) > 1) return calculation.readArea(area)
    const place = inLineWith(area, this.site.place)
    if (!place) return ERRORS.value
    calculation.onRead?.(spillArea(place))
    return calculation.read(calculation.node(place))
  }

  value(syntax: Argument, asArray: boolean): () => Value {
    const [{ calculation }, source] = [this, this.#source(syntax, asArray)]
    return typeof source === 'function' ? source : reading(calculation, source)
  }

  #source(syntax: Argument, asArray: boolean): Source {
    const { run, fixed, isValue, number } = this.operand(syntax, asArray)
    if (isValue) return number ?? (run as () => Value)
    if (fixed?.areas.length !== 1) return this.#followed(run, asArray)
    const [{ calculation }, [area]] = [this, fixed.areas]
    if (asArray && cellsIn(area) > 1) return calculation.range(area)
    const place = inLineWith(area, this.site.place)
    return place ? calculation.node(place) : () => ERRORS.value
  }

  /** An IF mostly gives the same reference as last time, whose cell then need not be looked up. */
  #followed(run: Compiled['run'], asArray: boolean): () => Value {
    const { calculation } = this
    let last: Reference | undefined
    let node: Node | undefined
    return () => {
      const operand = run()
      if (typeof operand === 'number') return operand
      if (!(operand instanceof Reference) || calculation.onRead) return this.valueOf(operand, asArray)
      if (operand !== last) {
        const { areas } = (last = operand)
        node = areas.length === 1 && cellsIn(areas[0]) === 1 ? calculation.node(cornerOf(areas[0])) : undefined
      }
      return node ? calculation.read(node) : this.valueOf(operand, asArray)
    }
  }

  gridOf(operand: Operand): Grid {
    if (!(operand instanceof Reference))
      return operand instanceof Grid ? operand : new Grid(1, 1, [operand], undefined, true)
    const grids = operand.areas.map((area) => this.calculation.readArea(area))
    if (grids.length === 1) return grids[0]
    const values = grids.flatMap((grid) => grid.values)
    return new Grid(values.length, 1, values)
  }

  #grid({ run, fixed }: Compiled): () => Grid {
    return fixed?.areas.length === 1 ? this.calculation.range(fixed.areas[0]) : () => this.gridOf(run())
  }

  #numberOrGrid(compiled: Compiled): () => Operand {
    const { run, fixed } = compiled
    if (fixed?.areas.length !== 1) return run
    const [{ calculation }, grid] = [this, this.#grid(compiled)]
    if (cellsIn(fixed.areas[0]) > 1) return grid
    const node = calculation.node(cornerOf(fixed.areas[0]))
    return () => {
      const value = calculation.read(node)
      return typeof value === 'number' ? value : grid()
    }
  }

  #fixed(reference: Reference | ExcelError): Compiled {
    if (isError(reference)) return constant(reference)
    this.found.areas.push(...reference.areas)
    return { run: () => reference, fixed: reference }
  }

  operand(syntax: Argument, asArray: boolean): Compiled {
    if (!syntax) return constant(null)
    switch (syntax.type) {
      case 'Literal':
        return constant(syntax.value)
      case 'ErrorLiteral':
        return constant(ExcelError.of(syntax.value.toUpperCase()))
      case 'ArrayExpression': {
        const rows = syntax.elements.map((row) => row.map((each) => firstOf(this.value(each, false)())))
        return constant(Grid.from(rows.length, rows[0].length, (row, column) => rows[row][column] ?? ERRORS.na))
      }
      case 'ReferenceIdentifier':
        return this.reference(syntax.value)
      case 'UnaryExpression':
        return this.#unary(syntax.operator, syntax.arguments[0], asArray)
      case 'BinaryExpression':
        if (syntax.operator in OPERATORS) return { run: this.#chain(syntax, asArray), isValue: true }
        return this.#binary(syntax.operator, syntax.arguments, asArray)
      case 'LetExpression': {
        const pairs = syntax.declarations.flatMap(({ id, init }): Argument[] => [
          { type: 'ReferenceIdentifier', kind: 'name', value: id.name },
          init,
        ])
        return this.call('LET', [...pairs, syntax.body], asArray)
      }
      case 'CallExpression':
        return this.call(calledName(syntax), syntax.arguments, asArray)
      default:
        return { run: this.failing('unsupported', { what: 'LAMBDA' }) }
    }
  }

  reference(text: string): Compiled {
    const local = this.locals.findLast(([name]) => name === text.toLowerCase())
    if (local) return local[1]
    try {
      const target = lookUp(this.calculation.book, text, this.site)
      return 'defined' in target ? this.#name(target.defined, target.link) : this.#fixed(target)
    } catch (thrown) {
      if (!(thrown instanceof MissingLink)) throw thrown
      this.found.hasMissingLink = true
      return { run: this.failing('missingLink') }
    }
  }

  /** A name's formula is written as if for cell A1, and works on arrays. */
  #name(defined: DefinedName, link?: string): Compiled {
    if (this.#openNames.has(defined)) return { run: this.failing('circular') }
    const syntax = syntaxOf(defined, defined.formula)
    if (!syntax || ++this.#names > MOST_NAMES) return { run: this.failing('unreadable') }
    const { site } = this
    this.#openNames.add(defined)
    this.site = { place: site.place, down: site.place.row, across: site.place.column, link }
    const compiled = this.operand(syntax, true)
    this.site = site
    this.#openNames.delete(defined)
    return compiled
  }

  /** `last` has the operators for the final step. */
  #chain(syntax: Syntax, asArray: boolean, last = OPERATORS): () => Value {
    const rights: [operator: string, right: Syntax][] = []
    let left = syntax
    for (; isOperation(left); left = left.arguments[0]) rights.push([left.operator, left.arguments[1]])
    const first = this.#source(left, asArray)
    const steps = rights
      .reverse()
      .map(([operator, right], at) =>
        stepOf(operator, this.#source(right, asArray), at === rights.length - 1 ? last : OPERATORS),
      )
    return chain(this.calculation, first, steps)
  }

  #unary(operator: string, syntax: Syntax, asArray: boolean): Compiled {
    if (operator === '@' || operator === '#')
      return this.call(operator === '@' ? 'SINGLE' : 'ANCHORARRAY', [syntax], asArray)
    if (operator === '+') return { run: this.value(syntax, asArray), isValue: true }
    const [{ calculation }, source] = [this, this.#source(syntax, asArray)]
    const run =
      operator === '-' ? chain(calculation, 0, [stepOf('-', source)]) : chain(calculation, source, [stepOf('/', 100)])
    return { run, isValue: true }
  }

  #binary(operator: string, sides: Syntax[], asArray: boolean): Compiled {
    const [left, right] = sides.map((each) => this.operand(each, asArray))
    if (left.fixed && right.fixed) return this.#fixed(combine(operator, left.fixed, right.fixed))
    this.found.isRoaming = true
    return {
      run() {
        const [a, b] = [left.run(), right.run()]
        return a instanceof Reference && b instanceof Reference
          ? combine(operator, a, b)
          : ([a, b].find(isError) ?? ERRORS.value)
      },
    }
  }

  /** SUMIF's last range gives only a corner, and takes its shape from the first. */
  #shapedLike(model: Compiled, corner: Compiled): Compiled {
    const shaped = (like: Operand, start: Operand): Operand => {
      if (!(like instanceof Reference && start instanceof Reference)) return start
      const shape = this.calculation.clip(like.areas[0])
      return new Reference([spillArea(cornerOf(start.areas[0]), { rows: heightOf(shape), columns: widthOf(shape) })])
    }
    if (model.fixed && corner.fixed) return this.#fixed(shaped(model.fixed, corner.fixed) as Reference)
    return { run: () => shaped(model.run(), corner.run()) }
  }

  call(name: string, args: Argument[], asArray: boolean): Compiled {
    const form = LAZY_FORMS[name] ?? REFERENCE_FORMS[name]
    if (form) return { run: form(this, args, asArray) }
    const definition = FUNCTIONS[name]
    const parameters = definition && parametersFor(definition, args.length)
    if (VOLATILE.has(name) || !parameters) {
      // Its arguments still count among the cells that feed it.
      for (const each of args) this.operand(each, asArray)
      return {
        run: this.failing(VOLATILE.has(name) ? 'volatile' : definition ? 'unreadable' : 'unsupported', { what: name }),
      }
    }
    const call = caller(definition, parameters, this.calculation.book)
    if (definition.ofTwo && args.length === 2) {
      const [left, right] = args.map((each) => this.#numberOrGrid(this.operand(each, asArray)))
      const { ofTwo } = definition
      const run = () => {
        const a = left()
        const b = right()
        return typeof a === 'number' && typeof b === 'number' ? ofTwo(a, b) : call([this.gridOf(a), this.gridOf(b)])
      }
      return { run, isValue: true }
    }
    const values = parameters.map((parameter, at): (() => Value | undefined) => {
      if (!args[at] && parameter.endsWith('?')) return () => undefined
      if (!parameter.startsWith('grid')) return this.value(args[at], asArray)
      const operand = this.operand(args[at], asArray || !NO_ARRAYS.has(name))
      const isShaped = at === 2 && (name === 'SUMIF' || name === 'AVERAGEIF')
      return this.#grid(isShaped ? this.#shapedLike(this.operand(args[0], true), operand) : operand)
    })
    return calling(call, values, name === 'XLOOKUP')
  }
}

const reading = (calculation: Calculation, source: Source) => () => readFrom(calculation, source)

/** Apart from the compiler, so that the closure does not keep it in memory. */
function calling(call: ReturnType<typeof caller>, values: (() => Value | undefined)[], mayRefer: boolean): Compiled {
  function run(): Operand {
    const result = call(values.map((value) => value()))
    return mayRefer && result instanceof Grid && result.area ? new Reference([result.area]) : single(result)
  }
  return mayRefer ? { run } : { run, isValue: true }
}

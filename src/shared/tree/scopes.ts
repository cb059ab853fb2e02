import { compileFormula, type Formula } from '../formula/compile'
import { readDistribution } from '../formula/distributions/text'
import { normalise } from '../formula/tokens'
import { LIMITS } from '../limits'
import { message, refuse, type Message } from '../message'
import { Cells, isGlobal, UNDEFINED } from './cells'
import { ownLocals, Reuses, type Local } from './expand'
import type { TreeNode, Variable } from './model'
import type { Shape } from './solution'
import { Spread } from './spread'
import { suppliedFormula } from './supplied'
import { YEAR } from './years'

export interface Binding {
  name: string
  variable: Variable | Local
  formula: Formula
  scope: Scope
}

/** The variables in force somewhere in a tree. */
export interface Scope {
  outer?: Scope
  bindings: Map<string, Binding>
  /** The names whose formulas may lead to one of `bindings`, and so may give another value here than outside. */
  affected: Set<string>
  /** The cell of each variable and each field's text that has been worked out here. */
  cells: Map<Binding | string, number>
  /** The same for cash flows' amounts, where `year` has a meaning. */
  amounts?: Map<string, number>
  inner?: Map<readonly Local[], Scope>
}

/** A variable whose inputs are being looked for. */
interface Frame {
  binding: Binding
  scope: Scope
  inputs: number[]
  circle?: string[]
}

const PENDING = -2
export const PLAIN_NUMBER = /^-?\d{1,20}(?:\.\d{1,20})?$/
const MOST_CELLS = 5 * LIMITS.nodes
const MOST_NAMES_LISTED = 10

/** The variable that a name means. In the formula of `reader`, its own name means the variable that it shadows. */
export function lookUp(name: string, from: Scope, reader?: Binding): Binding | undefined {
  let scope: Scope | undefined = name === reader?.name ? (reader.scope.outer ?? reader.scope) : from
  while (scope && !scope.bindings.has(name)) scope = scope.outer
  return scope?.bindings.get(name)
}

/** The outermost scope in which a variable has the value that it has in `from`. Sharing it keeps the work linear. */
function homeOf(binding: Binding, from: Scope): Scope {
  let scope = from
  while (scope.outer && scope !== binding.scope && !scope.affected.has(binding.name)) scope = scope.outer
  return scope
}

/** Turns formulas into cells. A formula is worked out where it is used, under the variables in force there. */
export class Scopes {
  readonly cells = new Cells()
  readonly global: Scope
  /** For each name, the names of the variables that mention it, in any scope so far. */
  private readonly readers = new Map<string, Set<string>>()
  private readonly locals = { variables: new Map<TreeNode, Local[]>(), sets: new Map<TreeNode, Local[]>() }
  /** Each variable's cells by their inputs: it is worked out once for each set of them, on however many paths. */
  private readonly shared = new Map<Variable | Local, Map<string, number>>()
  private readonly constants = new Map<Variable | Local, number>()
  private readonly spreads = new Map<Variable, number>()

  constructor(
    variables: Iterable<Variable>,
    private readonly reuses = new Reuses(new Map()),
  ) {
    this.global = this.open(variables)
  }

  /** The scope of a branch's amounts. */
  along(record: TreeNode, outer: Scope): Scope {
    return record.sets.length === 0 ? outer : this.enter(record, 'sets', outer)
  }

  /** The scope below a record. */
  within(record: TreeNode, outer: Scope): Scope {
    return this.past(record, this.along(record, outer))
  }

  private past(record: TreeNode, ofBranch: Scope): Scope {
    if (record.variables.length === 0 && record.type !== 'reuse') return ofBranch
    return this.enter(record, 'variables', ofBranch)
  }

  /** Visits each place, parents first, with the scopes of its branch's amounts, its node, and its probability. */
  walk(
    { size, branch, parent }: Shape,
    visit: (index: number, ofBranch: Scope, ofNode: Scope, above: Scope) => void,
  ): void {
    const below = Array<Scope>(size)
    for (let index = 0; index < size; index++) {
      const outer = index === 0 ? this.global : below[parent[index]]
      const ofBranch = this.along(branch[index], outer)
      visit(index, ofBranch, (below[index] = this.past(branch[index], ofBranch)), outer)
    }
  }

  /** A record that is reused under the same variables gets the same scope, and so the same cells. */
  private enter(record: TreeNode, field: Local['field'], outer: Scope): Scope {
    let locals = this.locals[field].get(record)
    if (!locals) {
      locals = field === 'sets' ? ownLocals(record, field) : this.reuses.localsOf(record)
      this.locals[field].set(record, locals)
    }
    if (locals.length === 0) return outer
    const scope = (outer.inner ??= new Map()).get(locals) ?? this.open(locals, outer)
    outer.inner.set(locals, scope)
    return scope
  }

  private open(variables: Iterable<Variable | Local>, outer?: Scope): Scope {
    const scope: Scope = { outer, bindings: new Map(), affected: new Set(), cells: new Map() }
    for (const variable of variables) {
      const name = normalise(variable.name)
      const formula = suppliedFormula(variable) ?? compileFormula(variable.value)
      scope.bindings.set(name, { name, variable, formula, scope })
      for (const { name: read } of formula.names) {
        if (read !== name) this.readers.set(read, (this.readers.get(read) ?? new Set<string>()).add(name))
      }
    }
    // A set's loop also visits what is added on the way.
    for (const names of outer ? [scope.bindings.keys(), scope.affected] : []) {
      for (const name of names) for (const reader of this.readers.get(name) ?? []) scope.affected.add(reader)
    }
    return scope
  }

  /** The cell that holds the value of a field's text. */
  cellOf(text: string, scope: Scope, hasYear = false): number {
    if (PLAIN_NUMBER.test(text)) return this.cells.constant(Number(text))
    const known = hasYear ? (scope.amounts ??= new Map<string, number>()) : scope.cells
    let cell = known.get(text)
    if (cell === undefined) {
      const formula = compileFormula(text)
      const inputs = formula.names.map((named) => this.inputOf(named, scope, hasYear))
      known.set(text, (cell = this.cells.calculated(formula, inputs)))
    }
    return cell
  }

  private inputOf({ name, isSpread }: Formula['names'][number], scope: Scope, hasYear = false): number {
    if (isSpread) return this.spreadOf(name)
    const binding = lookUp(name, scope)
    if (binding) return this.resolve(binding, homeOf(binding, scope))
    return hasYear && name === YEAR ? this.cells.year : UNDEFINED
  }

  private broken(why: Message): number {
    return this.cells.broken({ message: why, start: 0, end: 0 })
  }

  private circleThrough(name: string): number {
    return this.broken(message('tree.circularVariables', { count: 1, names: [name] }))
  }

  /** The cell of a variable's distribution. It never reads the variable's own cell, so no draw of that moves it. */
  private spreadOf(name: string): number {
    const binding = this.global.bindings.get(name)
    const variable = binding?.variable
    if (!binding || !isGlobal(variable) || !variable.distribution.trim())
      return this.broken(message('estimate.noDistribution', { name }))
    let cell = this.spreads.get(variable)
    if (cell === undefined) {
      this.spreads.set(variable, PENDING)
      this.spreads.set(variable, (cell = this.newSpread(variable, binding)))
    }
    return cell === PENDING ? this.circleThrough(name) : cell
  }

  private newSpread(variable: Variable, own: Binding): number {
    const wrong = (why: Message) => this.broken(message('analysis.inDistribution', { name: variable.name, why }))
    const read = readDistribution(variable.distribution)
    if ('key' in read) return wrong(read)
    const cellFor = (formula: Formula): number =>
      this.cells.calculated(
        formula,
        formula.names.map((named) =>
          named.name === own.name && !named.isSpread && formula !== own.formula
            ? cellFor(own.formula)
            : this.inputOf(named, this.global),
        ),
      )
    const inputs = read.texts.map((text) => cellFor(compileFormula(text)))
    const drawn = this.cells.behind(inputs).find((each) => isGlobal(each.variable) && each.variable.distribution.trim())
    if (drawn?.variable) return wrong(message('analysis.hangsOnDraw', { name: drawn.variable.name }))
    const spread = new Spread(variable, read.family, read.texts)
    const cell = this.cells.calculated(spread, inputs)
    this.cells.spreads.set(cell, spread)
    return cell
  }

  /** Depth first with its own stack, since a chain of variables may be of any length. */
  private resolve(wanted: Binding, home: Scope): number {
    const stack: Frame[] = []
    const visit = (binding: Binding, scope: Scope): number | undefined => {
      const cell = scope.cells.get(binding)
      if (cell === PENDING) {
        const members = stack.slice(stack.findLastIndex((frame) => frame.binding === binding && frame.scope === scope))
        const circle = members.slice(0, MOST_NAMES_LISTED).map((frame) => frame.binding.name)
        for (const frame of members) frame.circle ??= circle
      } else if (cell === undefined) {
        scope.cells.set(binding, PENDING)
        stack.push({ binding, scope, inputs: [] })
      }
      return cell
    }

    // Only a distribution's parameter asks for a variable while that is being worked out.
    if (home.cells.get(wanted) === PENDING) return this.circleThrough(wanted.name)
    let cell = visit(wanted, home) ?? PENDING
    while (stack.length > 0) {
      const frame = stack[stack.length - 1]
      const { binding, scope, inputs, circle } = frame
      const named = binding.formula.names.at(inputs.length)
      if (circle || !named) {
        scope.cells.set(binding, (cell = this.finish(frame)))
        stack.pop()
        continue
      }
      const next = lookUp(named.name, scope, binding)
      const input = named.isSpread ? this.spreadOf(named.name) : next ? visit(next, homeOf(next, scope)) : UNDEFINED
      if (input !== undefined) inputs.push(input)
    }
    return cell
  }

  private finish({ binding: { formula, variable }, inputs, circle }: Frame): number {
    if (this.cells.count > MOST_CELLS) refuse('tree.tooManyFormulas', { limit: MOST_CELLS })
    if (!circle) {
      if (inputs.length === 0) {
        const cell = this.constants.get(variable) ?? this.cells.calculated(formula, inputs, variable)
        this.constants.set(variable, cell)
        return cell
      }
      const known = this.shared.get(variable) ?? new Map<string, number>()
      const key = inputs.join()
      const cell = known.get(key) ?? this.cells.calculated(formula, inputs, variable)
      this.shared.set(variable, known.set(key, cell))
      return cell
    }
    const why = message('tree.circularVariables', { count: circle.length, names: circle })
    return this.cells.broken({ message: why, start: 0, end: variable.value.length, variable })
  }
}

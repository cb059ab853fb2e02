import { compileFormula } from '../formula/compile'
import { message, type Message } from '../message'
import { isGlobal } from '../tree/cells'
import { BLANK, isRemainder, type Link, type LinkProvider, type Timing } from '../tree/compile'
import type { Path, Role } from '../tree/fields'
import type { MeasureCells } from '../tree/measure-cells'
import { newNode, type Amounts, type Measure, type TreeNode } from '../tree/model'
import type { MoneyCells } from '../tree/money'
import type { Scope, Scopes } from '../tree/scopes'
import type { Problem } from '../tree/solution'
import { labelOf } from '../tree/variable-label'
import { nodeName, stateName, UNKNOWN, type Line, type States, type Structure } from './structure'
import { isOutOfRange, Workings } from './workings'

/** A field of the diagram that holds a formula. */
export interface Entry {
  /** Its node's number, or −1 for the tree's payoff formula. */
  at: number
  path: Path
  text: string
  role: Role
  label: Message
  /** Where it is an amount of one. */
  measure?: Measure
  /** One for each way that the values which it reads are set. */
  cells: number[]
}

export type Counted = Entry & { measure: Measure }

/** A row of probabilities, under one way that the values which it reads are set. */
export interface Chances {
  at: number
  line: Line
  entries: Entry[]
  /** As typed, and as the tree reads them once the row has been checked. */
  typed: number[]
  chances: number[]
  total: number
  link?: { link: Link | Message; cells: number[] }
}

const MOST_MISSING = 20

/** Turns what was typed in a diagram into cells, and says what is wrong with it. */
export class Tables {
  readonly workings: Workings
  readonly entries = new Map<string, Entry>()
  readonly rows: Chances[] = []
  /** By node and state, the record that stands for the branch. */
  readonly records: TreeNode[][]
  private readonly missing: Map<string, Problem>[]
  private readonly known = new Map<Entry, Map<Scope, number>>()
  private readonly byLine = new Map<Line, Map<Scope, Chances>>()
  private readonly byParents: Map<number, Chances | undefined>[]

  constructor(
    private readonly structure: Structure,
    private readonly scopes: Scopes,
    private readonly money: MoneyCells,
    private readonly units: MeasureCells,
    private readonly provider?: LinkProvider,
  ) {
    this.workings = new Workings(scopes.cells)
    this.missing = structure.nodes.map(() => new Map())
    this.byParents = structure.nodes.map(() => new Map())
    this.records = structure.nodes.map(({ branches }) =>
      branches.map(({ id, name, note, sets }) => newNode({ id, branch: name, branchNote: note, sets })),
    )
    for (const [at, { type }] of structure.nodes.entries())
      if (type === 'chance') this.cover(at, structure.nothingKnown())
  }

  /** Visits each case that a node's table tells apart, even if the tree will not need the node. */
  private cover(at: number, states: States): void {
    const { structure } = this
    if (this.missing[at].size >= MOST_MISSING) return
    const occurs = structure.occurs(at, states)
    const found = occurs === true ? structure.lineOf(at, states) : occurs
    if (found === false) return
    if (!Array.isArray(found)) return void this.rowOf(at, found, states)
    let [node] = found
    let happens = structure.occurs(node, states)
    while (Array.isArray(happens)) happens = structure.occurs((node = happens[0]), states)
    for (const state of happens ? structure.nodes[node].branches.keys() : [structure.absent(node)])
      this.cover(at, states.with(node, state))
  }

  private scopeOf(setters: readonly number[], states: States): Scope {
    let scope = this.scopes.global
    for (const node of setters) {
      const record = this.records[node][states[node]]
      if (record) scope = this.scopes.along(record, scope)
    }
    return scope
  }

  entry(at: number, path: Path, text: string, role: Role, label: Message): Entry {
    const key = [at, ...path].join(' ')
    const entry = this.entries.get(key) ?? { at, path, text, role, label, cells: [] }
    this.entries.set(key, entry)
    return entry
  }

  /** An entry for each amount of the list at `path`. */
  amountsOf(at: number, path: Path, amounts: Amounts, label: (name: string) => Message): Counted[] {
    return amounts.flatMap(({ measure: id, amount }, item) => {
      const measure = this.units.get(id)
      if (!measure || !amount.trim()) return []
      return Object.assign(this.entry(at, [...path, item, 'amount'], amount, 'number', label(measure.name)), {
        measure,
      })
    })
  }

  /** The nodes that set what the entry reads must be known. */
  cellOf(entry: Entry, states: States): number {
    const { scopes, money, structure } = this
    const { text, role, path } = entry
    if (role !== 'probability' && !text.trim()) return BLANK
    const scope = this.scopeOf(structure.setters.behind(text), states)
    const known = this.known.get(entry) ?? new Map<Scope, number>()
    let cell = known.get(scope)
    if (cell !== undefined) return cell
    const asFormula = () => scopes.cellOf(text, scope, role === 'money' && path.includes('cashflows'))
    if (!text.trim()) cell = scopes.cells.broken({ message: message('tree.noProbability'), start: 0, end: 0 })
    else if (entry.measure) cell = this.units.cellOf(entry.measure.id, text, scope)
    else cell = role === 'money' ? money.cellOf(text, asFormula) : asFormula()
    const isNumber = Number.isFinite(scopes.cells.values[cell]) && compileFormula(text).names.length === 0
    if (isNumber || role === 'probability') cell = this.workings.variable(cell)
    this.known.set(entry, known.set(scope, cell))
    entry.cells.push(cell)
    return cell
  }

  /** A branch's cash flows, with an entry for each formula. */
  flowsOf(at: number, state: number): (states: States) => Timing['cashflows'] {
    const node = this.structure.nodes[at]
    const place = message('influence.is', { node: nodeName(node), state: stateName(node, state) })
    const flows = node.branches[state].cashflows.map((flow, item) => {
      const name = flow.name?.trim()
      const label = name
        ? message('analysis.namedFlowOf', { place, name })
        : message('analysis.cashFlowOf', { place, year: flow.from })
      const entry = (text: string, role: Role, told: Message, ...path: Path) =>
        this.entry(at, ['branches', state, 'cashflows', item, ...path], text, role, told)
      const first = flow.to.trim() || flow.amounts ? 'firstYearOf' : 'yearOf'
      return {
        amount: entry(flow.amount, 'money', label, 'amount'),
        from: entry(flow.from, 'years', message(`analysis.${first}`, { flow: label }), 'from'),
        to: entry(flow.to, 'years', message('analysis.lastYearOf', { flow: label }), 'to'),
        amounts: (flow.amounts ?? []).map((text, nth) =>
          entry(text, 'money', message('influence.nthAmount', { flow: label, nth: nth + 1 }), 'amounts', nth),
        ),
      }
    })
    return (states) =>
      flows.map(({ amount, from, to, amounts }) => ({
        amount: this.cellOf(amount, states),
        from: this.cellOf(from, states),
        to: this.cellOf(to, states),
        amounts: amounts.map((entry) => this.cellOf(entry, states)),
      }))
  }

  /** Notes that no row applies, and gives a cell with no value. */
  lacking(at: number, states: States): number {
    const { structure } = this
    const named = new Set(structure.lines[at].flatMap(({ when }) => when.map(([node]) => node)))
    const when = [...named].flatMap((node): Line['when'] => (states[node] === UNKNOWN ? [] : [[node, states[node]]]))
    const why = message(when.length > 0 ? 'influence.noRow' : 'influence.noRows', { when: structure.combination(when) })
    if (this.missing[at].size < MOST_MISSING) this.missing[at].set(when.join(), structure.problem(at, why, ['table']))
    return this.scopes.cells.constant(NaN)
  }

  /** Undefined where the node does not occur. All its parents must be known. */
  chancesOf(at: number, states: States): Chances | undefined {
    const { structure } = this
    let key = 0
    for (const node of structure.parents[at]) key = key * (structure.absent(node) + 1) + states[node]
    const known = this.byParents[at]
    const row = known.get(key)
    if (row || known.has(key)) return row
    const found = structure.occurs(at, states)
      ? this.rowOf(at, structure.lineOf(at, states) as Line | null, states)
      : undefined
    if (Number.isSafeInteger(key)) known.set(key, found)
    return found
  }

  private rowOf(at: number, line: Line | null, states: States): Chances {
    if (!line) {
      const total = this.lacking(at, states)
      const chances = this.structure.nodes[at].branches.map(() => total)
      return { at, line: { row: -1, when: [], setters: [] }, entries: [], typed: chances, chances, total }
    }
    const scope = this.scopeOf(line.setters, states)
    const known = this.byLine.get(line) ?? new Map<Scope, Chances>()
    let row = known.get(scope)
    if (!row) {
      row = line.row < 0 && this.structure.nodes[at].from ? this.linked(at, line, scope) : this.typed(at, line, states)
      this.byLine.set(line, known.set(scope, row))
      this.rows.push(row)
    }
    return row
  }

  private typed(at: number, line: Line, states: States): Chances {
    const { structure, workings } = this
    const node = structure.nodes[at]
    const entries = node.branches.map(({ p }, state) => {
      const chance = message('analysis.chanceIn', { event: nodeName(node), state: stateName(node, state) })
      if (line.row < 0) return this.entry(at, ['branches', state, 'p'], p, 'probability', chance)
      const path = ['table', line.row, 'p', state]
      return this.entry(at, path, node.table[line.row].p[state] ?? '', 'probability', this.inRow(at, line, chance))
    })
    const given = entries.map((entry) => (isRemainder(entry.text) ? undefined : this.cellOf(entry, states)))
    const cells = given.filter((cell) => cell !== undefined)
    const typed = given.map((cell) => cell ?? workings.remainder(cells, given.length - cells.length))
    return { at, line, entries, typed, ...workings.checked(typed) }
  }

  /** A label, with the row that it belongs to. */
  inRow(at: number, { when }: Line, label: Message): Message {
    if (when.length > 0) return message('influence.given', { node: label, when: this.structure.combination(when) })
    return this.structure.lines[at].length > 1 ? message('influence.otherwise', { label }) : label
  }

  private linked(at: number, line: Line, scope: Scope): Chances {
    const { scopes } = this
    const { id, name, from } = this.structure.nodes[at]
    const link =
      this.provider?.(newNode({ id, type: 'chance', name, from }), this.records[at]) ?? message('tree.noClassifier')
    const cells = 'key' in link ? [] : link.formulas.map((text) => scopes.cellOf(text, scope))
    const chances = this.records[at].map((_, state) =>
      scopes.cells.volatile(
        {
          names: [],
          evaluate(context) {
            const values = cells.map((_cell, slot) => context.read(slot))
            if (values.some(Number.isNaN)) return NaN
            const found = 'key' in link ? link : link.probabilities(values)
            if (!('key' in found)) return found[state]
            context.fail({ message: found, start: 0, end: 0 })
            return NaN
          },
        },
        cells,
      ),
    )
    return { at, line, entries: [], typed: chances, chances, total: chances[0], link: { link, cells } }
  }

  /** As of the last run. */
  problems(): Problem[] {
    const { structure } = this
    const { values, faults } = this.scopes.cells
    const found = this.missing.flatMap((each) => [...each.values()])
    const add = (at: number, why: Message, path: Path, where: Message, more?: Partial<Problem>) =>
      found.push({
        ...structure.problem(Math.max(at, 0), why, path, where),
        ...(at < 0 && {
          place: {
            tree: structure.tree.id,
            ...(path[0] === 'endMeasures' ? { field: path[0], item: Number(path[1]) } : { field: 'endPayoff' }),
          },
        }),
        ...more,
      })
    const report = (cell: number, at: number, path: Path, where: Message) => {
      const fault = Number.isNaN(values[cell]) && faults.get(this.workings.typed.get(cell) ?? cell)
      if (!fault) return
      const { message: why, variable, start, end } = fault
      const span = end > start ? { start, end } : undefined
      if (!variable) return add(at, why, path, where, { span })
      const inVariable = message('tree.inVariable', { name: labelOf(variable), where })
      if (isGlobal(variable)) return add(at, why, path, inVariable, { span, place: { variable: variable.id } })
      const setter = this.records.findIndex((records) => records.includes(variable.node))
      add(
        setter,
        why,
        ['branches', this.records[setter].indexOf(variable.node), 'sets', variable.item, 'value'],
        inVariable,
        { span },
      )
    }
    for (const { at, path, role, label, cells } of this.entries.values()) {
      for (const cell of cells) {
        const value = values[cell]
        if (role === 'probability' && isOutOfRange(value)) add(at, message('tree.outOfRange', { value }), path, label)
        report(cell, at, path, label)
      }
    }
    for (const { at, line, typed, total, link } of this.rows) {
      const where = this.inRow(at, line, structure.at(at))
      if (link) for (const cell of [...link.cells, total]) report(cell, at, ['from'], where)
      else if (typed.every((cell) => !Number.isNaN(values[cell]) && !isOutOfRange(values[cell])))
        report(total, at, line.row < 0 ? ['branches'] : ['table', line.row], where)
      if (!link || 'key' in link.link || Number.isNaN(values[total])) continue
      for (const why of link.link.warnings(link.cells.map((cell) => values[cell])))
        add(at, why, ['from'], where, { severity: 'warning' })
    }
    return found
  }
}

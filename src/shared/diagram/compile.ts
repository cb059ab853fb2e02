import type { Id } from '../id'
import { LIMITS } from '../limits'
import { message, refuse } from '../message'
import {
  BLANK,
  compileTree,
  KIND,
  type CompiledTree,
  type Measured,
  type Origin,
  type Timing,
  type TreeSource,
} from '../tree/compile'
import { shapeOf } from '../tree/expand'
import { MeasureCells } from '../tree/measure-cells'
import { newNode, type TreeNode } from '../tree/model'
import { Scopes } from '../tree/scopes'
import type { Problem } from '../tree/solution'
import { Beliefs, NO_BELIEF, type Belief, type Outcome } from './beliefs'
import { Course, ENDING } from './course'
import { nodeName, stateName, Structure, UNKNOWN, type Line, type States } from './structure'
import { Tables, type Chances, type Counted, type Entry } from './tables'

/** A place of the tree, and where in the diagram it comes from. */
export interface Place {
  record: TreeNode
  /** The diagram's node that stands here, or −1 at an end. */
  at: number
  /** The parent's branch that leads here. */
  state: number
  /** Where the node's probabilities are a row as typed. */
  row?: Chances
  probability: number
  payoff: number
  /** The amounts that `payoff` adds up. */
  paid: Entry[]
  ending: number
  /** The amounts of measures, and the entries of those that are not the tree's own. */
  measured?: Measured[]
  counted?: Counted[]
  timing?: Timing
  /** The node and the branch of each cash flow. */
  flows?: [at: number, state: number, item: number][]
  children: Place[]
}

interface Amounts {
  payoff: Entry
  /** `paid` for all the places that pay nothing else. */
  alone: Entry[]
  counted: Counted[]
  flows?: ReturnType<Tables['flowsOf']>
}

const LONGEST_ID = 40

/** A place is named by the branches on the way to it, so that a decision chosen for study outlasts other edits. */
export const isPlaceId = (id: string): boolean => /^at(?:-n?\d+)+$/.test(id) && id.length <= LONGEST_ID

const NONE: never[] = []
/** By state, what its branch adds to an id. */
const STEPS: string[] = []
/** Stands on the branch for a node that did not occur, where that is seen. */
const ABSENT = '—'

/** Spelt out, since a spread takes several times the time and the memory, and there is one for each place. */
const recordFor = ({ branch, branchNote, sets }: TreeNode, id: Id, parent: Id, p: string): TreeNode => ({
  id,
  parent,
  children: NONE,
  type: 'end',
  name: '',
  note: '',
  event: '',
  reuse: null,
  variables: NONE,
  from: null,
  cases: null,
  folded: false,
  branch,
  branchNote,
  p,
  payoff: '',
  cashflows: NONE,
  delay: '',
  measures: NONE,
  sets,
})

/** One amount for each measure, of entries that may repeat one. */
export const summed = (counted: readonly Counted[], write: (all: Entry[]) => string): TreeNode['measures'] =>
  [...Map.groupBy(counted, ({ measure }) => measure.id)].map(([measure, all]) => ({ measure, amount: write(all) }))

/** A diagram written out as its tree. */
export class Unfolded implements Origin {
  readonly structure: Structure
  readonly course: Course
  readonly tables: Tables
  readonly places: Place[]
  readonly compiled: CompiledTree
  private readonly beliefs: Beliefs
  private readonly amounts = new Map<object, Amounts>()
  private size = 1
  private named = 0

  /** With `foreseen`, that node is seen before all else. */
  constructor(
    readonly source: TreeSource,
    foreseen?: number,
  ) {
    const { tree, link } = source
    const variables = [...source.variables]
    this.source = { ...source, variables }
    const structure = (this.structure = new Structure(tree, variables))
    this.course = new Course(structure, foreseen === undefined ? undefined : [foreseen, ...structure.sequence])
    this.course.checkSize()

    const root = this.newPlace(newNode({ id: tree.root }), UNKNOWN, BLANK)
    const scopes = new Scopes(variables)
    const nodes = new Map([[tree.root, root.record]])
    const bare = compileTree(
      { tree: { ...tree, endPayoff: '', endMeasures: [] }, nodes, variables, measures: source.measures },
      scopes,
    )
    const units = new MeasureCells(scopes, source.measures ?? [])
    const tables = (this.tables = new Tables(structure, scopes, bare.money, units, link))
    const { workings } = tables
    this.beliefs = new Beliefs(
      structure,
      {
        one: workings.one,
        row: (node, states) => tables.chancesOf(node, states)?.chances,
        dot: (pairs) => workings.dot(pairs),
        sum: (terms) => workings.sum(terms),
        share: (part, whole, among) => workings.share(part, whole, among),
      },
      this.course.shown,
    )
    this.grow(root, structure.nothingKnown(), () => NO_BELIEF, this.course.payers)
    bare.money.checkVariables()
    this.places = Array<Place>(this.size).fill(root)
    const hasLocals = structure.nodes.some(({ branches }) => branches.some(({ sets }) => sets.length > 0))
    this.compiled = { ...bare, tree, hasLocals, origin: this, ...units.finish(), ...this.layOut() }
  }

  private newPlace(record: TreeNode, state: number, probability: number): Place {
    return {
      record,
      at: -1,
      state,
      row: undefined,
      probability,
      payoff: BLANK,
      paid: NONE,
      ending: BLANK,
      children: NONE,
    }
  }

  /** `states` is as it was when this returns. */
  private grow(place: Place, states: States, belief: () => Belief, before: readonly number[]): void {
    const { structure, course, beliefs } = this
    // A root has no branch to carry an amount, unless it is the whole tree.
    const unpaid = place.record.parent === null ? before : this.payAll(place, states, before)
    const at = course.next(states, unpaid)
    if (at === undefined) return this.finish(place, states, unpaid)

    const known = belief()
    const isChance = structure.nodes[at].type === 'chance'
    const outcomes = isChance ? beliefs.outcomes(at, states, known) : this.alternatives(at, states, known)
    if (outcomes[0].state === structure.absent(at)) {
      states[at] = outcomes[0].state
      this.grow(place, states, outcomes[0].after, unpaid)
    } else {
      place.row = isChance && beliefs.isDirect(at, states, known) ? this.tables.chancesOf(at, states) : undefined
      this.open(place, at, outcomes.length)
      for (let nth = 0; nth < outcomes.length; nth++) {
        states[at] = outcomes[nth].state
        this.grow(this.addChild(place, nth, outcomes[nth]), states, outcomes[nth].after, unpaid)
      }
    }
    states[at] = UNKNOWN
  }

  private alternatives(at: number, states: States, known: Belief): Outcome[] {
    const { structure } = this
    const after = () => known
    if (!structure.occurs(at, states)) return [{ state: structure.absent(at), p: BLANK, after }]
    return structure.nodes[at].branches.map((_, state) => ({ state, p: BLANK, after }))
  }

  /** Puts a node at a place, with room for its branches. */
  private open(place: Place, at: number, count: number): void {
    if ((this.size += count) > LIMITS.nodes) refuse('influence.pastLimit', { limit: LIMITS.nodes })
    const [{ record }, node] = [place, this.structure.nodes[at]]
    place.at = at
    place.children = Array<Place>(count)
    record.type = node.type as TreeNode['type']
    record.name = node.name
    record.note = node.note
    record.children = Array<Id>(count)
  }

  private addChild({ record, at, row, children }: Place, nth: number, { state, p }: Outcome): Place {
    const template = this.tables.records[at][state] ?? newNode({ branch: ABSENT })
    const way = (record.parent === null ? 'at' : record.id) + (STEPS[state] ??= `-${state}`)
    const id = (record.children[nth] = way.length > LONGEST_ID ? `at-n${this.named++}` : way)
    return (children[nth] = this.newPlace(
      recordFor(template, id, record.id, row?.entries[state]?.text ?? ''),
      state,
      p,
    ))
  }

  /** Gives the payers that still wait: at most places, the same list. */
  private payAll(place: Place, states: States, payers: readonly number[]): readonly number[] {
    let unpaid: number[] | undefined
    for (let nth = 0; nth < payers.length; nth++) {
      if (payers[nth] === ENDING || !this.pay(place, payers[nth], states)) unpaid?.push(payers[nth])
      else unpaid ??= payers.slice(0, nth)
    }
    return unpaid ?? payers
  }

  private finish(place: Place, states: States, unpaid: readonly number[]): void {
    const { tables, structure } = this
    for (const payer of unpaid) if (payer !== ENDING) this.pay(place, payer, states)
    if (unpaid.includes(ENDING)) {
      const entry = tables.entry(ENDING, ['endPayoff'], structure.tree.endPayoff, 'money', message('tree.endPayoff'))
      place.ending = tables.cellOf(entry, states)
      const label = (name: string) => message('measure.atEveryEnd', { name })
      this.count(
        place,
        tables.amountsOf(ENDING, ['endMeasures'], structure.tree.endMeasures, label),
        'endMeasures',
        states,
      )
    }
    if (place.record.parent !== null || place.payoff === BLANK) return
    place.ending = tables.workings.sum([place.payoff, place.ending].filter((cell) => cell !== BLANK))
    place.payoff = BLANK
  }

  /** Puts a node's amounts on the branch that leads to a place. False while they are not yet known. */
  private pay(place: Place, at: number, states: States): boolean {
    const { tables } = this
    const due = this.course.dueOf(at, states)
    if (Array.isArray(due)) return false
    if (due === false) return true
    if (due === null) return this.add(place, tables.lacking(at, states)) >= 0
    const { record } = place
    const { payoff, alone, counted, flows } = this.amountsOf(at, due === true ? states[at] : due)
    const cell = tables.cellOf(payoff, states)
    if (cell !== BLANK) {
      this.add(place, cell)
      place.paid = place.paid.length === 0 ? alone : [...place.paid, payoff]
      record.payoff = place.paid.length === 1 ? payoff.text : place.paid.map(({ text }) => `(${text})`).join(' + ')
    }
    if (counted.length > 0) {
      this.count(place, counted, 'measures', states)
      place.counted = [...(place.counted ?? []), ...counted]
      record.measures = summed(place.counted, (all) =>
        all.length === 1 ? all[0].text : all.map(({ text }) => `(${text})`).join(' + '),
      )
    }
    if (flows) {
      const { cashflows } = this.structure.nodes[at].branches[states[at]]
      record.cashflows = [...record.cashflows, ...cashflows]
      place.flows = [
        ...(place.flows ?? []),
        ...cashflows.map((_, item): [number, number, number] => [at, states[at], item]),
      ]
      place.timing = { delay: BLANK, cashflows: [...(place.timing?.cashflows ?? []), ...flows(states)] }
    }
    return true
  }

  private count(place: Place, entries: Counted[], field: Measured['field'], states: States): void {
    for (const entry of entries) {
      const cell = this.tables.cellOf(entry, states)
      place.measured ??= []
      place.measured.push({ measure: entry.measure.id, cell, field, item: Number(entry.path.at(-2)) })
    }
  }

  private add(place: Place, cell: number): number {
    return (place.payoff = place.payoff === BLANK ? cell : this.tables.workings.sum([place.payoff, cell]))
  }

  private amountsOf(at: number, part: number | Line) {
    const { tables } = this
    const node = this.structure.nodes[at]
    const owner = typeof part === 'number' ? node.branches[part] : node.table[part.row]
    let found = this.amounts.get(typeof part === 'number' ? tables.records[at][part] : part)
    if (found) return found
    if (typeof part === 'number') {
      const place = message('influence.is', { node: nodeName(node), state: stateName(node, part) })
      const label = message('analysis.payoffOf', { place })
      const payoff = tables.entry(at, ['branches', part, 'payoff'], owner.payoff, 'money', label)
      found = {
        payoff,
        alone: [payoff],
        counted: tables.amountsOf(at, ['branches', part, 'measures'], owner.measures, (name) =>
          message('measure.amountOf', { name, place }),
        ),
        flows: node.branches[part].cashflows.length > 0 ? tables.flowsOf(at, part) : undefined,
      }
    } else {
      const label = tables.inRow(at, part, this.structure.describe(at))
      const payoff = tables.entry(at, ['table', part.row, 'payoff'], owner.payoff, 'money', label)
      found = {
        payoff,
        alone: [payoff],
        counted: tables.amountsOf(at, ['table', part.row, 'measures'], owner.measures, (name) =>
          message('measure.amountOf', { name, place: label }),
        ),
      }
    }
    this.amounts.set(typeof part === 'number' ? tables.records[at][part] : part, found)
    return found
  }

  private layOut() {
    const { places, size } = this
    const parent = Array<number>(size).fill(-1)
    const records = Array<TreeNode>(size)
    const byPlace = {
      kind: new Uint8Array(size),
      probabilityCell: new Int32Array(size),
      payoffCell: new Int32Array(size),
      endCell: new Int32Array(size),
      timing: Array<Timing | undefined>(size).fill(undefined),
      measured: new Map() as CompiledTree['measured'],
      links: new Map() as CompiledTree['links'],
    }
    for (let index = 0, laid = 1; index < size; index++) {
      const { record, at, row, probability, payoff, ending, measured, timing, children } = places[index]
      records[index] = record
      byPlace.kind[index] = at < 0 ? KIND.end : record.type === 'chance' ? KIND.chance : KIND.decision
      byPlace.probabilityCell[index] = probability
      byPlace.payoffCell[index] = payoff
      byPlace.endCell[index] = ending
      if (timing) byPlace.timing[index] = timing
      if (measured) byPlace.measured.set(index, measured)
      // Only a node that is nowhere revised is linked as a tree's node is.
      if (row?.link && !this.beliefs.revised.has(at)) {
        byPlace.links.set(index, row.link)
        record.from = this.structure.nodes[at].from
      }
      for (let nth = 0; nth < children.length; nth++) {
        parent[laid] = index
        places[laid++] = children[nth]
      }
    }
    return { ...byPlace, shape: shapeOf(records, records, parent, []) }
  }

  problems(ofTree: Problem[]): Problem[] {
    const { structure, places, compiled } = this
    const moved = ofTree.flatMap((problem): Problem[] => {
      const { place } = problem
      if (!('node' in place)) return [problem]
      if (place.field === 'from') return []
      const flow =
        place.field === 'cashflows' && places[compiled.shape.indexOf(place.node) ?? 0].flows?.[place.item ?? 0]
      if (!flow) return [{ ...problem, place: { tree: structure.tree.id } }]
      const [at, state, item] = flow
      const where = structure.at(at, [[at, state]])
      return [structure.problem(at, problem.cause ?? problem.message, ['branches', state, 'cashflows', item], where)]
    })
    const keyOf = ({ place, cause }: Problem) =>
      JSON.stringify([place, cause?.key === 'influence.noRow' || cause?.key.startsWith('bayes') ? cause : cause?.key])
    return [...Map.groupBy([...this.tables.problems(), ...moved], keyOf).values()].map(([first]) => first)
  }
}

/** The diagram that a compiled tree stands for, if any. */
export const diagramOf = ({ origin }: CompiledTree): Unfolded | undefined =>
  origin instanceof Unfolded ? origin : undefined

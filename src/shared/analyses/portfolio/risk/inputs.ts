import { quantileOf } from '../../../formula/distributions/families'
import type { Value } from '../../../formula/syntax'
import { normalise } from '../../../formula/tokens'
import { message, type Message, type Name } from '../../../message'
import { isGlobal } from '../../../tree/cells'
import { eventNameOf } from '../../../tree/events'
import { FormulaScope } from '../../../tree/formula-scope'
import type { Variable } from '../../../tree/model'
import { messagesOf } from '../../../tree/solution'
import type { Solver } from '../../../tree/solver'
import { labelOf } from '../../../tree/variable-label'
import { bandsOf, enterBand } from '../../simulation/bands'
import { copulaOf } from '../../simulation/copula'
import { factorOf, groupsOf } from '../../simulation/correlations'
import { doubtsOf, type Doubt } from '../../simulation/dirichlet'
import { distributionsOf, hasDistribution } from '../../simulation/sampling'
import type { Paths } from './paths'

/** How some projects depend on one uncertain input: they read it, or a state node cuts it into bands. */
interface Use {
  readers: Set<number>
  banders: Set<number>
  /** The names of the state nodes that stand for it. */
  events: Set<string>
}

/** One draw of all the inputs. */
export interface Draw {
  variables: Map<string, Value>
  /** How far up its distribution each variable fell, then each state of each probability in doubt. */
  shares: number[]
}

/** The uncertain inputs that the projects' plans depend on. Each is drawn once for them all. */
export class Inputs {
  private readonly uses = new Map<Variable, Use>()
  private readonly uncertain: Variable[]
  private readonly bands = new Map<Solver, Map<string, number[][]>>()
  private readonly moved = new Set<number>()
  /** By plan, since most rows have the same one. */
  private readonly readBy = new Map<string, Set<string>>()
  private readonly doubted: number[] = []
  private drawn: Variable[] = []
  private tied: number[] = []
  private quantiles: ((share: number) => number)[] = []
  private doubts: Doubt[] = []

  /** `rows` is the solver that rows share. Only there does doubt about a probability widen the total. */
  constructor(
    private readonly variables: readonly Variable[],
    private readonly rows?: Solver,
  ) {
    const scope = new FormulaScope(variables, new Map(), [])
    this.uncertain = variables.filter((each) => hasDistribution(each) && !scope.isText(each.name))
    if (rows) this.doubts = doubtsOf(rows, () => {})
  }

  /** Notes what the `nth` project depends on. False for nothing. */
  add(paths: Paths, nth: number): boolean {
    const isDoubted = this.doubts.length > 0 && paths.ends.length > 1
    if (isDoubted) this.doubted.push(nth)
    if (this.uncertain.length === 0) return isDoubted
    let isUser = isDoubted
    const { solver, enter } = paths.holding
    const { cells, shape } = solver.compiled
    const plan = this.rows ? paths.ends.join() : String(nth)
    const own = enter?.()
    let read = this.readBy.get(plan)
    if (!read) {
      // A row's own value hides all that its variable's formula reads.
      const wanted = new Set(paths.cells())
      this.readBy.set(plan, (read = new Set()))
      for (const { cell, inputs, variable } of cells.named.toReversed()) {
        if (!wanted.has(cell) || (isGlobal(variable) && own?.has(variable.name))) continue
        if (isGlobal(variable)) read.add(variable.name)
        for (const input of inputs) wanted.add(input)
      }
    }
    if (!this.bands.has(solver)) this.bands.set(solver, bandsOf(solver))
    for (const variable of this.uncertain) {
      if (own?.has(variable.name)) continue
      const isBanded = this.bands.get(solver)?.has(normalise(variable.name))
      const sets = ({ name }: { name: string }) => normalise(name) === normalise(variable.name)
      const band = isBanded ? paths.places.find((place) => place > 0 && shape.branch[place].sets.some(sets)) : undefined
      if (!read.has(variable.name) && band === undefined) continue
      const use = this.uses.get(variable) ?? { readers: new Set(), banders: new Set(), events: new Set() }
      this.uses.set(variable, use)
      isUser = true
      if (read.has(variable.name)) use.readers.add(nth)
      if (band === undefined) continue
      use.banders.add(nth)
      use.events.add(eventNameOf(shape.node[shape.parent[band]]) || String(nth))
    }
    return isUser
  }

  private usersOf(variable: Variable): number[] {
    const { readers = [], banders = [] } = this.uses.get(variable) ?? {}
    return [...new Set([...readers, ...banders])]
  }

  /** After the last `add`. Gives what several projects depend on, with correlated variables as one. */
  settle(sharedEvents: readonly Name[]): { names: Name[]; projects: number[] }[] {
    const used = this.uncertain.filter((each) => this.uses.has(each))
    const groups = groupsOf(used)
    const paired = new Set(groups.flat())
    const isTied = (variable: Variable) => {
      const { readers, events } = this.uses.get(variable) as Use
      const isOneEvent = readers.size === 0 && events.size === 1 && sharedEvents.includes([...events][0])
      return paired.has(variable) || (this.usersOf(variable).length > 1 && !isOneEvent)
    }
    this.drawn = used.filter((each) => this.uses.get(each)?.readers.size || isTied(each))
    this.tied = this.drawn.flatMap((each, nth) => (isTied(each) ? nth : []))
    this.quantiles = distributionsOf(this.drawn, this.variables).map((each) => quantileOf(each, true))
    for (const variable of this.drawn) for (const nth of this.usersOf(variable)) this.moved.add(nth)
    for (const nth of this.doubted) this.moved.add(nth)
    return [
      ...[...groups, ...this.drawn.flatMap((each) => (paired.has(each) ? [] : [[each]]))].map((group) => ({
        names: group.map((each): Name => labelOf(each)),
        projects: [...new Set(group.flatMap((each) => this.usersOf(each)))].sort((a, b) => a - b),
      })),
      ...this.doubts.map(({ labels }) => ({ names: [labels[0]], projects: this.doubted })),
    ].filter(({ projects }) => projects.length > 1)
  }

  get isEmpty(): boolean {
    return this.moved.size === 0
  }

  moves(nth: number): boolean {
    return this.moved.has(nth)
  }

  /** Every second draw mirrors the one before, so that an input which pays evenly either way leaves the mean alone. */
  source(random: () => number): () => Draw {
    const { drawn, quantiles } = this
    const copulas = groupsOf(drawn).map((group) =>
      copulaOf(
        factorOf(group) ?? [],
        group.map((each) => ({ nth: drawn.indexOf(each), quantile: (share: number) => share })),
      )(random),
    )
    const length = this.doubts.reduce((sum, { labels }) => sum + labels.length, drawn.length)
    let shares: number[] = []
    let isMirror = true
    return () => {
      isMirror = !isMirror
      shares = isMirror ? shares.map((share) => 1 - share) : Array.from({ length }, random)
      if (!isMirror) for (const drawInto of copulas) drawInto(shares)
      // A quantile may be infinite at 0 and at 1.
      shares = shares.map((share) => Math.min(Math.max(share, Number.EPSILON), 1 - Number.EPSILON))
      return { shares, variables: new Map(drawn.map(({ name }, nth) => [name, quantiles[nth](shares[nth])])) }
    }
  }

  /** Has a project read a draw. False where the draw leaves it without a value. */
  enter(paths: Paths, { shares, variables: drawn }: Draw): boolean {
    const { solver, enter } = paths.holding
    const { branches, compiled } = solver
    const own = enter?.()
    const variables = own ? new Map([...drawn, ...own]) : drawn
    branches.update({ variables })

    const probabilities = new Map<number, number>()
    let at = this.drawn.length
    for (const doubt of this.doubts) {
      const { priors, places, cases, labels } = doubt
      const ownShares = shares.slice(at, (at += labels.length))
      if (priors) {
        dirichletAt(cases, doubt.centre(), ownShares).forEach((p, state) => variables.set(priors[state], p))
        branches.update({ variables })
      }
      for (const states of places) {
        const written = states.map((place) => branches.probability[place])
        dirichletAt(cases, written, ownShares).forEach((p, state) => probabilities.set(states[state], p))
      }
    }
    // A diagram's bands are cells, so that Bayes' rule follows them.
    const values = new Map<number, number>()
    const [widths, into] = compiled.origin ? [compiled.cells.values, values] : [branches.probability, probabilities]
    for (const nth of this.tied) {
      const { name } = this.drawn[nth]
      if (own?.has(name)) continue
      for (const band of this.bands.get(solver)?.get(normalise(name)) ?? []) enterBand(band, shares[nth], widths, into)
    }
    if (values.size > 0) branches.update({ variables, values })
    for (const [place, p] of probabilities) branches.probability[place] = p
    return paths.read()
  }

  /** Why `enter` was false. */
  explain({ holding }: Paths, draw: Draw): Message {
    const variables = new Map([...draw.variables, ...(holding.enter?.() ?? [])])
    const [cause = message('formula.tooLarge')] = messagesOf(holding.solver.solve({ variables }), 'error')
    return message('totalRisk.inProject', { name: holding.name, cause })
  }
}

/** Dirichlet(cases × centre) by breaking a stick at given shares, so that rows with other chances err the same way. */
function dirichletAt(cases: number, centre: readonly number[], shares: readonly number[]): number[] {
  let [stick, rest] = [1, 1]
  return centre.map((p, state) => {
    rest -= p
    const isOpen = p > 0 && rest > 1e-12
    const part = isOpen ? betaAt(cases * p, cases * rest, shares[state]) : p > 0 ? 1 : p
    const drawn = stick * part
    stick -= drawn
    return drawn
  })
}

let last = { key: '', value: NaN }

/** Rows mostly ask the same in turn, and the quantile is slow. */
function betaAt(a: number, b: number, share: number): number {
  const key = `${a} ${b} ${share}`
  if (last.key !== key) last = { key, value: quantileOf({ family: 'beta', values: [a, b] })(share) }
  return last.value
}

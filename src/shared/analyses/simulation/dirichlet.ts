import { randomGamma } from 'd3-random'
import { message, type Message } from '../../message'
import { chainOf, updatesIn } from '../../project/edits/posteriors'
import { isGlobal } from '../../tree/cells'
import { describeBranch, stateIs } from '../../tree/names'
import type { Solver } from '../../tree/solver'
import { eventsOf } from '../information/events'

/** The probabilities of one event, at the places that share them. They are Dirichlet(cases × probabilities). */
export interface Doubt {
  cases: number
  /** One for each state. */
  labels: Message[]
  /** The branches of each place, in the order of the states. */
  places: number[][]
  /** Of a tested event: the variables that hold its prior. They are drawn, and Bayes' rule does the rest. */
  priors?: string[]
  /** The probabilities as written, in the solver's last run. */
  centre(): number[]
}

export const hasDoubts = ({ compiled: { shape } }: Solver): boolean =>
  shape.node.some(({ type, cases }) => type === 'chance' && cases !== null)

/** Gamma draws over their sum. NaN where the probabilities have no value. */
export function dirichletOf(random: () => number): (cases: number, centre: readonly number[]) => number[] {
  const gamma = randomGamma.source(random)
  return (cases, centre) => {
    const draws = centre.map((p) => (p > 0 ? gamma(cases * p)() : p === 0 ? 0 : NaN))
    const total = draws.reduce((sum, draw) => sum + draw)
    return draws.map((draw) => draw / total)
  }
}

/**
 * Tested events come first, since others' probabilities may follow from their priors. `trials` runs the solver under
 * some draws of the variables: places share a draw where their probabilities agree in them all.
 */
export function doubtsOf(solver: Solver, trials: (visit: () => void) => void): Doubt[] {
  if (!hasDoubts(solver)) return []
  const { shape, cells } = solver.compiled
  const { probability } = solver.branches
  const updates = updatesIn(new Set(shape.branch))
  const cellOf = new Map(
    cells.named.flatMap(({ variable, cell }) => (isGlobal(variable) ? [[variable.name, cell]] : [])),
  )
  const events = eventsOf(solver.solve()).list.flatMap(({ places }) => {
    const cases = [...places.keys()].map((place) => shape.node[place].cases).find((given) => given !== null)
    const rows = [...places.values()].map((branches) => ({ branches, key: '' }))
    return cases && rows[0].branches.length > 1 ? { cases, rows } : []
  })
  function compare(): void {
    for (const { rows } of events) {
      const kinds = Map.groupBy(
        rows,
        ({ key, branches }) => key + branches.map((at) => probability[at].toFixed(9)).join(),
      )
      for (const [nth, alike] of [...kinds.values()].entries()) for (const row of alike) row.key = `${nth} `
    }
  }
  compare()
  trials(compare)

  const labelled = (branches: number[], describe: typeof stateIs) =>
    branches.map((at) => message(describe === stateIs ? 'tree.pThat' : 'tree.pOf', { branch: describe(shape, at) }))
  const doubts = events.flatMap(({ cases, rows }): Doubt[] => {
    const chains = rows
      .map(({ branches }) => branches.map((at) => chainOf(updates, shape.branch[at].p)))
      .find((each) => each.every((chain) => chain.length > 1 && cellOf.has(chain[chain.length - 1])))
    if (chains) {
      const priors = chains.map((chain) => chain[chain.length - 1])
      const centre = () => priors.map((name) => cells.values[cellOf.get(name) ?? -1])
      return [{ cases, labels: labelled(rows[0].branches, stateIs), places: [], priors, centre }]
    }
    const kinds = [...Map.groupBy(rows, ({ key }) => key).values()]
    return kinds.map((alike) => ({
      cases,
      labels: labelled(alike[0].branches, kinds.length > 1 ? describeBranch : stateIs),
      places: alike.map(({ branches }) => branches),
      centre: () => alike[0].branches.map((at) => probability[at]),
    }))
  })
  return doubts.toSorted((a, b) => Number(!a.priors) - Number(!b.priors))
}

import type { Id } from '../id'
import type { Measured, Timing } from '../tree/compile'
import { childrenOf } from '../tree/expand'
import type { Solver } from '../tree/solver'
import { isPlain, type Input, type YearField } from './inputs'

function shareOut(
  { fixed, others }: Record<'fixed' | 'others', number[]>,
  given: Map<number, number>,
  before: Float64Array,
): void {
  const left = fixed.reduce((rest, each) => rest - (given.get(each) ?? 0), 1)
  const had = others.reduce((sum, each) => sum + before[each], 0)
  for (const each of others) given.set(each, left * (had === 0 ? 1 / others.length : before[each] / had))
}

/**
 * Runs the solver with `inputs` at the values given, in order, and returns the tree's value: NaN where they make it
 * invalid. The other states of an event share what is left of the probability, in the proportions that they had.
 */
export function runner(solver: Solver, inputs: readonly Input[]): (...values: number[]) => number {
  const { shape, timing } = solver.compiled
  const variables = new Map<string, number>()
  const byCell = new Map<number, number>()
  const payoffs = new Map<number, number>()
  const amounts = new Map<Timing['cashflows'][number], number>()
  const years = new Map<Timing | Timing['cashflows'][number], Partial<Record<YearField, number>>>()
  const probabilities = new Map<number, number>()
  const has = (wanted: Input['kind']) => inputs.some(({ kind }) => kind === wanted)
  const overrides = {
    variables,
    values: inputs.some(({ cells }) => cells) ? byCell : undefined,
    payoffs: has('payoff') ? payoffs : undefined,
    amounts,
    prices: new Map<Id, number>(),
    measured: new Map<Measured, number>(),
    years: has('years') ? years : undefined,
    probabilities: has('probability') ? probabilities : undefined,
    discountRate: undefined as number | undefined,
  }

  const moved = new Set(inputs.flatMap(({ kind, places }) => (kind === 'probability' ? places : [])))
  const events = [...Map.groupBy(moved, (place) => shape.parent[place])].map(([parent, fixed]) => ({
    fixed,
    others: childrenOf(shape, parent).filter((child) => !moved.has(child)),
  }))
  const followVariables =
    (has('variable') || has('value')) &&
    events.some(({ others }) => others.some((child) => !isPlain(shape.branch[child].p)))
  solver.run()
  const before = solver.branches.probability.slice()

  const movedCells = new Set(inputs.flatMap(({ cells = [] }) => cells))
  const rows = [...new Set(inputs.flatMap((input) => input.rows ?? []))].map((row) => ({
    fixed: row.filter((cell) => movedCells.has(cell)),
    others: row.filter((cell) => !movedCells.has(cell)),
  }))

  return (...values) => {
    // The rows are first read as they stand under the other inputs.
    for (const { others } of rows) for (const cell of others) byCell.delete(cell)
    for (const [
      nth,
      { kind, name, places, flow, measure, measured = [], cells = [], multiples, fields = [] },
    ] of inputs.entries()) {
      const value = values[nth]
      if (kind === 'variable') variables.set(name, value)
      else if (kind === 'discountRate') overrides.discountRate = value
      else if (measure) overrides.prices.set(measure, value)
      for (const each of measured) overrides.measured.set(each, value)
      cells.forEach((each, at) => byCell.set(each, value * (multiples?.[at] ?? 1)))
      for (const place of places) {
        const cashflow = flow === undefined ? undefined : timing[place]?.cashflows[flow]
        const timed = cashflow ?? timing[place]
        if (kind === 'years' && timed) {
          for (const field of fields) years.set(timed, { ...years.get(timed), [field]: value })
        } else if (cashflow) amounts.set(cashflow, value)
        else (kind === 'payoff' ? payoffs : probabilities).set(place, value)
      }
    }
    if (followVariables) {
      solver.run({ variables, values: overrides.values })
      before.set(solver.branches.probability)
    }
    for (const event of events) shareOut(event, probabilities, before)
    if (rows.length > 0) {
      const chances = rows.flatMap(({ fixed }) => fixed.map((cell) => [cell, byCell.get(cell) ?? 0] as const))
      for (const [cell] of chances) byCell.delete(cell)
      solver.compiled.cells.update(variables, byCell)
      for (const [cell, p] of chances) byCell.set(cell, p)
      for (const row of rows) shareOut(row, byCell, solver.compiled.cells.values)
    }
    return solver.run(overrides)
  }
}

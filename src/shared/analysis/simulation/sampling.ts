import { message, type Message } from '../../message'
import type { Variable } from '../../tree/model'
import type { Solver } from '../../tree/solver'
import { inputsOf, runner, type Input } from '../inputs'
import { uncertaintiesOf } from './distributions'

interface Drawn {
  name: string
  label: string | Message
  draw(random: () => number): () => number
}

/** What a simulation draws, and how one draw of them all enters the solver. */
export interface Sampling {
  drawn: Drawn[]
  /** The spreads are ours, and not the user's. */
  standIn: boolean
  run(values: number[]): number
  /** Why the last run had no value. */
  explain(): Message
}

const MOST_STAND_INS = 50

function ofVariables(solver: Solver, drawn: Drawn[], standIn: boolean): Sampling {
  const variables = new Map<string, number>()
  const overrides = { variables }
  return {
    drawn,
    standIn,
    run(values) {
      for (let nth = 0; nth < drawn.length; nth++) variables.set(drawn[nth].name, values[nth])
      return solver.run(overrides)
    },
    explain: () =>
      solver.solve(overrides).problems.find(({ severity }) => severity === 'error')?.message ??
      message('formula.tooLarge'),
  }
}

export const hasDistribution = ({ distribution }: Variable): boolean => distribution.trim() !== ''

/** The variables that have distributions. */
export function givenSampling(solver: Solver, variables: readonly Variable[]): Sampling {
  const drawn = uncertaintiesOf(solver, variables).map((each) => ({ ...each, label: each.name }))
  return ofVariables(solver, drawn, false)
}

/** Triangular over the input's range, with its peak at today's value. */
function spreadOf({ name, label, kind, low, base, high, whole }: Input): Drawn {
  const peak = Math.min(Math.max((base - low) / (high - low), 0), 1)
  return {
    name,
    label: kind === 'variable' ? name : label,
    draw: (random) => () => {
      // Stein and Keblis (2009): a weighted mean of the lesser and the greater of two uniform draws is triangular.
      const [a, b] = [random(), random()]
      const value = low + (high - low) * ((1 - peak) * Math.min(a, b) + peak * Math.max(a, b))
      return whole ? Math.round(value) : value
    },
  }
}

/** Until a variable has a distribution: the tree's variables or, with none, its largest plain payoffs. */
export function standInSampling(solver: Solver, variables: readonly Variable[]): Sampling {
  const { riskTolerance } = solver.compiled.tree
  const inputs = inputsOf(solver, variables).filter(({ derived, low, high }) => !derived && low < high)
  const named = inputs.filter(({ kind, name }) => kind === 'variable' && name !== riskTolerance.trim())
  if (named.length > 0) return ofVariables(solver, named.map(spreadOf), true)
  const payoffs = inputs
    .filter(({ kind }) => kind === 'payoff')
    .sort((a, b) => Math.abs(b.base) - Math.abs(a.base))
    .slice(0, MOST_STAND_INS)
  const run = runner(solver, payoffs)
  return {
    drawn: payoffs.map(spreadOf),
    standIn: true,
    run: (values) => run(...values),
    explain: () => message('formula.tooLarge'),
  }
}

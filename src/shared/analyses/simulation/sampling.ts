import { drawsOf, quantileOf, type Distribution, type Sampler } from '../../formula/distributions/families'
import { normalise } from '../../formula/tokens'
import { message, refuse, Refusal, type Message } from '../../message'
import { randomSource } from '../../random'
import { pairsAmong } from '../../tree/correlations'
import { FormulaScope } from '../../tree/formula-scope'
import type { Variable } from '../../tree/model'
import { labelOf } from '../../tree/variable-label'
import { messagesOf } from '../../tree/solution'
import type { Solver } from '../../tree/solver'
import { bandsOf, enterBand } from './bands'
import { copulaOf, type Source } from './copula'
import { conflictIn, conflictInWords, factorOf, groupsOf } from './correlations'
import { dirichletOf, doubtsOf } from './dirichlet'
import { distributionOf } from './distributions'

const TRIALS = 32

interface Drawn {
  /** A variable's. A state's probability has none. */
  name: string
  label: string | Message
  /** Of this input alone. */
  draw: Sampler
}

/** What a simulation draws, and how one draw of them all enters the solver. */
export interface Sampling {
  drawn: Drawn[]
  source: Source
  run(values: number[]): number
  /** Why the last run had no value. */
  explain(): Message
}

export const hasDistribution = ({ distribution }: Variable): boolean => distribution.trim() !== ''

/** Those with a distribution that the tree reads, and those that would tell of them, in order. */
export function variablesDrawn(solver: Solver, variables: readonly Variable[]): Variable[] {
  const scope = new FormulaScope(variables, new Map(), [])
  const uncertain = variables.filter((variable) => hasDistribution(variable) && !scope.isText(variable.name))
  const read = new Set([...solver.compiled.cells.globals].map(({ id }) => id))
  const pairs = pairsAmong(uncertain).filter(({ rank }) => rank !== 0)
  const bands = pairs.length > 0 ? bandsOf(solver) : new Map()
  const matters = ({ id, name }: Variable) => read.has(id) || bands.has(normalise(name))
  const telling = new Set(pairs.flatMap(({ between }) => (between.some(matters) ? between : [])))
  return uncertain.filter((each) => read.has(each.id) || telling.has(each)).sort((a, b) => a.position - b.position)
}

/** Refuses a distribution that is wrong, and impossible correlations. */
export function distributionsOf(chosen: readonly Variable[], all: readonly Variable[]): Distribution[] {
  const distributions = chosen.map((variable) => {
    const found = distributionOf(variable, all)
    return 'key' in found ? refuse('analysis.inDistribution', { name: variable.name, why: found }) : found
  })
  for (const group of groupsOf(all.filter(hasDistribution))) {
    if (group.some((each) => chosen.includes(each)) && !factorOf(group))
      throw new Refusal([conflictInWords(conflictIn(group))])
  }
  return distributions
}

function variableSampling(solver: Solver, variables: readonly Variable[]) {
  const all = variables.toSorted((a, b) => a.position - b.position)
  const chosen = variablesDrawn(solver, all)
  const distributions = distributionsOf(chosen, all)
  const groups = groupsOf(chosen)
  const bands = groups.length > 0 ? bandsOf(solver) : undefined
  /** A state node that stands for a correlated variable must follow that variable's last draw. */
  const banded: { places: number[][]; share: number }[] = []
  const copulas = groups.map((group) => {
    const members = group.map((variable) => {
      const nth = chosen.indexOf(variable)
      const [quantile, places] = [quantileOf(distributions[nth], true), bands?.get(normalise(variable.name))]
      if (!places) return { nth, quantile }
      const band = { places, share: NaN }
      banded.push(band)
      return { nth, quantile: (share: number) => quantile((band.share = share)) }
    })
    return copulaOf(factorOf(group) ?? [], members)
  })
  const drawn = chosen.map((each, nth) => ({
    name: each.name,
    label: labelOf(each),
    draw: drawsOf(distributions[nth]),
  }))
  const paired = new Set(groups.flat())
  const alone = [...chosen.keys()].filter((nth) => !paired.has(chosen[nth]))
  return {
    drawn,
    banded,
    source: (random: () => number) => {
      const singles = alone.map((nth) => drawn[nth].draw(random))
      const joint = copulas.map((copula) => copula(random))
      return (values: number[]) => {
        for (let at = 0; at < singles.length; at++) values[alone[at]] = singles[at]()
        for (const drawInto of joint) drawInto(values)
      }
    },
  }
}

/** The variables, then the probabilities in doubt. Refuses a distribution that is wrong, and impossible correlations. */
export function givenSampling(solver: Solver, given: readonly Variable[]): Sampling {
  const { drawn: named, source: variableSource, banded } = variableSampling(solver, given)
  const variables = new Map<string, number>()
  const probabilities = new Map<number, number>()
  const asWritten = { variables }
  function enterVariables(values: number[]): void {
    for (let nth = 0; nth < named.length; nth++) variables.set(named[nth].name, values[nth])
  }

  const { cells, probabilityCell, links } = solver.compiled
  const found = doubtsOf(solver, (visit) => {
    const [drawInto, values] = [variableSource(randomSource(0)), named.map(() => 0)]
    for (let left = named.length > 0 ? TRIALS : 0; left > 0; left--) {
      drawInto(values)
      enterVariables(values)
      solver.branches.update(asWritten)
      visit()
    }
  })
  solver.run()
  let count = named.length
  const doubts = found.map((doubt) => {
    // Of two states, the first tells all.
    const listed = doubt.labels.length === 2 ? 1 : doubt.labels.length
    const sources = doubt.places
      .flat()
      .flatMap((at) => [probabilityCell[at], ...(links.get(solver.compiled.shape.parent[at])?.cells ?? [])])
    const follows = doubt.priors ? named.length > 0 : cells.behind(sources).length > 0
    return { ...doubt, listed, start: (count += listed) - listed, usual: doubt.centre(), follows }
  })
  const byCell = banded.length > 0 && solver.compiled.origin ? new Map<number, number>() : undefined
  const overrides = doubts.length + banded.length > 0 ? { variables, probabilities, values: byCell } : asWritten
  const follows = doubts.some((doubt) => doubt.follows)

  function enterDoubt({ start, listed, labels, places, priors }: (typeof doubts)[number], values: number[]): void {
    for (let state = 0; state < labels.length; state++) {
      const p = state < listed ? values[start + state] : 1 - values[start]
      if (priors) variables.set(priors[state], p)
      for (const branches of places) probabilities.set(branches[state], p)
    }
  }
  function enterAfresh(values: number[]): void {
    variables.clear()
    enterVariables(values)
  }

  const source: Source = (random) => {
    const [drawVariables, dirichlet] = [variableSource(random), dirichletOf(random)]
    return (values) => {
      drawVariables(values)
      if (follows) enterAfresh(values)
      let isStale = true
      for (const doubt of doubts) {
        if (doubt.follows && isStale) solver.branches.update(asWritten)
        const drawn = dirichlet(doubt.cases, doubt.follows ? doubt.centre() : doubt.usual)
        for (let state = 0; state < doubt.listed; state++) values[doubt.start + state] = drawn[state]
        if (doubt.priors) enterDoubt(doubt, values)
        isStale = doubt.priors !== undefined || (isStale && !doubt.follows)
      }
    }
  }
  const chances = doubts.flatMap((doubt) =>
    doubt.labels.slice(0, doubt.listed).map((label, state): Drawn => ({
      name: '',
      label,
      draw(random) {
        const [drawInto, dirichlet, values] = [source(random), dirichletOf(random), Array<number>(count).fill(0)]
        if (!doubt.follows) return () => dirichlet(doubt.cases, doubt.usual)[state]
        return () => {
          drawInto(values)
          return values[doubt.start + state] || 0
        }
      },
    })),
  )

  let last: number[] = []
  return {
    drawn: [...named, ...chances],
    source,
    run(values) {
      enterVariables((last = values))
      if (banded.length > 0) probabilities.clear()
      byCell?.clear()
      for (const doubt of doubts) enterDoubt(doubt, values)
      if (banded.length > 0) solver.branches.update(overrides)
      for (const { places, share } of banded) {
        const widths = byCell ? cells.values : solver.branches.probability
        for (const branches of places) enterBand(branches, share, widths, byCell ?? probabilities)
      }
      return solver.run(overrides)
    },
    explain() {
      const errors = messagesOf(solver.solve(overrides), 'error')
      // Probabilities that are wrong as written give no draw, and only a run without the draw says why.
      enterAfresh(last)
      return messagesOf(solver.solve(asWritten), 'error').at(0) ?? errors.at(0) ?? message('formula.tooLarge')
    },
  }
}

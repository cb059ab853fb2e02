import { columnsIn, spelling } from '../../formula/columns'
import { normalise } from '../../formula/tokens'
import type { Id } from '../../id'
import type { Tree } from '../../tree/model'
import type { Project } from '../document'
import type { Draft } from '../patch'
import { alternativesOf } from '../portfolio-record'
import { addMeasure, setAmount } from './measures'
import { subtreeOf } from './tree'

/** A variable that an alternative may be spending, as lending spends a loan's amount. */
export interface Stake {
  variable: string
  alternative: { id: Id; name: string }
}

/** Those of `variables` that the payoffs of just one first alternative name. With two, it is not plain which spends. */
export function stakesIn(project: Pick<Project, 'nodes'>, tree: Tree, variables: readonly string[]): Stake[] {
  if (tree.diagram) return []
  const alternatives = alternativesOf(project, tree)
  const named = alternatives.map(
    ({ id }) => new Set(subtreeOf(project.nodes, id).flatMap(({ payoff }) => columnsIn(payoff).map(normalise))),
  )
  return variables.flatMap((variable) => {
    const takers = alternatives.filter((_, nth) => named[nth].has(normalise(variable)))
    return takers.length === 1 ? { variable, alternative: takers[0] } : []
  })
}

/** A new measure that counts the stake wherever its alternative is chosen. */
export function measureStake(draft: Draft, { variable, alternative }: Stake, name: string): Id {
  const measure = addMeasure(draft, name)
  setAmount(draft, alternative.id, measure, spelling(variable))
  return measure
}

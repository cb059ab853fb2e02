import type { DiagramNode } from '../../diagram/model'
import { newId, type Id } from '../../id'
import { refuse } from '../../message'
import type { Amounts, Measure } from '../../tree/model'
import { nextPosition, unusedName } from '../document'
import type { Draft } from '../patch'
import { forgetInPortfolios } from './portfolios'
import { setList } from './lists'

type Settings = Partial<Pick<Measure, 'objective' | 'unit' | 'note'>>

/** A name that is taken gets a number. */
export function addMeasure(draft: Draft, name: string, settings: Settings = {}): Id {
  const { measures } = draft.project
  return draft.put('measures', {
    objective: 'min',
    unit: '',
    note: '',
    ...settings,
    id: newId(),
    name: unusedName(measures, name.trim() || refuse('measure.noName')),
    position: nextPosition(measures),
  })
}

/** Amounts know a measure by its id, so they follow. */
export function renameMeasure(draft: Draft, id: Id, typed: string): void {
  const name = typed.trim() || refuse('measure.noName')
  if ([...draft.project.measures.values()].some((other) => other.id !== id && other.name === name))
    refuse('measure.nameTaken', { name })
  draft.update('measures', id, { name })
}

export const amountOf = (amounts: Amounts, measure: Id): string =>
  amounts.find((each) => each.measure === measure)?.amount ?? ''

/** A blank amount is dropped. The same list comes back where nothing changes. For a diagram's branch or row. */
export function withAmount(amounts: Amounts, measure: Id, amount: string): Amounts {
  const at = amounts.findIndex((each) => each.measure === measure)
  if (amount === '') return at < 0 ? amounts : amounts.toSpliced(at, 1)
  if (at < 0) return [...amounts, { measure, amount }]
  return amounts[at].amount === amount ? amounts : amounts.with(at, { measure, amount })
}

/** On the branch that leads to a node. */
export function setAmount(draft: Draft, node: Id, measure: Id, amount: string): void {
  const before = draft.get('nodes', node).measures
  const after = withAmount(before, measure, amount)
  if (after !== before) setList(draft, node, 'measures', after)
}

/** What a tree adds at every end. */
export function setEndAmount(draft: Draft, tree: Id, measure: Id, amount: string): void {
  draft.update('trees', tree, { endMeasures: withAmount(draft.get('trees', tree).endMeasures, measure, amount) })
}

/** The payoff that one unit adds. Blank for none. */
export function setPrice(draft: Draft, tree: Id, measure: Id, price: string): void {
  draft.update('trees', tree, { prices: withAmount(draft.get('trees', tree).prices, measure, price) })
}

/** The same shapes come back where nothing changes. */
function mapDiagramAmounts(diagram: DiagramNode[], change: (amounts: Amounts) => Amounts): DiagramNode[] {
  let hasChanged = false
  function changed<T extends { measures: Amounts }>(owner: T): T {
    const measures = change(owner.measures)
    hasChanged ||= measures !== owner.measures
    return { ...owner, measures }
  }
  const made = diagram.map((node) => ({
    ...node,
    branches: node.branches.map(changed),
    table: node.table.map(changed),
  }))
  return hasChanged ? made : diagram
}

/** Its amounts and prices go with it. */
export function removeMeasure(draft: Draft, id: Id): void {
  for (const node of draft.project.nodes.keys()) setAmount(draft, node, id, '')
  for (const { id: tree, diagram, hiddenMeasures } of draft.project.trees.values()) {
    setEndAmount(draft, tree, id, '')
    setPrice(draft, tree, id, '')
    if (hiddenMeasures.includes(id))
      draft.update('trees', tree, { hiddenMeasures: hiddenMeasures.filter((other) => other !== id) })
    if (diagram)
      draft.update('trees', tree, { diagram: mapDiagramAmounts(diagram, (each) => withAmount(each, id, '')) })
  }
  draft.remove('measures', id)
  forgetInPortfolios(draft, id)
}

import type { Id } from '../../id'
import type { Picked } from '../../options'
import { idOfSpot, spotOf } from '../../picked'
import type { Tree, TreeNode } from '../../tree/model'
import type { Draft } from '../patch'
import { setOptions } from './options'
import { setReport } from './reports'

const LISTS = { cashflows: 'flow', measures: 'measures', sets: 'sets', variables: 'variables' } as const
type Item = TreeNode[keyof typeof LISTS][number]

const nameOf = (item: Item) => ('measure' in item ? item.measure : item.name)
const contentOf = (item: Item) => JSON.stringify(item, Object.keys(item).sort())

/** Where an item has gone, or -1. One that was retyped is known by its name or, if none came or went, by its place. */
function whereNow(before: readonly Item[], after: readonly Item[], nth: number): number {
  const item = before.at(nth)
  if (!item) return -1
  const isNew = (other: Item) => !before.includes(other)
  const found = [
    after.indexOf(item),
    after.findIndex((other) => isNew(other) && contentOf(other) === contentOf(item)),
    after.findIndex((other) => isNew(other) && !!nameOf(item) && nameOf(other) === nameOf(item)),
    after.length >= before.length ? nth : -1,
  ]
  return found.find((at) => at >= 0) ?? -1
}

/** Replaces one of a node's lists. Analyses know its items by position, so their saved inputs move with them. */
export function setList<Field extends keyof typeof LISTS>(draft: Draft, id: Id, field: Field, items: TreeNode[Field]) {
  const before = draft.get('nodes', id)[field]
  draft.update('nodes', id, { [field]: items })
  function follow(picked: Picked): Picked[] {
    const spot = spotOf(picked.id)
    if (spot?.node !== id || spot.list !== LISTS[field]) return [picked]
    const item = whereNow(before, items, spot.item ?? 0)
    return item < 0 ? [] : [{ ...picked, id: idOfSpot({ ...spot, item }) }]
  }
  for (const tree of draft.project.trees.values()) moveInputs(draft, tree, follow)
}

/** `follow` gives each saved input of a tree's analyses and added charts as it now is, or none. */
export function moveInputs(draft: Draft, tree: Tree, follow: (picked: Picked) => Picked[]): void {
  const { oneWay, twoWay } = tree.options
  if (oneWay?.input) setOptions(draft, tree, 'oneWay', { input: follow(oneWay.input).at(0) ?? null })
  if (twoWay) setOptions(draft, tree, 'twoWay', { axes: twoWay.axes.flatMap(follow) })
  const charts = draft.project.reports.get(tree.id)?.charts.map((chart) => {
    const options = { ...chart.options }
    if (options.oneWay?.input) options.oneWay = { input: follow(options.oneWay.input).at(0) ?? null }
    if (options.twoWay) options.twoWay = { axes: options.twoWay.axes.flatMap(follow) }
    return { ...chart, options }
  })
  if (charts) setReport(draft, tree.id, { charts })
}

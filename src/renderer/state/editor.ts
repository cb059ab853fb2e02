import type { Id } from '@shared/id'
import { inOrder } from '@shared/project/document'
import { branchesBetween, outermostOf } from '@shared/project/edits/several'
import { pathTo } from '@shared/project/edits/tree'
import type { Tree, TreeNode } from '@shared/tree/model'
import { namesSetBy } from '@shared/tree/path-values'
import { flushSync } from 'react-dom'
import { create } from 'zustand'
import { currentPage, show, useNavigation } from './navigation'
import { edit, useProject } from './project'
import type { Command } from './command'
import { useGuidance } from './guidance'

/** What can be typed on the drawing itself. `=share` is the value that a branch gives to `share`, and `+id` its amount of a measure. */
export type Label = 'branch' | 'p' | 'payoff' | 'name' | ValueLabel | AmountLabel
type AmountLabel = `+${Id}`
type ValueLabel = `=${string}`

export const isValueLabel = (label: Label): label is ValueLabel => label.startsWith('=')

export const isAmountLabel = (label: Label): label is AmountLabel => label.startsWith('+')

interface Editor {
  selected: Id | null
  /** Branches selected together, the one that Shift extends from first. `selected` is then only where the keys stand. */
  several: readonly Id[]
  editing: Label | null
  /** Show each node's value from there onward, rather than the expected total of the paths through it. */
  onward: boolean
}

const NONE: readonly Id[] = []

export const useEditor = create<Editor>(() => ({ selected: null, several: NONE, editing: null, onward: false }))

useNavigation.subscribe(({ page }, former) => {
  if (page?.id !== former.page?.id) select(null)
})

export const select = (selected: Id | null, editing: Label | null = null): void =>
  useEditor.setState({ selected, several: NONE, editing })

export function selectSeveral(ids: readonly Id[], selected = ids.at(-1) ?? null): void {
  const several = [...new Set(ids)].filter((id) => nodeOf(id)?.parent)
  if (several.length === 0 || (several.length === 1 && several[0] === selected)) select(selected)
  else useEditor.setState({ selected, several, editing: null })
}

/** Without those that an undo has taken away. */
export function selectedIds(): Id[] {
  const { selected, several } = useEditor.getState()
  return (several.length > 0 ? several : [selected]).flatMap((id) => nodeOf(id)?.id ?? [])
}

export function toggle(id: Id): void {
  const ids = selectedIds()
  selectSeveral(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id])
}

export function extendTo(id: Id): void {
  const [anchor = id] = selectedIds()
  selectSeveral([anchor, ...branchesBetween(useProject.getState().nodes, anchor, id)], id)
}

/** Moves the keys to another branch, and leaves the selection as it is. */
export const passTo = (id: Id): void => selectSeveral(selectedIds(), id)

export const openTree = () => useProject.getState().trees.get(currentPage()?.id ?? '')

/** A diagram's tree is derived, so what adds to a tree does not apply to it. */
export const hasOwnTree = (): boolean => openTree() !== undefined && !openTree()?.diagram

/** A command that acts on the open tree. */
export const onTree = ({ run, ...command }: Omit<Command, 'run'> & { run: (tree: Tree) => unknown }): Command => ({
  enabled: () => openTree() !== undefined,
  ...command,
  run: () => run(openTree()!),
})

export const isDrawingShown = (): boolean =>
  openTree() !== undefined && (useNavigation.getState().tabs.trees ?? 'tree') === 'tree'

export const nodeOf = (id: Id | null | undefined): TreeNode | undefined => useProject.getState().nodes.get(id ?? '')

/** The node that commands act on. There is none while the drawing is read-only. */
export const selectedNode = (): TreeNode | undefined =>
  isDrawingShown() && hasOwnTree() && useGuidance.getState().mode === 'edit'
    ? nodeOf(useEditor.getState().selected)
    : undefined

/** All that commands act on, in reading order. A branch stands for whatever is selected below it. */
export function selectedBranches(): TreeNode[] {
  const node = selectedNode()
  const { several } = useEditor.getState()
  return !node ? [] : several.length === 0 ? [node] : outermostOf(useProject.getState().nodes, several)
}

export const hasBranches = (node: TreeNode | undefined): boolean => node?.type === 'decision' || node?.type === 'chance'

/** The measures that any of a node's branches has an amount of. */
function amountLabels(parent: TreeNode | undefined): AmountLabel[] {
  const { measures } = useProject.getState()
  if (!parent || measures.size === 0) return []
  const used = new Set(parent.children.flatMap((id) => nodeOf(id)?.measures.map(({ measure }) => measure) ?? []))
  return inOrder(measures).flatMap(({ id }) => (used.has(id) ? (`+${id}` as const) : []))
}

/** A node's labels in the order that Tab visits them. */
export function labelsOf(node: TreeNode): Label[] {
  const parent = nodeOf(node.parent)
  const ofBranch: Label[] = !parent
    ? []
    : parent.type === 'chance' && !parent.from
      ? ['branch', 'p', 'payoff']
      : ['branch', 'payoff']
  const values = parent ? namesSetBy(useProject.getState().nodes, parent).map((name) => `=${name}` as const) : []
  return [...ofBranch, ...values, ...amountLabels(parent), ...(hasBranches(node) ? (['name'] as const) : [])]
}

export const focusDrawing = (): void =>
  document.querySelector<HTMLElement>('[data-keys=tree], [data-keys=diagram]')?.focus()

/** Shows a node of any tree: opens its drawing, unfolds what hides it, and selects it. */
export function goToNode(id: Id, label: Label | null = null): void {
  const { nodes, trees } = useProject.getState()
  const path = pathTo(nodes, id)
  const tree = [...trees.values()].find(({ root }) => root === path[0]?.id)
  if (!tree) return
  show({ kind: 'trees', id: tree.id }, 'tree')
  edit((draft) => path.slice(0, -1).forEach((above) => draft.update('nodes', above.id, { folded: false })))
  flushSync(() => useGuidance.setState({ mode: 'edit' }))
  select(id, label)
  if (!label) focusDrawing()
}

export function goToShape(tree: Id, shape: Id | null): void {
  show({ kind: 'trees', id: tree }, 'tree')
  flushSync(() => useGuidance.setState({ mode: 'edit' }))
  select(shape)
  focusDrawing()
}

export function leaveOnEnter({ key }: { key: string }): void {
  if (key === 'Enter') focusDrawing()
}

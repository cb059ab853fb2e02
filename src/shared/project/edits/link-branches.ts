import type { Id } from '../../id'
import { foldText } from '../../table/text'
import type { Nodes, TreeNode } from '../../tree/model'
import type { Draft } from '../patch'
import { addBranch, isBlankEnd, removeBranch } from './tree'

/** A branch that is named after no class. Its `key` is the same in each place of an event. */
interface Stray {
  key: string
  nth: number
  branch: TreeNode
}

/** By a stray's key: the class that it stands for, or null to delete it. */
export type Fates = ReadonlyMap<string, string | null>

function compare(nodes: Nodes, id: Id, classes: readonly string[]) {
  const free = new Map(classes.map((name) => [foldText(name), name]))
  const seen = new Set([''])
  const strays: Stray[] = []
  const branches = nodes.get(id)?.children.flatMap((child) => nodes.get(child) ?? []) ?? []
  branches.forEach((branch, nth) => {
    const name = foldText(branch.branch)
    if (!free.delete(name)) strays.push({ key: JSON.stringify(seen.has(name) ? nth : name), nth, branch })
    seen.add(name)
  })
  return { free: new Set(free.values()), strays }
}

const holdsWork = ({ branch }: Stray) => !isBlankEnd({ ...branch, branch: '', p: '' })

/** How some nodes' branches differ from the classes. Only the user can say what becomes of those `inQuestion`. */
export function mismatchOf(nodes: Nodes, places: readonly TreeNode[], classes: readonly string[]) {
  const compared = places.map(({ id }) => compare(nodes, id, classes))
  const strays = compared.flatMap((each) => each.strays)
  const free = classes.filter((name) => compared.some((each) => each.free.has(name)))
  const inQuestion = [...new Map(strays.filter(holdsWork).map((stray) => [stray.key, stray])).values()]
  return { free, inQuestion, matches: free.length + strays.length === 0 }
}

/** Gives a node one branch for each class. A branch with a payoff, a note or a subtree goes only where `fates` says so. */
export function matchBranches(draft: Draft, id: Id, classes: readonly string[], fates: Fates = new Map()): void {
  const { free, strays } = compare(draft.project.nodes, id, classes)
  const spare: Id[] = []
  const going: Id[] = []
  for (const stray of strays) {
    const fate = fates.get(stray.key)
    if (fate && free.delete(fate)) draft.update('nodes', stray.branch.id, { branch: fate })
    else if (!holdsWork(stray)) spare.push(stray.branch.id)
    else if (fate === null) going.push(stray.branch.id)
  }
  for (const branch of free) {
    const reused = spare.shift()
    if (reused) draft.update('nodes', reused, { branch })
    else addBranch(draft, id, { branch })
  }
  for (const child of [...spare, ...going]) removeBranch(draft, child)
  for (const child of draft.get('nodes', id).children) draft.update('nodes', child, { p: '' })
}

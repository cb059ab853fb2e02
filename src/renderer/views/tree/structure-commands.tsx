import type { Id } from '@shared/id'
import { message } from '@shared/message'
import { inOrder } from '@shared/project/document'
import {
  attachToEnds,
  dependantsOf,
  eventsUnder,
  insertBefore,
  newPlan,
  planOf,
  removeNode,
  reuseAt,
  type EventPlan,
} from '@shared/project/edits/structure'
import { detachReuse, subtreeOf } from '@shared/project/edits/tree'
import { eventNameOf } from '@shared/tree/events'
import type { TreeNode } from '@shared/tree/model'
import { Circle, GitFork, Link, Search, Square, Triangle, Unlink } from 'lucide-react'
import type { Command } from '../../state/command'
import { openDialog } from '../../state/dialogs'
import { t } from '../../state/language'
import { edit, useProject } from '../../state/project'
import { notify } from '../../state/toasts'
import { Picker, type Choice } from '../../ui/Picker'
import { goToNode, goToShape, hasBranches, nodeOf, openTree, select } from '../../state/editor'
import { onNode, warnOfReuses } from './node-command'

const ICONS = { decision: Square, chance: Circle, end: Triangle, reuse: Link }
const STEPS_SHOWN = 3

/** The nodes of every tree, the open one first, each with the last steps of the way to it. */
function nodeChoices(wanted: (node: TreeNode) => unknown, run: (id: Id) => void): Choice[] {
  const { trees, nodes } = useProject.getState()
  const open = openTree()
  return inOrder(trees)
    .filter(({ diagram }) => !diagram)
    .sort((a, b) => Number(b === open) - Number(a === open))
    .flatMap((tree) =>
      subtreeOf(nodes, tree.root)
        .filter(wanted)
        .map((node) => {
          const steps: string[] = []
          let above = nodeOf(node.parent)
          for (; above?.parent && steps.length < STEPS_SHOWN; above = nodeOf(above.parent)) steps.unshift(above.branch)
          return {
            label: [node.branch, node.name].filter(Boolean).join(' → ') || t(`editor.${node.type}`),
            icon: ICONS[node.type],
            detail: [tree.name, above?.parent && '…', ...steps].filter(Boolean).join(' › '),
            note: `${node.branchNote} ${node.note}`.trim(),
            run: () => run(node.id),
          }
        }),
    )
}

const shapeChoices = (): Choice[] =>
  inOrder(useProject.getState().trees).flatMap(({ id: tree, name: detail, diagram = [] }) =>
    diagram.map(({ id, name, note, branches }) => ({
      label: name,
      detail,
      note: [...branches.map((branch) => branch.name), note].filter(Boolean).join(' · '),
      run: () => goToShape(tree, id),
    })),
  )

function pickReuse({ id }: TreeNode): void {
  const circular = dependantsOf(useProject.getState().nodes, id)
  const choices = nodeChoices(
    (node) => hasBranches(node) && !circular.has(node.id),
    (target) => edit((draft) => reuseAt(draft, id, target)),
  )
  openDialog(<Picker title={t('structure.reuseTitle')} choices={choices} />)
}

function attach(id: Id, plan: EventPlan): void {
  const { attached, skipped } = edit((draft) => attachToEnds(draft, id, plan))
  notify('info', [
    message('structure.attached', { count: attached.length }),
    ...(skipped > 0 ? [message('structure.skipped', { count: skipped })] : []),
  ])
  const first = nodeOf(nodeOf(attached[0])?.children[0])
  if (first) goToNode(first.id, first.branch ? 'payoff' : 'branch')
}

function pickEvent({ id }: TreeNode): void {
  const { nodes } = useProject.getState()
  const choices = eventsUnder(nodes, openTree()?.root ?? id).map((node): Choice => {
    const plan = planOf(nodes, node)
    const detail = plan.states.map(({ branch, p }) => `${branch} ${p}`).join(' · ')
    return { label: eventNameOf(node), icon: Circle, detail, run: () => attach(id, plan) }
  })
  const create = { label: 'structure.newEvent', run: (name: string) => attach(id, newPlan(name)) } as const
  openDialog(
    <Picker title={t('structure.attachTitle')} choices={choices} create={create} empty={t('structure.typeAName')} />,
  )
}

const branchesOf = ({ children }: TreeNode) => children.flatMap((id) => nodeOf(id) ?? [])
const leadsOn = ({ type }: TreeNode) => type !== 'end'

function pickWhatFollows(node: TreeNode): void {
  function keep(kept: TreeNode) {
    warnOfReuses(...branchesOf(node).filter(({ id }) => id !== kept.id))
    notify(
      'warning',
      edit((draft) => removeNode(draft, node.id, kept.id)),
    )
    select(node.id)
  }
  const choices = branchesOf(node)
    .filter(leadsOn)
    .map((branch) => ({
      label: branch.branch || t('app.unnamed'),
      icon: ICONS[branch.type],
      detail: branch.name,
      run: () => keep(branch),
    }))
  if (choices.length === 1) choices[0].run()
  else openDialog(<Picker title={t('structure.keepTitle')} choices={choices} />)
}

const insertCommand = (type: 'decision' | 'chance', key: string) =>
  onNode({
    id: `insert-${type}`,
    label: `structure.${type}Before`,
    keys: [key],
    run: ({ id }) =>
      select(
        edit((draft) => insertBefore(draft, id, type)),
        'name',
      ),
  })

export const structureCommands = {
  insertDecision: insertCommand('decision', 'Shift+D'),
  insertChance: insertCommand('chance', 'Shift+S'),
  removeNode: onNode({
    label: 'structure.removeNode',
    keys: ['Shift+Delete', 'Shift+Backspace'],
    when: (node) => branchesOf(node).some(leadsOn),
    otherwise: 'structure.nothingFollows',
    run: pickWhatFollows,
  }),
  attachEvent: onNode({
    id: 'attachEvent',
    label: 'structure.attach',
    icon: GitFork,
    keys: ['A'],
    when: (node) => node.type !== 'reuse',
    otherwise: 'structure.notOnReuse',
    run: pickEvent,
  }),
  reuse: onNode({
    id: 'reuseSubtree',
    label: 'structure.reuse',
    icon: Link,
    keys: ['R'],
    when: (node) => !hasBranches(node),
    otherwise: 'structure.onlyAtEnd',
    run: pickReuse,
  }),
  detach: onNode({
    id: 'detachReuse',
    label: 'structure.detach',
    icon: Unlink,
    when: (node) => node.type === 'reuse',
    run: ({ id }) => edit((draft) => detachReuse(draft, id)),
  }),
  find: {
    label: 'structure.find',
    icon: Search,
    keys: ['Mod+F'],
    enabled: () => useProject.getState().trees.size > 0,
    run() {
      const choices = nodeChoices((node) => node.branch || node.name || node.note || node.branchNote, goToNode)
      openDialog(<Picker title={t('structure.findTitle')} choices={[...choices, ...shapeChoices()]} />)
    },
  },
} satisfies Record<string, Command>

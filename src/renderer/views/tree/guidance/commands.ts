import { onceEach } from '@shared/once-each'
import { solveTree } from '@shared/project/solve'
import type { Solution } from '@shared/tree/solution'
import { Walk } from '@shared/tree/walk'
import { ListChecks } from 'lucide-react'
import { flushSync } from 'react-dom'
import type { Command } from '../../../state/command'
import { showTab } from '../../../state/navigation'
import { linkedProject } from '../../../state/models'
import { focusDrawing, isDrawingShown, openTree, select } from '../../../state/editor'
import { MODES, useGuidance, type Mode } from '../../../state/guidance'

export const focusCanvas = (): void => document.querySelector<HTMLElement>('.canvas .surface')?.focus()

export function backToTradeOffs(): void {
  flushSync(() => showTab('frontier'))
  document.querySelector<HTMLElement>('.tabs [role=tab][aria-selected=true]')?.focus()
}

export function setMode(mode: Mode): void {
  showTab('tree')
  select(null)
  flushSync(() => useGuidance.setState({ mode, frame: 0 }))
  // Left on the mode switch, the arrow keys would move along it.
  focusCanvas()
}

export const walkOf = onceEach((solution: Solution) => new Walk(solution))

/** Moves through the walk-through, and selects the node being worked out so that the drawing shows it. */
export function walkBy(frames: number): void {
  const solution = solveTree(linkedProject(), openTree()?.id ?? '')
  const walk = walkOf(solution)
  const frame = Math.max(0, Math.min(walk.length - 1, useGuidance.getState().frame + frames))
  const index = walk.placeAt(frame)
  useGuidance.setState({ frame })
  select(index === undefined ? null : solution.branch[index].id)
}

const hasTree = () => openTree() !== undefined

const isIn = (...modes: Mode[]) => isDrawingShown() && modes.includes(useGuidance.getState().mode)

const areProblemsShown = () => isIn('edit') && useGuidance.getState().problemsOpen

export const problemsCommand: Command = {
  id: 'problems',
  label: 'guidance.problemsCommand',
  icon: ListChecks,
  keys: ['Mod+Shift+M'],
  enabled: hasTree,
  checked: areProblemsShown,
  run() {
    useGuidance.setState({ problemsOpen: !areProblemsShown() })
    if (isIn('edit')) focusDrawing()
    else setMode('edit')
  },
}

export const GUIDANCE_MENU: Command[] = [
  ...MODES.map((mode): Command => ({
    id: `mode-${mode}`,
    label: `guidance.${mode}Command`,
    enabled: hasTree,
    checked: () => isIn(mode),
    run: () => setMode(mode),
  })),
  problemsCommand,
]

const isTyping = () => document.activeElement?.matches('input, textarea, select') ?? false

const walkCommand = (name: 'back' | 'next' | 'first' | 'last', frames: number, ...keys: string[]): Command => ({
  id: `walk-${name}`,
  label: `guidance.${name}`,
  keys,
  enabled: () => isIn('walk') && !isTyping(),
  run: () => walkBy(frames),
})

/** These count wherever the focus is. Page Up and Page Down are what a presenter's clicker sends. */
export const GUIDANCE_KEYS: Command[] = [
  walkCommand('back', -1, 'ArrowLeft', 'ArrowUp', 'PageUp'),
  walkCommand('next', 1, 'ArrowRight', 'ArrowDown', 'PageDown'),
  walkCommand('first', -Infinity, 'Home'),
  walkCommand('last', Infinity, 'End'),
  {
    id: 'leaveMode',
    label: 'guidance.leave',
    keys: ['Escape'],
    enabled: () => isIn('whole', 'policy', 'walk') && !isTyping(),
    run: () => (useGuidance.getState().plan ? backToTradeOffs() : setMode('edit')),
  },
]

import type { MessageKey } from '@shared/locales/keys'
import type { LucideIcon } from 'lucide-react'
import { keyOf } from './input-method'
import { t } from './language'
import { attempt } from './toasts'

export interface Command {
  /** Names it in the system's menus. By default, the last part of its label's key. */
  id?: string
  label: MessageKey
  icon?: LucideIcon
  /** Such as `Mod+Shift+Z`, where Mod is Ctrl, or Command on a Mac. The first is the one that menus show. */
  keys?: readonly string[]
  /** Its keys count only while the focus is on the element with this `data-keys`, not in the whole window. */
  within?: string
  enabled?: () => boolean
  /** What to say when its key is pressed while it is not enabled. */
  whyNot?: () => MessageKey | undefined
  checked?: () => boolean
  run: () => unknown
}

/** Commands in groups, which a menu draws with a line between them. */
export type CommandGroups = readonly (readonly Command[])[]

const isMac = navigator.userAgent.includes('Mac OS')

export const idOf = ({ id, label }: Command): string => id ?? label.split('.')[1]

export const isEnabled = (command: Command): boolean => command.enabled?.() ?? true

export function runCommand(command: Command): void {
  if (isEnabled(command)) attempt(command.run)
}

const KEY_NAMES: Record<string, string> = {
  ...(isMac ? { Mod: '⌘', Shift: '⇧', Alt: '⌥' } : { Mod: 'Ctrl' }),
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
}

/** A plus sign at the end of a chord is the key itself. */
export const nameOfChord = (chord: string): string =>
  chord
    .split(/\+(?!$)/)
    .map((key) => KEY_NAMES[key] ?? key)
    .join(isMac ? '' : '+')

export const shortcutOf = ({ keys }: Command): string => (keys ? nameOfChord(keys[0]) : '')

/** The label with its shortcut, for a tooltip. */
export const titleOf = (command: Command): string =>
  command.keys ? `${t(command.label)} (${shortcutOf(command)})` : t(command.label)

/** A key press, written as a command's `keys` are. No command takes Control on a Mac, which edits text there, or the Windows key. */
export function chordOf(event: KeyboardEvent): string {
  const pressed = keyOf(event)
  const key = pressed === ' ' ? 'Space' : pressed.length === 1 ? pressed.toUpperCase() : pressed
  // A sign such as + or ? takes Shift on some keyboards and not on others.
  const shifted = event.shiftKey && /^\w/.test(key)
  const held = isMac
    ? [event.metaKey && 'Mod', event.ctrlKey && 'Control']
    : [event.ctrlKey && 'Mod', event.metaKey && 'Meta']
  return [...held, event.altKey && 'Alt', shifted && 'Shift', key].filter(Boolean).join('+')
}

import type { MessageKey } from '@shared/locales/keys'
import { message } from '@shared/message'
import { Command as CommandIcon, Keyboard } from 'lucide-react'
import { shallow } from 'zustand/shallow'
import { replaceData } from '../views/data/start-import'
import { STEPS_MENU } from '../views/data/steps/commands'
import { DIAGRAM_MENU } from '../views/diagram/commands'
import { DIAGRAM_PICTURE_COMMANDS } from '../views/report/pictures'
import { hearEditMenu } from '../views/tree/clipboard'
import { TREE_MENU, TREE_VIEW_MENU } from '../views/tree/commands'
import { TREE_KEYS } from '../views/tree/selection-commands'
import { useEditor } from '../state/editor'
import { GUIDANCE_KEYS, GUIDANCE_MENU } from '../views/tree/guidance/commands'
import { useGuidance } from '../state/guidance'
import { MONEY_MENU } from '../views/tree/money-commands'
import { payoffCommands } from '../views/tree/payoff/commands'
import { newPortfolio } from '../views/portfolio/commands'
import { EXPORT_COMMANDS } from '../views/report/commands'
import { Dialog } from '../ui/Dialog'
import { showVersions } from '../views/versions/command'
import { shareCopy } from '../views/versions/share'
import { reloadFrom } from '../views/workbook/reload/command'
import { listen, request } from '../state/bridge'
import { chordOf, idOf, isEnabled, runCommand, type Command, type CommandGroups } from '../state/command'
import { openDialog, useDialog } from '../state/dialogs'
import { afterKey } from '../state/keystroke'
import { t, useLanguage } from '../state/language'
import { useNavigation } from '../state/navigation'
import { usePanels } from '../state/panels'
import { panelCommands } from './panel-commands'
import { openPalette } from './palette'
import { useHistory, useProject } from '../state/project'
import { projectCommands as project, settingCommands } from './project-commands'
import { useSession } from '../state/session'
import { notify } from '../state/toasts'
import { ShortcutSheet } from './ShortcutSheet'
import { Gallery } from './Gallery'

const gallery: Command = {
  id: 'gallery',
  label: 'app.openRecent',
  keys: ['Mod+Shift+O'],
  run: () =>
    openDialog(
      <Dialog title={t('app.name')} size="wide">
        <Gallery />
      </Dialog>,
    ),
}

export const palette: Command = {
  label: 'structure.palette',
  icon: CommandIcon,
  keys: ['Mod+K', 'Mod+Shift+P'],
  run: () => openPalette(COMMANDS.filter((command) => command !== palette && !TREE_KEYS.includes(command))),
}

export const shortcuts: Command = {
  label: 'accessibility.shortcuts',
  icon: Keyboard,
  keys: ['F1', 'Mod+/'],
  run() {
    const menus = MENUS.map(({ label, groups }) => ({ label, shortcuts: groups.flat() }))
    const moving = { label: 'accessibility.moving', shortcuts: TREE_KEYS } as const
    const walking = { label: 'guidance.walk', shortcuts: GUIDANCE_KEYS } as const
    openDialog(<ShortcutSheet groups={[...menus, moving, walking]} />)
  },
}

/** `roles` are the system's own items, which end the menu. */
const MENUS: {
  label: MessageKey
  groups: CommandGroups
  applies?: () => boolean
  roles?: readonly ('quit' | 'cut' | 'copy' | 'paste' | 'selectAll')[]
}[] = [
  {
    label: 'app.fileMenu',
    groups: [
      [project.newProject, project.open, gallery],
      [
        project.newTree,
        project.newDiagram,
        payoffCommands.newTree,
        newPortfolio,
        project.duplicatePortfolio,
        project.newClassifier,
        project.duplicateClassifier,
        project.fromSpreadsheet,
        project.importData,
        replaceData,
        reloadFrom,
      ],
      [project.save, project.saveAs, project.exportJson],
      [showVersions, shareCopy],
      EXPORT_COMMANDS,
      [project.closeWindow],
    ],
    roles: ['quit'],
  },
  { label: 'app.editMenu', groups: [[project.undo, project.redo]], roles: ['cut', 'copy', 'paste', 'selectAll'] },
  { label: 'app.treeMenu', groups: [...TREE_MENU, ...MONEY_MENU, [payoffCommands.criteria]] },
  {
    label: 'shapes.diagram',
    groups: [...DIAGRAM_MENU, DIAGRAM_PICTURE_COMMANDS],
    applies: () => [...useProject.getState().trees.values()].some(({ diagram }) => diagram),
  },
  { label: 'stepList.menu', groups: STEPS_MENU, applies: () => useProject.getState().datasets.size > 0 },
  {
    label: 'app.viewMenu',
    groups: [[palette], Object.values(panelCommands), GUIDANCE_MENU, ...TREE_VIEW_MENU, ...settingCommands],
  },
  { label: 'accessibility.helpMenu', groups: [[shortcuts]] },
]

/** These are about one kind of page or file, so the menus leave them out elsewhere rather than grey them. */
const PARTICULAR = new Set<Command>([project.duplicatePortfolio, project.duplicateClassifier, replaceData, reloadFrom])
const isListed = (command: Command) => !PARTICULAR.has(command) || isEnabled(command)

const IN_MENUS = MENUS.flatMap(({ groups }) => groups.flat())

/** The one table behind the menus and the keyboard. */
const COMMANDS: Command[] = [...IN_MENUS, ...GUIDANCE_KEYS, ...TREE_KEYS]

/** A dialog leaves only undo and redo to the menus and the keyboard. */
const isAvailable = (command: Command) =>
  isEnabled(command) && (!useDialog.getState().dialog || command === project.undo || command === project.redo)

function menuItem(command: Command) {
  const accelerator = command.within ? undefined : command.keys?.[0].replace('Mod', 'CmdOrCtrl')
  const [id, label] = [idOf(command), t(command.label)]
  return { id, label, accelerator, enabled: isAvailable(command), checked: command.checked?.() }
}

let sent: unknown[] = []

/** The menus are built only when their language, or what is greyed or ticked in them, has changed. */
function refreshMenus(): void {
  const shown = MENUS.filter(({ applies }) => applies?.() ?? true)
  const state = [
    useLanguage.getState(),
    ...shown,
    ...IN_MENUS.filter(isListed),
    ...IN_MENUS.flatMap((command) => [isAvailable(command), command.checked?.()]),
  ]
  if (shallow(state, sent)) return
  sent = state
  const menus = shown.map(({ label, groups, roles = [] }) => ({
    label: t(label),
    items: [
      ...groups.map((group) => group.filter(isListed).map(menuItem)),
      roles.map((role) => ({ role, label: t(`app.${role}`) })),
    ]
      .filter((group) => group.length > 0)
      .flatMap((group, index) => (index > 0 ? ['separator' as const, ...group] : group)),
  }))
  void request('setMenu', menus)
}

let isRefreshDue = false

/** However many stores an edit changes, the menus look once. */
function refreshMenusSoon(): void {
  if (isRefreshDue) return
  isRefreshDue = true
  queueMicrotask(() => {
    isRefreshDue = false
    afterKey(refreshMenus)
  })
}

function handleKey(event: KeyboardEvent): void {
  if (event.defaultPrevented) return
  const chord = chordOf(event)
  const focus = event.target instanceof HTMLElement ? event.target.dataset.keys : undefined
  const meantIn = (place?: string) =>
    COMMANDS.filter(({ keys, within }) => keys?.includes(chord) && (!within || within === place))
  const command = meantIn(focus).find(isAvailable)
  const [refused] = command || useDialog.getState().dialog ? [] : meantIn(focus === 'readOnlyTree' ? 'tree' : focus)
  const reason = refused?.whyNot?.()
  if (command || reason) event.preventDefault()
  if (command) runCommand(command)
  if (reason)
    notify('info', [message('structure.keyRefused', { command: message(refused.label), why: message(reason) })])
}

export function startCommands(): void {
  hearEditMenu()
  window.addEventListener('keydown', handleKey)
  window.addEventListener('focusin', refreshMenus)
  for (const store of [
    useHistory,
    useNavigation,
    useEditor,
    useGuidance,
    usePanels,
    useSession,
    useLanguage,
    useDialog,
  ])
    store.subscribe(refreshMenusSoon)
  listen('menuCommand', (id) => {
    COMMANDS.filter((command) => idOf(command) === id && isAvailable(command)).forEach(runCommand)
  })
  refreshMenus()
}

import type { Id } from '@shared/id'
import { message, refuse } from '@shared/message'
import { inOrder } from '@shared/project/document'
import { duplicateClassifier } from '@shared/project/edits/datasets'
import { addDiagram } from '@shared/project/edits/diagram'
import { forgetDataset } from '@shared/project/edits/options'
import { duplicatePortfolio } from '@shared/project/edits/portfolios'
import { copyReport, forgetReport } from '@shared/project/edits/reports'
import { addTree, removeTree } from '@shared/project/edits/tree'
import { removeWorkbook } from '@shared/project/edits/workbooks'
import {
  ChartSpline,
  Copy,
  FilePlus,
  FileSpreadsheet,
  FolderOpen,
  GitFork,
  Redo2,
  Table2,
  Undo2,
  Workflow,
} from 'lucide-react'
import { startImport } from '../views/data/start-import'
import { learnClassifier } from '../views/data/learn'
import { nodesRestingOn, RemoveSource } from '../views/tree/link/RemoveSource'
import type { Command } from '../state/command'
import { openDialog } from '../state/dialogs'
import { t } from '../state/language'
import { currentPage, show, type List } from '../state/navigation'
import { edit, redo, undo, useHistory, useProject } from '../state/project'
import {
  closeWindow,
  exportJson,
  hasProject,
  newProject,
  openProject,
  saveAs,
  setLanguage,
  setTheme,
  useSession,
} from '../state/session'
import { notify } from '../state/toasts'

/** A field that is no part of the project, as in a dialog, keeps its own undo. */
const inPlainField = () => document.activeElement?.matches(':read-write:not([data-edits])') ?? false

export function removeListed(list: List, id: Id): void {
  const project = useProject.getState()
  const name = project[list].get(id)?.name ?? ''
  const readers = inOrder(project.datasets).filter(
    (each) => each.id !== id && each.steps.some((step) => 'dataset' in step && step.dataset === id && !step.off),
  )
  if (readers.length > 0) refuse('stepProblem.inUse', { name, tables: readers.map((each) => `“${each.name}”`) })
  if ((list === 'classifiers' || list === 'datasets') && nodesRestingOn(project, id).length > 0)
    return openDialog(<RemoveSource list={list} id={id} />)
  const users = inOrder(project.classifiers).filter(({ dataset }) => dataset === id)
  if (users.length > 0) refuse('app.inUse', { name, users: users.map((user) => user.name) })
  edit((draft) => {
    forgetDataset(draft, id)
    forgetReport(draft, id)
    if (list === 'trees') removeTree(draft, id)
    else if (list === 'workbooks') removeWorkbook(draft, id)
    else draft.remove(list, id)
  })
  notify('info', [message('app.deleted', { name })])
}

const DUPLICATE = { classifiers: duplicateClassifier, portfolios: duplicatePortfolio }

export const duplicateListed = (kind: keyof typeof DUPLICATE, id: Id): void =>
  show({ kind, id: edit((draft) => copyReport(draft, id, DUPLICATE[kind](draft, id))) })

export const projectCommands = {
  newProject: { label: 'app.newProject', icon: FilePlus, keys: ['Mod+N'], run: newProject },
  open: { label: 'app.open', icon: FolderOpen, keys: ['Mod+O'], run: openProject },
  saveAs: { label: 'app.saveAs', keys: ['Mod+Shift+S'], enabled: hasProject, run: saveAs },
  save: {
    label: 'app.save',
    keys: ['Mod+S'],
    enabled: hasProject,
    run() {
      const { file, saving } = useSession.getState()
      return file?.untitled || saving === 'failed' ? saveAs() : notify('info', [message('app.savedAlready')])
    },
  },
  exportJson: { label: 'app.exportJson', enabled: hasProject, run: exportJson },
  closeWindow: { label: 'app.closeWindow', keys: ['Mod+W'], run: closeWindow },
  newTree: {
    label: 'app.newTree',
    icon: GitFork,
    enabled: hasProject,
    run: () => show({ kind: 'trees', id: edit((draft) => addTree(draft, t('app.treeName'))) }, 'tree'),
  },
  newDiagram: {
    label: 'shapes.newDiagram',
    icon: Workflow,
    enabled: hasProject,
    run: () => show({ kind: 'trees', id: edit((draft) => addDiagram(draft, t('shapes.diagram'))) }, 'tree'),
  },
  newClassifier: {
    label: 'app.newClassifier',
    icon: ChartSpline,
    enabled: hasProject,
    run: () => learnClassifier(inOrder(useProject.getState().datasets).at(-1)),
  },
  duplicateClassifier: {
    id: 'duplicateClassifier',
    label: 'rivals.duplicate',
    icon: Copy,
    enabled: () => currentPage()?.kind === 'classifiers',
    run: () => duplicateListed('classifiers', currentPage()?.id ?? ''),
  },
  duplicatePortfolio: {
    id: 'duplicatePortfolio',
    label: 'portfolioView.duplicate',
    icon: Copy,
    enabled: () => currentPage()?.kind === 'portfolios',
    run: () => duplicateListed('portfolios', currentPage()?.id ?? ''),
  },
  importData: {
    label: 'app.importData',
    icon: Table2,
    keys: ['Mod+I'],
    run: () => startImport(),
  },
  fromSpreadsheet: {
    id: 'fromSpreadsheet',
    label: 'data.start',
    icon: FileSpreadsheet,
    run: () => startImport({ wantsModel: true }),
  },
  undo: {
    label: 'app.undo',
    icon: Undo2,
    keys: ['Mod+Z'],
    enabled: () => inPlainField() || useHistory.getState().done.length > 0,
    run: () => (inPlainField() ? document.execCommand('undo') : undo()),
  },
  redo: {
    label: 'app.redo',
    icon: Redo2,
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    enabled: () => inPlainField() || useHistory.getState().undone.length > 0,
    run: () => (inPlainField() ? document.execCommand('redo') : redo()),
  },
} satisfies Record<string, Command>

const THEMES = { system: 'app.themeSystem', light: 'app.themeLight', dark: 'app.themeDark' } as const
const LANGUAGES = { system: 'app.languageSystem', en: 'app.english', 'zh-CN': 'app.chinese' } as const

export const settingCommands: Command[][] = [
  (['system', 'en', 'zh-CN'] as const).map((language) => ({
    id: `language-${language}`,
    label: LANGUAGES[language],
    checked: () => useSession.getState().languageChoice === language,
    run: () => setLanguage(language),
  })),
  (['system', 'light', 'dark'] as const).map((theme) => ({
    id: `theme-${theme}`,
    label: THEMES[theme],
    checked: () => useSession.getState().theme === theme,
    run: () => setTheme(theme),
  })),
]

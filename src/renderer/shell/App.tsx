import { message } from '@shared/message'
import { GitFork, X } from 'lucide-react'
import { useDeferredValue, useEffect } from 'react'
import { I18nProvider } from 'react-aria-components'
import { useDroppedFile } from '../views/data/drop'
import { importDropped } from '../views/data/start-import'
import { ExportButtons } from '../views/report/ExportButtons'
import { TreePage } from '../views/tree/TreePage'
import { IconButton } from '../ui/Button'
import { CommandButton } from '../ui/CommandMenu'
import { Notice } from '../ui/Notice'
import { Empty } from '../ui/View'
import { VariablesPage } from '../views/variables/VariablesPage'
import { ReloadBanners } from '../views/workbook/reload/ReloadBanners'
import { Boundary } from './Boundary'
import { fetched } from '../ui/fetched'
import { closeDialog, useDialog } from '../state/dialogs'
import { t, useLanguage } from '../state/language'
import { usePage } from '../state/navigation'
import { usePanels } from '../state/panels'
import { useProject } from '../state/project'
import { projectCommands } from './project-commands'
import { SaveBanner } from './SaveBanner'
import { useSession } from '../state/session'
import { Sidebar } from './Sidebar'
import { StatusBar } from './StatusBar'
import { dismiss, notify, useToasts } from '../state/toasts'
import { Welcome } from './Welcome'
import './app.css'

// These bring the charting library and the worker, which a tree does not need in order to appear.
const ClassifierView = fetched(async () => (await import('../views/classifier/ClassifierView')).ClassifierView)
const DataView = fetched(async () => (await import('../views/data/DataView')).DataView)
const WorkbookView = fetched(async () => (await import('../views/workbook/WorkbookView')).default)
const DiagramView = fetched(async () => (await import('../views/diagram/DiagramView')).default)
const PortfolioView = fetched(async () => (await import('../views/portfolio/PortfolioView')).default)
const UpgradeBanner = fetched(async () => (await import('../views/classifier/calibration/UpgradeBanner')).default)

// Made once, so that it gives a page no reason to be drawn again.
const exportButtons = <ExportButtons />

function OpenPage() {
  const { kind, id = '' } = usePage() ?? {}
  const tree = useProject(({ trees }) => trees.get(id))
  const classifier = useProject(({ classifiers }) => classifiers.get(id))
  const dataset = useProject(({ datasets }) => datasets.get(id))
  const workbook = useProject(({ workbooks }) => workbooks.get(id))
  const portfolio = useProject(({ portfolios }) => portfolios.get(id))
  if (kind === 'variables') return <VariablesPage />
  if (tree)
    return (
      <TreePage key={id} tree={tree} actions={exportButtons} diagram={tree.diagram && <DiagramView tree={tree} />} />
    )
  if (classifier) return <ClassifierView key={id} classifier={classifier} actions={exportButtons} />
  if (portfolio) return <PortfolioView key={id} portfolio={portfolio} actions={exportButtons} />
  if (dataset) return <DataView key={id} dataset={dataset} />
  if (workbook) return <WorkbookView key={id} workbook={workbook} />
  return (
    <Empty icon={GitFork} title={t('app.emptyProject')} text={t('app.emptyProjectText')}>
      <CommandButton command={projectCommands.newTree} variant="primary" />
      <CommandButton command={projectCommands.newDiagram} variant="plain" />
      <CommandButton command={projectCommands.newClassifier} variant="plain" />
    </Empty>
  )
}

function Toasts() {
  const { toasts } = useToasts()
  return (
    <div className="toasts" aria-live="polite" data-react-aria-top-layer>
      {toasts.map((toast, index) => (
        <div key={index} className="toast">
          <Notice {...toast} />
          <IconButton icon={X} label={t('app.dismiss')} onClick={() => dismiss(toast)} />
        </div>
      ))}
    </div>
  )
}

function abandonDialog() {
  closeDialog()
  notify('error', [message('recovery.dialogFailed')])
}

export function App() {
  const page = usePage()
  const language = useLanguage()
  // Deferred, so that React draws a project's first view in slices and the page is never held up for long.
  const hasProject = useDeferredValue(useSession(({ file }) => file !== null))
  const warnings = useSession((session) => session.warnings)
  const wasUpgraded = useSession((session) => session.wasUpgraded)
  const { dialog } = useDialog()
  const hasSidebar = usePanels(({ sidebar }) => sidebar)

  useEffect(() => notify('warning', warnings), [warnings])
  useEffect(() => {
    if (location.search === '?recovered') notify('warning', [message('recovery.reloaded')])
  }, [])
  useDroppedFile(importDropped)

  return (
    <I18nProvider key={language} locale={language}>
      {hasProject ? (
        <div className="frame">
          {hasSidebar && <Sidebar />}
          <main>
            <Boundary key={page?.id ?? page?.kind}>
              <OpenPage />
            </Boundary>
          </main>
          {wasUpgraded && <UpgradeBanner />}
          <ReloadBanners />
          <SaveBanner />
          <StatusBar />
        </div>
      ) : (
        <Welcome />
      )}
      <Boundary onFailure={abandonDialog}>{dialog}</Boundary>
      <Toasts />
    </I18nProvider>
  )
}

import {
  Briefcase,
  ChartSpline,
  FileSpreadsheet,
  FileText,
  GitFork,
  Keyboard,
  Link,
  Newspaper,
  Scale,
  Settings2,
  Workflow,
} from 'lucide-react'
import { IconButton } from '../ui/Button'
import { CommandButton, openMenu } from '../ui/CommandMenu'
import { Section } from '../ui/View'
import { closeDialog } from '../state/dialogs'
import { t, useLanguage } from '../state/language'
import { projectCommands, settingCommands } from './project-commands'
import { openExample, openRecent, useSession } from '../state/session'
import { attempt } from '../state/toasts'

const EXAMPLES = [
  { name: 'coffee', icon: FileSpreadsheet },
  { name: 'capital', icon: Briefcase },
  { name: 'projects', icon: Link },
  { name: 'plant', icon: GitFork },
  { name: 'oil', icon: GitFork },
  { name: 'drug', icon: GitFork },
  { name: 'influence', icon: Workflow },
  { name: 'customers', icon: ChartSpline },
  { name: 'patients', icon: ChartSpline },
  { name: 'body', icon: ChartSpline },
  { name: 'accounts', icon: Keyboard },
  { name: 'cells', icon: Scale },
  { name: 'news', icon: Newspaper },
] as const

function open(action: () => unknown): void {
  closeDialog()
  attempt(action)
}

export function Gallery() {
  const recent = useSession((session) => session.recent)
  const dates = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'medium', timeStyle: 'short' })
  return (
    <div className="gallery">
      <Section title={t('app.examples')}>
        <div className="cards">
          {EXAMPLES.map(({ name, icon: Icon }) => (
            <button key={name} className="card" onClick={() => open(() => openExample(name))}>
              <Icon />
              <strong>{t(`app.${name}`)}</strong>
              <span className="hint">{t(`app.${name}Text`)}</span>
            </button>
          ))}
        </div>
      </Section>
      <Section title={t('app.recent')} hint={recent.length === 0 ? t('app.noRecent') : undefined}>
        {recent.map(({ token, name, folder, openedAt }) => (
          <button
            key={token}
            className="card recent"
            title={folder ?? undefined}
            onClick={() => open(() => openRecent(token))}
          >
            <FileText />
            <strong className="ellipsis">{name || t('app.untitled')}</strong>
            <span className="hint ellipsis">
              {[dates.format(openedAt), folder || t('app.savedUntitled')].join(' · ')}
            </span>
          </button>
        ))}
      </Section>
    </div>
  )
}

export function Welcome() {
  return (
    <main className="welcome">
      <header className="stack">
        <div className="row">
          <svg className="logo" viewBox="0 0 40 40" aria-hidden>
            <rect width="40" height="40" rx="10" />
            <path d="M13 20h4q3 0 3-3v-2q0-3 3-3h3M17 20q3 0 3 3v2q0 3 3 3h5" />
            <path className="solid" d="M8 17h6v6H8zM26 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0M27 28l5-3v6z" />
          </svg>
          <h1 className="grow">{t('app.name')}</h1>
          <IconButton
            icon={Settings2}
            label={t('app.settings')}
            onClick={(event) => openMenu(settingCommands, event)}
          />
        </div>
        <p>{t('app.tagline')}</p>
        <div className="row">
          <CommandButton command={projectCommands.newProject} variant="primary" />
          <CommandButton command={projectCommands.fromSpreadsheet} variant="plain" />
          <CommandButton command={projectCommands.open} variant="plain" />
        </div>
      </header>
      <Gallery />
    </main>
  )
}

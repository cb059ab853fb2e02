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
  Workflow,
} from 'lucide-react'
import { Section } from '../ui/View'
import { closeDialog } from '../state/dialogs'
import { t, useLanguage } from '../state/language'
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

export type Example = (typeof EXAMPLES)[number]['name']

function open(action: () => unknown): void {
  closeDialog()
  attempt(action)
}

export function Gallery({ without = [] }: { without?: readonly Example[] }) {
  const recent = useSession((session) => session.recent)
  const dates = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'medium', timeStyle: 'short' })
  return (
    <div className="gallery">
      <Section title={t(without.length > 0 ? 'app.moreExamples' : 'app.examples')}>
        <div className="cards">
          {EXAMPLES.filter(({ name }) => !without.includes(name)).map(({ name, icon: Icon }) => (
            <button key={name} className="card" onClick={() => open(() => openExample(name))}>
              <Icon />
              <strong>{t(`app.${name}`)}</strong>
              <span className="hint">{t(`app.${name}Text`)}</span>
            </button>
          ))}
        </div>
      </Section>
      <Section title={t('app.recent')} hint={recent.length === 0 ? t('app.noRecent') : undefined}>
        <div className="recent">
          {recent.map(({ token, name, folder, openedAt }) => (
            <button
              key={token}
              className="card"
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
        </div>
      </Section>
    </div>
  )
}

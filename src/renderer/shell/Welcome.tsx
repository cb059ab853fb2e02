import { FileSpreadsheet, GitFork, Settings2, Table2, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { startImport } from '../views/data/start-import'
import { Button, IconButton } from '../ui/Button'
import { CommandButton, openMenu } from '../ui/CommandMenu'
import { t } from '../state/language'
import { Gallery, type Example } from './Gallery'
import { projectCommands, settingCommands } from './project-commands'
import { newProject, openExample } from '../state/session'
import { attempt } from '../state/toasts'
import './welcome.css'

/** Each job that users come for, with the example that shows it. */
const STARTS = { workbook: 'coffee', cases: 'projects', tree: 'plant' } as const satisfies Record<string, Example>

function Start({ job, icon: Icon, children }: { job: keyof typeof STARTS; icon: LucideIcon; children: ReactNode }) {
  const example = STARTS[job]
  return (
    <section className="start" aria-labelledby={`start-${job}`}>
      <h2 id={`start-${job}`} className="row">
        <Icon />
        {t(`app.${job}Start`)}
      </h2>
      <p>{t(`app.${job}StartText`)}</p>
      {children}
      <button className="link" title={t(`app.${example}Text`)} onClick={() => attempt(() => openExample(example))}>
        {t('app.example', { name: t(`app.${example}`) })}
      </button>
    </section>
  )
}

export function Welcome() {
  return (
    <main className="welcome">
      <header className="row">
        <svg className="logo" viewBox="0 0 40 40" aria-hidden>
          <rect width="40" height="40" rx="10" />
          <path d="M13 20h4q3 0 3-3v-2q0-3 3-3h3M17 20q3 0 3 3v2q0 3 3 3h5" />
          <path className="solid" d="M8 17h6v6H8zM26 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0M27 28l5-3v6z" />
        </svg>

        <div className="grow">
          <h1>{t('app.name')}</h1>
          <p>{t('app.tagline')}</p>
        </div>
        <CommandButton command={projectCommands.open} variant="plain" />
        <IconButton icon={Settings2} label={t('app.settings')} onClick={(event) => openMenu(settingCommands, event)} />
      </header>
      <div className="starts">
        <Start job="workbook" icon={FileSpreadsheet}>
          <Button variant="primary" onClick={() => attempt(projectCommands.fromSpreadsheet.run)}>
            {t('app.chooseWorkbook')}
          </Button>
        </Start>
        <Start job="cases" icon={Table2}>
          <Button variant="primary" onClick={() => attempt(startImport)}>
            {t('app.importTable')}
          </Button>
        </Start>
        <Start job="tree" icon={GitFork}>
          <Button variant="primary" onClick={() => attempt(newProject)}>
            {t('app.newProject')}
          </Button>
        </Start>
      </div>
      <Gallery without={Object.values(STARTS)} />
    </main>
  )
}

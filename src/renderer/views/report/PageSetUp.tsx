import type { Id } from '@shared/id'
import { reasonsFor, type Message } from '@shared/message'
import { setLetterhead, setReport } from '@shared/project/edits/reports'
import { letterheadOf, ORIENTATIONS, PAPERS, settingsOf } from '@shared/project/report-record'
import { ImagePlus, X } from 'lucide-react'
import { useRef, useState } from 'react'
import { t } from '../../state/language'
import { edit, useProject } from '../../state/project'
import { Button } from '../../ui/Button'
import { SelectField } from '../../ui/choices'
import { EditField } from '../../ui/Field'
import { FileInput } from '../../ui/FileInput'
import { Notice } from '../../ui/Notice'
import { Disclosure } from '../../ui/View'
import { logoFrom } from './logo'

function LogoChoice({ hasLogo }: { hasLogo: boolean }) {
  const [reasons, setReasons] = useState<readonly Message[]>([])
  const input = useRef<HTMLInputElement>(null)
  function take(file: File): void {
    setReasons([])
    logoFrom(file).then(
      (logo) => edit((draft) => setLetterhead(draft, { logo })),
      (error: unknown) => setReasons(reasonsFor(error)),
    )
  }
  const remove = () => edit((draft) => setLetterhead(draft, { logo: null }))
  return (
    <>
      <Button icon={hasLogo ? X : ImagePlus} onClick={hasLogo ? remove : () => input.current?.click()}>
        {t(hasLogo ? 'reportSetUp.removeLogo' : 'reportSetUp.chooseLogo')}
      </Button>
      <FileInput ref={input} accept=".png,.jpg,.jpeg" label={t('reportSetUp.logo')} onChoose={take} />
      <Notice tone="error" messages={reasons} />
    </>
  )
}

export function PageSetUp({ id, usualTitle }: { id: Id; usualTitle: string }) {
  const project = useProject()
  const { title, paper, orientation } = settingsOf(project, id)
  const { author, logo } = letterheadOf(project)
  return (
    <div className="section">
      <Disclosure title={t('reportSetUp.page')}>
        <EditField
          label={t('reportSetUp.title')}
          placeholder={usualTitle}
          value={title}
          onEdit={(draft, text) => setReport(draft, id, { title: text })}
        />
        <div className="page-choices">
          <SelectField
            label={t('reportSetUp.paper')}
            value={paper}
            options={PAPERS.map((value) => ({ value, label: value }))}
            onChange={(value) => edit((draft) => setReport(draft, id, { paper: value }))}
          />
          <SelectField
            label={t('reportSetUp.orientation')}
            value={orientation}
            options={ORIENTATIONS.map((value) => ({ value, label: t(`reportSetUp.${value}`) }))}
            onChange={(value) => edit((draft) => setReport(draft, id, { orientation: value }))}
          />
        </div>
        <EditField
          label={t('reportSetUp.author')}
          value={author}
          onEdit={(draft, text) => setLetterhead(draft, { author: text })}
        />
        <LogoChoice hasLogo={!!logo} />
        <p className="hint">{t('reportSetUp.shared')}</p>
      </Disclosure>
    </div>
  )
}

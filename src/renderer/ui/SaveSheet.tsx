import { SHEET_FORMATS, type SheetFormat } from '@shared/table/formats'
import { Download } from 'lucide-react'
import { useState } from 'react'
import { t } from '../state/language'
import { attempt, saveAndSay } from '../state/toasts'
import { useJob } from '../state/jobs'
import type { Report } from '../worker/drive'
import { Button } from './Button'
import { JobStatus } from './JobStatus'

interface Props {
  name: string
  write: (format: SheetFormat, report: Report) => Promise<Uint8Array>
}

/** Buttons that have the worker write a whole table, and save it where the user says. */
export function SaveSheet({ name, write }: Props) {
  const [asked, setAsked] = useState<{ format: SheetFormat }>()
  const job = useJob(
    async (report) => {
      if (!asked) return
      const bytes = await write(asked.format, report)
      if (!(await report(1))) return
      attempt(() => saveAndSay({ name, extension: asked.format, bytes }))
    },
    [asked],
  )
  return (
    <div className="stack">
      <div className="row wrap">
        {SHEET_FORMATS.map((format) => (
          <Button key={format} icon={Download} onClick={() => setAsked({ format })}>
            {t(`batch.${format}`)}
          </Button>
        ))}
      </div>
      {asked && <JobStatus job={job} />}
    </div>
  )
}

import type { Id } from '@shared/id'
import type { LinkedProject } from '@shared/project/link'
import { settingsOf } from '@shared/project/report-record'
import type { Edition } from '@shared/project/version'
import type { Part, Section } from '@shared/report/report'
import { proxy } from 'comlink'
import { useState } from 'react'
import { useJob, worker } from '../../state/jobs'
import { useLanguage } from '../../state/language'

/** The `wanted` sections as they arrive. Each is worked out once, whatever is ticked, moved or typed meanwhile. */
export function useSections(
  project: LinkedProject,
  id: Id,
  wanted: readonly Part[],
  edition: () => Promise<Edition | null>,
) {
  const language = useLanguage()
  const { charts } = settingsOf(project, id)
  const keyOf = (part: string) =>
    JSON.stringify([
      language,
      part,
      charts.find((chart) => chart.id === part),
      wanted.find((each) => each.id === part)?.datasets,
    ])
  const [built, setBuilt] = useState<Partial<Record<string, Section>>>({})
  const keep = (section: Section) => setBuilt((before) => ({ [keyOf(section.id)]: section, ...before }))
  const missing = wanted.map((part) => part.id).filter((part) => !built[keyOf(part)])

  // A job goes on for as long as it has something to give.
  const [asked, setAsked] = useState(() => missing.map(keyOf))
  const restart = () => setAsked(missing.map(keyOf))
  if (missing.length > 0 && !missing.some((part) => asked.includes(keyOf(part)))) restart()
  const job = useJob(
    async (report) => {
      const request = { project, id, language, edition: await edition() }
      for (const section of await worker.buildReport(request, missing, report, proxy(keep))) keep(section)
    },
    [asked],
  )

  const sections = wanted.flatMap(({ id: part, comment }) => {
    const section = built[keyOf(part)]
    return section ? { ...section, comment } : []
  })
  return { job: { ...job, restart }, sections, isWhole: missing.length === 0 }
}

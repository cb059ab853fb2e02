import type { Dataset } from '@shared/table/model'
import type { Touched } from '@shared/table/shown'
import { signatureOfRecords, type PreparedDataset } from '@shared/table/steps/plan'
import { narrows, type Query } from '@shared/table/view'
import { useMemo, useState } from 'react'
import { useJob, worker } from '../../../state/jobs'
import { useLanguage } from '../../../state/language'
import { numberingOf } from './changes'

/** Which rows the grid shows, in what order. As in Excel, editing a cell neither moves its row nor hides it. */
export function useLines(record: Dataset, dataset: PreparedDataset, query: Query) {
  const language = useLanguage()
  const numbering = numberingOf(record)
  const isQueried = narrows(query) || query.sort !== null
  const movesRows = record.steps.some(({ type, off }) => !off && ['keep', 'distinct', 'append'].includes(type))
  const others = useMemo(() => signatureOfRecords(dataset.source?.others.values()), [dataset])

  const untouched = { edited: [], addedFrom: record.rows, since: [query, numbering, record.steps] }
  const [touched, setTouched] = useState<Touched & { since: unknown[] }>(untouched)
  if (touched.since.some((was, at) => was !== untouched.since[at])) setTouched(untouched)

  const job = useJob(
    async (report) => {
      if (!isQueried && !movesRows) return undefined
      const inSight = isQueried ? undefined : { edited: touched.edited, addedFrom: touched.addedFrom }
      return { record, ...(await worker.queryRows(dataset, query, language, inSight, report)) }
    },
    [query, numbering, record.rows, record.columns, record.steps, others, !isQueried && record.chunks],
  )
  const answer = isQueried || movesRows ? job.value : undefined
  const order = answer?.keys
  const lines = order?.length ?? (movesRows ? 0 : record.rows)
  const rows = answer?.rows ?? record.rows

  return {
    job: {
      ...job,
      restart: () => {
        setTouched(untouched)
        job.restart()
      },
    },
    order,
    lines,
    /** How many the steps leave, whatever the query. */
    rows,
    isQueried,
    /** False while the lines still stand for rows that have since been renumbered, added or removed. */
    isCurrent: answer ? numberingOf(answer.record) === numbering && answer.record.rows === record.rows : !movesRows,
    isEditedSinceQuery:
      !job.pending && answer !== undefined && (isQueried ? answer.record.chunks !== record.chunks : lines !== rows),
    touch: (keys: Iterable<number>) => setTouched((was) => ({ ...was, edited: [...was.edited, ...keys] })),
  }
}

import { message } from '@shared/message'
import { NO_MATCHES, type Matches } from '@shared/project/edits/datasets'
import type { Column, Dataset } from '@shared/table/model'
import { useMemo, useState } from 'react'
import { useJob, worker } from '../../../state/jobs'
import { useLanguage } from '../../../state/language'
import { linkedProject, whenFitted } from '../../../state/models'
import { notify } from '../../../state/toasts'
import type { Preview } from '../../../worker/import'

type Reading = Preview['table']

/** The user's matches for one reading of a file. They start as those that both name and contents speak for. */
export function useMatches(table: Reading): [Matches, (matches: Matches) => void] {
  const [chosen, setChosen] = useState<{ table: Reading; matches: Matches }>()
  const first = useMemo(
    () => ({ ...NO_MATCHES, columns: table?.newer?.likely.filter(({ by }) => by === 'both') ?? [] }),
    [table],
  )
  return [chosen && chosen.table === table ? chosen.matches : first, (matches) => setChosen({ table, matches })]
}

/** How a file differs from the dataset that it would replace, and what would follow. */
export function useReplacement(dataset: Dataset | undefined, table: Reading, columns: Column[], matches: Matches) {
  const language = useLanguage()
  async function request() {
    if (!dataset || !table?.newer) return undefined
    await whenFitted()
    const rows = { rows: table.rows, columns, chunks: table.newer.chunks }
    return { project: linkedProject(), id: dataset.id, rows, matches }
  }
  const deps = [table, columns, matches]
  const comparison = useJob((report) => request().then((asked) => asked && worker.compareWithPast(asked, report)), deps)
  const outlook = useJob(
    (report) => request().then((asked) => asked && worker.foreseeReplacing(asked, language, report)),
    deps,
  )
  const rowChange = message('data.rowChange', { from: dataset?.rows ?? 0, to: table?.rows ?? 0 })
  return { comparison, outlook, rowChange, pending: comparison.pending || outlook.pending }
}

export type Replacement = ReturnType<typeof useReplacement>

export function tellReplaced({ name }: Dataset, { outlook: { value }, rowChange }: Replacement): void {
  const grave = value ? [...value.breaks, ...value.turns] : []
  notify(grave.length > 0 ? 'warning' : 'info', [message('data.replaced', { name }), rowChange, ...grave])
}

import type { Dataset } from '@shared/table/model'
import { useMemo, useState } from 'react'
import { edit, useProject } from '../../../state/project'

const WIDTH = { usual: 148, ofDates: 172, least: 72, most: 640 }

type Widths = Dataset['widths']

const allowed = (pixels: number) => Math.round(Math.max(WIDTH.least, Math.min(pixels, WIDTH.most)))

const withWidth = (widths: Widths = [], column: string, pixels: number): Widths => [
  ...widths.filter((each) => each.column !== column),
  { column, pixels: allowed(pixels) },
]

/** Widths are saved with a dataset. Those of a table of results, or of an edge that is being dragged, stay on the screen. */
export function useWidths({ id, columns, widths: given }: Dataset) {
  const record = useProject(({ datasets }) => datasets.get(id))
  const [unsaved, setUnsaved] = useState<Widths>()
  const widths = unsaved ?? (record ? record.widths : given)
  const edges = useMemo(() => {
    const byName = new Map(widths?.map(({ column, pixels }) => [column, allowed(pixels)]))
    const starts = [0]
    for (const { name, kind } of columns)
      starts.push(starts[starts.length - 1] + (byName.get(name) ?? (kind === 'date' ? WIDTH.ofDates : WIDTH.usual)))
    return starts
  }, [columns, widths])
  const drag = (column: number, pixels: number) => setUnsaved(withWidth(widths, columns[column].name, pixels))

  return {
    /** Where each column starts, and then where the last one ends. */
    edges,
    of: (column: number) => edges[column + 1] - edges[column],
    drag,
    set(column: number, pixels: number) {
      if (!record) return drag(column, pixels)
      const { name } = columns[column]
      const change = { widths: withWidth(record.widths, name, pixels) }
      edit((draft) => draft.update('datasets', id, change), `width ${id} ${name}`)
      setUnsaved(undefined)
    },
  }
}

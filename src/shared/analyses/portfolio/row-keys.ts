import { cellText } from '../../table/columns'
import type { Table } from '../../table/model'
import type { Candidate } from '../candidates/candidates'

const CELLS_SHOWN = 2
const LONGEST_LABEL = 30

/** Fowler, Noll and Vo's 32-bit hash, as seven letters and digits. */
function markOf(text: string): string {
  let hash = 0x811c9dc5
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193)
  return (hash >>> 0).toString(36).padStart(7, '0')
}

export const isMarked = (key: string): boolean => /#[\da-z]{7}(?:-\d+)?$/.test(key)

/**
 * What a rule calls each row: its name or, where that is blank or repeated, a mark made of all its cells, such as
 * "Smith #0k3f9a2". Its place plays no part, since a newer file may be in another order.
 */
export function rowKeys(table: Table, candidates: readonly Pick<Candidate, 'row' | 'name'>[]): string[] {
  const isOwn = new Map<string, boolean>()
  for (const { name } of candidates) isOwn.set(name, name !== '' && !isOwn.has(name))
  const copies = new Map<string, number>()
  return candidates.map(({ row, name }) => {
    if (isOwn.get(name)) return name
    const cells = table.columns.map((_, column) => cellText(table, row, column))
    const label = name || cells.slice(0, CELLS_SHOWN).join(', ').slice(0, LONGEST_LABEL).toWellFormed()
    const key = `${label} #${markOf(cells.join('\t'))}`.trim()
    const copy = (copies.get(key) ?? 0) + 1
    copies.set(key, copy)
    return copy > 1 ? `${key}-${copy}` : key
  })
}

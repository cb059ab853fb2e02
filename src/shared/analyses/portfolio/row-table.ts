import { newId } from '../../id'
import type { Translate } from '../../locales/translator'
import { nameInWords } from '../../message'
import type { Steps } from '../../steps'
import { ChunkBuilder } from '../../table/chunk'
import type { Chunk, Column, Table } from '../../table/model'
import { headersAfter } from '../../table/write'
import type { PortfolioResult } from './result'
import { measureHeading, worthHeading } from './sentences'

/** What an added column holds. The table's own columns have null. */
export type RowRole = 'rank' | 'chosen' | 'value' | 'amount' | null

/**
 * Every row beside what is chosen for it, as a table to scroll, sort and filter. The funded rows rank first, and a row
 * that has no value has blanks. The table's own columns are shared, not copied.
 */
export function* rowTable(
  { prospects, measures, objective }: PortfolioResult,
  table: Table,
  t: Translate,
): Steps<{ table: Table; roles: RowRole[]; keys: (string | undefined)[] }> {
  const added: [string, RowRole][] = [
    [t('candidates.rank'), 'rank'],
    [t('portfolio.chosen'), 'chosen'],
    [t(worthHeading(objective)), 'value'],
    ...measures.map((each): [string, RowRole] => [measureHeading(each), 'amount']),
  ]
  const own = table.columns.length
  const roles = [...table.columns.map(() => null), ...added.map(([, role]) => role)]
  const columns = headersAfter(
    table,
    added.map(([name]) => name),
  ).map((name, at): Column => {
    const kind = roles[at] === 'chosen' ? 'category' : 'number'
    return at < own ? table.columns[at] : { name, kind, decimal: '.', missing: [] }
  })
  const identifier = Math.max(
    0,
    table.columns.findIndex(({ kind }) => kind === 'identifier'),
  )
  const place = (at: number) => (at === identifier ? 0 : roles[at] ? 1 : 2)
  const order = [...columns.keys()].sort((a, b) => place(a) - place(b))
  const inOrder = <Item>(items: readonly Item[]) => order.map((at) => items[at])

  const isFunded = ({ alternatives, chosen }: (typeof prospects)[number]) => Number(alternatives[chosen].funded)
  const ranked = prospects.toSorted((a, b) => isFunded(b) - isFunded(a))
  const rankOf = new Int32Array(table.rows)
  ranked.forEach(({ row = 0 }, nth) => (rankOf[row] = nth + 1))

  const chunks: Chunk[] = []
  const keys: (string | undefined)[] = []
  for (const chunk of table.chunks) {
    const builder = new ChunkBuilder(added.length, chunk.rows)
    while (builder.rows < chunk.rows) {
      const rank = rankOf[keys.length]
      const prospect = rank > 0 ? ranked[rank - 1] : undefined
      const taken = prospect?.alternatives[prospect.chosen]
      builder.add(taken ? [rank, nameInWords(taken.name, t), taken.value, ...taken.amounts] : added.map(() => ''))
      keys.push(prospect?.key)
    }
    chunks.push({ id: newId(), rows: chunk.rows, columns: inOrder([...chunk.columns, ...builder.finish().columns]) })
    yield keys.length / table.rows
  }
  return { table: { columns: inOrder(columns), rows: table.rows, chunks }, roles: inOrder(roles), keys }
}

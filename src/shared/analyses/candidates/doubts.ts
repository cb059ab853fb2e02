import type { Value } from '../../formula/syntax'
import { message, type Message } from '../../message'
import { cellText } from '../../table/columns'
import type { Table } from '../../table/model'
import { amountInCell } from '../../table/number'
import type { CompiledTree } from '../../tree/compile'
import { doubtAboutValue, feedsOf } from '../../tree/variable-doubts'
import type { Feed } from './feeds'

/** Why a row's cell cannot feed the tree's money or measures: $300k in a tree of thousands, or another currency. */
export function doubtInRow(
  table: Table,
  row: number,
  fed: readonly Feed[],
  values: ReadonlyMap<string, Value>,
  compiled: CompiledTree,
): Message | undefined {
  for (const { name, column } of fed) {
    const feeds = feedsOf(compiled, name)
    const text = feeds.money || feeds.units ? cellText(table, row, column) : ''
    const amount = /[^\d.,-]/.test(text) ? amountInCell(text, table.columns[column].decimal) : undefined
    if (!amount) continue
    // Its column may have taken the scale word as a unit already, as in 1.61 m.
    const why = doubtAboutValue(text, feeds, values.get(name) === amount.figure ? { ...amount, scale: '' } : amount)
    if (why) return message('candidates.inDoubt', { column: table.columns[column].name, why })
  }
  return undefined
}

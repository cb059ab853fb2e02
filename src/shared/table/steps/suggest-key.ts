import { cellText } from '../columns'
import type { Table } from '../model'
import { foldText } from '../text'

const MOST_COLUMNS = 60
const ROWS_HERE = 300
const ROWS_THERE = 5000

function samples(table: Table, most: number) {
  const rows = Math.min(table.rows, most)
  return table.columns.slice(0, MOST_COLUMNS).map(({ name }, column) => {
    const cells = Array.from({ length: rows }, (_, row) => foldText(cellText(table, row, column))).filter(Boolean)
    return { name, folded: foldText(name), cells, values: new Set(cells) }
  })
}

/** The likeliest pair of columns to look rows up by: alike in name, with values here found there, and once each. `on` settles the one here. */
export function suggestKey(table: Table, other: Table, on = ''): { on: string; key: string } | undefined {
  const keys = samples(other, ROWS_THERE)
  let best: { on: string; key: string; score: number } | undefined
  for (const here of samples(table, ROWS_HERE)) {
    if (on !== '' && here.folded !== foldText(on)) continue
    for (const there of keys) {
      const shared = [...here.values].filter((value) => there.values.has(value)).length
      // A column with two or three values would be found whole in any list of row numbers.
      const found = shared / (here.values.size + 1)
      const [a, b] = [here.folded, there.folded]
      const likeness = a === b ? 1 : a.includes(b) || b.includes(a) ? 0.4 : 0
      const score = ((found + likeness) * there.values.size) / there.cells.length
      if (score > (best?.score ?? 0)) best = { on: here.name, key: there.name, score }
    }
  }
  return best && { on: best.on, key: best.key }
}

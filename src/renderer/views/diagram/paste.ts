import { refuse } from '@shared/message'
import { foldText } from '@shared/table/text'

export type Cells = readonly (readonly string[])[]

const keyOf = (texts: readonly string[]) => JSON.stringify(texts.map(foldText))

/**
 * A block pasted into a table with one row of headings and `labels` columns of them. Headings that come with the block
 * say where its numbers go, whatever their order. Bare numbers fill from the focused cell.
 */
export function withHeadedBlock(cells: Cells, labels: number, block: Cells, at: { row: number; column: number }) {
  const [headings, ...rows] = cells
  const places = new Map(rows.map((row, nth) => [keyOf(row.slice(0, labels)), nth + 1]))
  // A block may leave out the last columns, as those of measures.
  const namesRow = (texts: readonly string[]) => /\p{L}/u.test(texts[0]) && places.has(keyOf(texts.slice(0, labels)))
  const width = block[0].length
  const hasLabels = labels > 0 && (width === headings.length || (width > labels && block.some(namesRow)))
  const skipped = hasLabels ? labels : 0
  const named = block[0]
    .slice(skipped)
    .map((text) => headings.findIndex((each, nth) => nth >= labels && foldText(each) === foldText(text)))
  const isNamed = named.every((column) => column >= 0)
  const hasHeadings =
    block.length > 1 &&
    (isNamed ||
      (hasLabels &&
        named.length === 1 &&
        !places.has(keyOf(block[0].slice(0, labels))) &&
        !/\d/.test(block[0][labels])))
  const body = block.slice(hasHeadings ? 1 : 0)
  const columns = hasHeadings && isNamed ? named : named.map((_, nth) => nth + (hasLabels ? labels : at.column))
  if (Math.max(...columns) >= headings.length || (!hasLabels && at.row + body.length > cells.length))
    refuse('shapes.pasteSize', { rows: block.length, columns: block[0].length })
  const filled = cells.map((row) => [...row])
  let above: string[] = []
  for (const [nth, texts] of body.entries()) {
    // A merged cell arrives once, with blanks under it.
    const names = (above = texts.slice(0, skipped).map((text, column) => text || (above[column] ?? '')))
    const row = hasLabels
      ? (places.get(keyOf(names)) ?? refuse('shapes.pasteRow', { row: names.join(', ') }))
      : at.row + nth
    columns.forEach((column, each) => (filled[row][column] = texts[skipped + each]))
  }
  return filled
}

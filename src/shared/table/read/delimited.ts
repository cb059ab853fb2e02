import { LIMITS } from '../../limits'
import { Refusal, refuse } from '../../message'
import { BlockQueue, type StartThread } from './block-queue'
import { commonest, HEAD_ROWS, isFilled, isNumber, type Row } from './header'
import { findLayout, type Layout } from './layout'
import { SEPARATORS, type ReadOptions } from './options'
import { eachRow, refuseQuote, type TextBlock } from './parse-block'
import { countLineEnds, textIn, wholeRowsIn } from './text-blocks'

const BLOCK_CHARACTERS = 2 ** 21
/** A row longer than this is the rest of the file, swallowed by a quote that never closes. */
const LONGEST_ROW = 2 ** 24

function headOf(block: TextBlock, separator: string, size: number): Row[] {
  const rows: Row[] = []
  eachRow(block, separator, (line, cells) => rows.push({ line, cells }), size)
  return rows
}

/** The separator that cuts the most rows into the same number of cells. */
function findSeparator({ text }: TextBlock): string {
  const start = { text: text.slice(0, 2 ** 18), line: 1 }
  const rowsUnder = (separator: string) =>
    headOf(start, separator, HEAD_ROWS).filter(({ cells }) => cells.some(isFilled))

  const scores = SEPARATORS.map((separator) => {
    const rows = rowsUnder(separator)
    const width = commonest(rows.map(({ cells }) => cells.length).filter((count) => count > 1))
    const fitting = rows.filter(({ cells }) => cells.length === width)
    const under = rows.filter(({ line }) => line >= fitting[0]?.line)
    const split = under.filter(({ cells }) => cells.length > 1)
    if (split.length <= under.length / 2 || (split.length === 1 && rows.length > 1)) return 0
    // Decimal commas cut every row alike too, but not the names above them.
    return (fitting.length + split.length) / (fitting[0].cells.some(isNumber) ? 2 : 1)
  })
  const best = Math.max(...scores)
  if (best > 0) return SEPARATORS[scores.indexOf(best)]

  const widths = rowsUnder(' ').map(({ cells }) => cells.length)
  return widths.length > 3 && widths.every((width) => width > 2 && width === widths[0]) ? ' ' : ','
}

/** Reads CSV and its kin. */
export async function readDelimited(bytes: AsyncIterable<Uint8Array>, options: ReadOptions, startThread?: StartThread) {
  const pending: TextBlock = { text: '', line: 1 }
  const queue = new BlockQueue(startThread)
  let separator = options.separator
  let layout: Layout | undefined

  async function takeRows(isLast: boolean) {
    if (!layout) {
      if (/^\s*<(?:!doctype|html|table|\?xml)/i.test(pending.text)) refuse('table.notATable')
      // Excel's way to name the separator. The line stays, empty, so that lines keep their numbers.
      const named = /^"?sep=(.)"?[,;\t]*(?=\n)/i.exec(pending.text)
      pending.text = pending.text.slice(named?.[0].length)
      separator ??= named?.[1]
    }
    separator ??= findSeparator(pending)
    layout ??= findLayout(headOf(pending, separator, (options.headerLine ?? 0) + 4 * HEAD_ROWS), options)

    const text = isLast ? pending.text : pending.text.slice(0, wholeRowsIn(pending.text, separator))
    const lines = countLineEnds(text)
    // Short rows are filled out, so a small file could stand for more cells than the largest one has bytes.
    if ((pending.line + lines) * layout.names.length > LIMITS.tableBytes) {
      refuse('limits.tooManyCells', { limit: LIMITS.tableBytes })
    }
    // The last line end would be read as one more, blank, row.
    await queue.add({ text: text.endsWith('\n') ? text.slice(0, -1) : text, line: pending.line, separator, layout })
    pending.line += lines
    pending.text = pending.text.slice(text.length)
    if (pending.text.length > LONGEST_ROW) refuseQuote(pending.line, pending.text)
    return { separator, layout }
  }

  let unread = 0
  try {
    for await (const text of textIn(bytes, options.encoding ?? 'utf-8')) {
      pending.text += text
      if ((unread += text.length) < BLOCK_CHARACTERS) continue
      unread = 0
      await takeRows(false)
    }
    return { ...(await takeRows(true)), blocks: await queue.blocks() }
  } catch (error) {
    // A fault in a block that is still being parsed comes earlier in the file.
    if (error instanceof Refusal) await queue.blocks()
    throw error
  } finally {
    queue.stop()
  }
}

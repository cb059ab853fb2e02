import { LIMITS } from '../../limits'
import { Refusal, refuse } from '../../message'
import { BlockQueue, type StartThread } from './block-queue'
import { HEAD_ROWS } from './header'
import { findLayout, type Layout } from './layout'
import type { ReadOptions } from './options'
import { headOf, refuseQuote } from './parse-block'
import { findSeparator } from './separator'
import { countLineEnds, TextBytes, textIn, wholeRowsIn } from './text-blocks'

const BLOCK_SIZE = 2 ** 21
/** A row longer than this is the rest of the file, swallowed by a quote that never closes. */
const LONGEST_ROW = 2 ** 24

/** Reads CSV and its kin. */
export async function readDelimited(bytes: AsyncIterable<Uint8Array>, options: ReadOptions, startThread?: StartThread) {
  const pending = { text: '', line: 1 }
  const block = { rows: new TextBytes(), line: 1 }
  const queue = new BlockQueue(startThread)
  let separator = options.separator
  let layout: Layout | undefined

  async function takeRows(isLast: boolean) {
    if (!layout) {
      pending.text = pending.text.replace(/^\ufeff/, '')
      if (/^\s*<(?:!doctype|html|table|\?xml)/i.test(pending.text)) refuse('table.notATable')
      // Excel's way to name the separator. The line stays, empty, so that lines keep their numbers.
      const named = /^"?sep=(.)"?[,;\t]*(?=\n)/i.exec(pending.text)
      pending.text = pending.text.slice(named?.[0].length)
      separator ??= named?.[1]
    }
    separator ??= findSeparator(pending.text)
    layout ??= findLayout(headOf(pending, separator, (options.headerLine ?? 0) + 4 * HEAD_ROWS), options)

    const text = isLast ? pending.text : pending.text.slice(0, wholeRowsIn(pending.text, separator))
    const lines = countLineEnds(text)
    // Short rows are filled out, so a small file could stand for more cells than the largest one has bytes.
    if ((pending.line + lines) * layout.names.length > LIMITS.tableBytes) {
      refuse('limits.tooManyCells', { limit: LIMITS.tableBytes })
    }
    const lacksEnd = text !== '' && !text.endsWith('\n')
    block.rows.add(lacksEnd ? `${text}\n` : text)
    pending.line += lines + Number(lacksEnd)
    pending.text = pending.text.slice(text.length)
    const isEndless = pending.text.length > LONGEST_ROW
    if (isLast || isEndless || block.rows.length >= BLOCK_SIZE) {
      await queue.add({
        bytes: block.rows.take(),
        line: block.line,
        lines: pending.line - block.line,
        separator,
        layout,
      })
      block.line = pending.line
    }
    if (isEndless) refuseQuote(pending.line, pending.text)
    return { separator, layout }
  }

  let unread = 0
  try {
    for await (const text of textIn(bytes, options.encoding ?? 'utf-8')) {
      pending.text += text
      // The layout is found from a whole block. The end of a long row is looked for less and less often.
      if ((unread += text.length) < Math.min(BLOCK_SIZE, layout ? pending.text.length / 2 : Infinity)) continue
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

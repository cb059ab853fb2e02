import Papa from 'papaparse'
import { LIMITS } from '../../limits'
import { refuse } from '../../message'
import { excerpt } from '../text'
import { commonest, HEAD_ROWS, isFilled, isNumber, type Row } from './header'
import { BlockBuilder, findLayout, type Block, type Layout } from './layout'
import { SEPARATORS, type ReadOptions } from './options'
import { countLineEnds, textIn, wholeRowsIn } from './text-blocks'

const BLOCK_CHARACTERS = 2 ** 21
/** A row longer than this is the rest of the file, swallowed by a quote that never closes. */
const LONGEST_ROW = 2 ** 24

/** Whole rows of a file, and the line on which they start. */
interface TextBlock {
  text: string
  line: number
}

/** Papaparse takes a quote that follows a space, as in `a, "b, c"`, for part of the cell. */
function withoutSpacesBeforeQuotes(text: string, separator: string): string {
  if (separator === ' ' || !text.includes(' "')) return text
  const start = `(^|[\\u{${separator.charCodeAt(0).toString(16)}}\\n])`
  return text.replace(new RegExp(`${start} *("[^"]*(?:""[^"]*)*")`, 'gu'), '$1$2')
}

function eachRow(
  block: TextBlock,
  separator: string,
  visit: (line: number, cells: string[], isBroken: boolean) => void,
  preview = 0,
): void {
  const text = withoutSpacesBeforeQuotes(block.text, separator)
  const hasQuotes = text.includes('"')
  let { line } = block
  let lineEnd = text.indexOf('\n')
  Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: '\n',
    preview,
    step({ data, errors, meta }) {
      visit(line, data, errors.length > 0)
      if (!hasQuotes) line++
      else for (; lineEnd >= 0 && lineEnd < meta.cursor; lineEnd = text.indexOf('\n', lineEnd + 1)) line++
    },
  })
}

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

const refuseQuote = (line: number, text: string) => refuse('table.brokenQuote', { line, text: excerpt(text) })

/** Takes and gives plain data, and depends on no other block, so any thread can do it. */
function parseBlock(block: TextBlock, separator: string, layout: Layout): Block {
  const builder = new BlockBuilder(layout, countLineEnds(block.text) + 1)
  eachRow(block, separator, (line, cells, isBroken) => {
    if (isBroken) refuseQuote(line, block.text.split('\n')[line - block.line])
    builder.add(line, cells)
  })
  return builder.finish()
}

/** Reads CSV and its kin. */
export async function readDelimited(bytes: AsyncIterable<Uint8Array>, options: ReadOptions) {
  const pending: TextBlock = { text: '', line: 1 }
  const blocks: Block[] = []
  let rows = 0
  let separator = options.separator
  let layout: Layout | undefined

  function takeRows(isLast: boolean) {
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
    // The last line end would be read as one more, blank, row.
    const block = parseBlock(
      { text: text.endsWith('\n') ? text.slice(0, -1) : text, line: pending.line },
      separator,
      layout,
    )
    blocks.push(block)
    if ((rows += block.chunk.rows) > LIMITS.rows) refuse('table.tooManyRows', { limit: LIMITS.rows })
    pending.line += countLineEnds(text)
    pending.text = pending.text.slice(text.length)
    if (pending.text.length > LONGEST_ROW) refuseQuote(pending.line, pending.text)
    return { separator, layout, blocks }
  }

  let unread = 0
  for await (const text of textIn(bytes, options.encoding ?? 'utf-8')) {
    pending.text += text
    if ((unread += text.length) < BLOCK_CHARACTERS) continue
    unread = 0
    takeRows(false)
  }
  return takeRows(true)
}

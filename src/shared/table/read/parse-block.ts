import Papa from 'papaparse'
import { refuse } from '../../message'
import { excerpt } from '../text'
import type { Row } from './header'
import { BlockBuilder, type Block, type Layout } from './layout'
import { plainBlock } from './plain-block'
import { paddingFor, textOfBytes } from './text-blocks'

/** Whole rows of a file, and the line on which they start. */
interface TextBlock {
  text: string
  line: number
}

/** Papaparse takes a quote that follows a space or a tab, as in `a, "b, c"`, for part of the cell. */
function withoutSpacesBeforeQuotes(text: string, separator: string): string {
  const padding = paddingFor(separator)
  if (!padding.split('').some((space) => text.includes(`${space}"`))) return text
  const start = `(^|[\\u{${separator.charCodeAt(0).toString(16)}}\\n])`
  return text.replace(new RegExp(`${start}[${padding}]*("[^"]*(?:""[^"]*)*")`, 'gu'), '$1$2')
}

function eachRow(
  block: TextBlock,
  separator: string,
  visit: (line: number, cells: string[], isBroken: boolean) => void,
  most = Infinity,
): void {
  const text = withoutSpacesBeforeQuotes(block.text, separator)
  const hasQuotes = text.includes('"')
  let { line } = block
  let rows = 0
  let lineEnd = text.indexOf('\n')
  // `Papa.parse` would wrap every row in two more steps, for headers and types that are not wanted.
  const parser = new Papa.Parser({
    delimiter: separator,
    newline: '\n',
    // Despite its name, that mode is the slower one: it splits a whole block into lines before it reads any.
    fastMode: false,
    step({ data, errors, meta }: Papa.ParseStepResult<string[][]>) {
      visit(line, data[0], errors.length > 0)
      if (!hasQuotes) line++
      else for (; lineEnd >= 0 && lineEnd < meta.cursor; lineEnd = text.indexOf('\n', lineEnd + 1)) line++
      if (++rows === most) parser.abort()
    },
  })
  parser.parse(text, 0, false)
}

export function headOf(block: TextBlock, separator: string, size: number): Row[] {
  const rows: Row[] = []
  eachRow(block, separator, (line, cells) => rows.push({ line, cells }), size)
  return rows
}

export const refuseQuote = (line: number, text: string) => refuse('table.brokenQuote', { line, text: excerpt(text) })

export interface BlockJob {
  /** Whole rows in UTF-8, each with its line end. */
  bytes: Uint8Array
  /** The first of its lines, and how many there are. */
  line: number
  lines: number
  separator: string
  layout: Layout
}

export function parseInFull({ bytes, line: first, lines, separator, layout }: BlockJob): Block {
  // The last line end would be read as one more, blank, row.
  const text = textOfBytes(bytes.subarray(0, -1))
  const builder = new BlockBuilder(layout, lines)
  eachRow({ text, line: first }, separator, (line, cells, isBroken) => {
    if (isBroken) refuseQuote(line, text.split('\n')[line - first])
    builder.add(line, cells)
  })
  return builder.finish()
}

/** Takes and gives plain data, and depends on no other block, so any thread can do it. */
export const parseBlock = (job: BlockJob): Block => plainBlock(job) ?? parseInFull(job)

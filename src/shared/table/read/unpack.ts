import { strFromU8, Unzip, UnzipInflate, unzipSync, type Unzipped } from 'fflate'
import { LIMITS } from '../../limits'
import { refuse } from '../../message'

const XML = /\.(?:xml|rels)$/i
/** Unpacks to 16 MB at most. */
const PACKED_STEP = 2 ** 14
const SCAN_STEP = 2 ** 24
/** The library fills every sheet out to a rectangle in memory, however few of its cells are used. */
const MOST_CELLS = 50_000_000

/** Read as a stream, a workbook embedded in this one may be counted with it. */
const SLACK = 2 ** 26
const GIGABYTES = { limit: LIMITS.tableBytes / 2 ** 30 }

function statedSize(workbook: Uint8Array): number {
  let total = 0
  unzipSync(workbook, {
    filter({ name, size, originalSize }) {
      if (XML.test(name)) total += Math.max(size, originalSize)
      return false
    },
  })
  return total
}

/** `unzipSync` would work through all of a file that understates its size. This keeps nothing, and stops early. */
function unpacksPast(workbook: Uint8Array, size: number): boolean {
  let total = 0
  const stream = new Unzip((file) => {
    if (!XML.test(file.name)) return
    file.ondata = (error, piece) => (total += error ? 0 : piece.length)
    file.start()
  })
  stream.register(UnzipInflate)
  for (let at = 0; at < workbook.length; at += PACKED_STEP) {
    stream.push(workbook.subarray(at, at + PACKED_STEP))
    if (total > size) return true
  }
  return false
}

export const columnNumber = (letters: string): number =>
  letters.split('').reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0)

/** A row's or a cell's address, and the slash of a tag that holds nothing. */
const ADDRESS = /<(?:[\w.-]+:)?(?:row|c)\s(?:[^<>]*?\s)?r\s*=\s*["']([^"'<>]*)["'](?:[^<>]*(\/)>)?/g

/** How far a sheet reaches. Cells that are only formatted count towards `lines` alone. */
function extentOf(xml: Uint8Array): { lines: number; rows: number; columns: number } {
  let [lines, rows, columns] = [0, 0, 0]
  for (let from = 0, to = 0; from < xml.length; from = to) {
    to = xml.indexOf('<'.charCodeAt(0), from + SCAN_STEP)
    if (to < 0) to = xml.length
    for (const [, address, isEmpty] of strFromU8(xml.subarray(from, to)).matchAll(ADDRESS)) {
      const [, letters, digits] = /^([A-Z]*)(\d+)$/.exec(address) ?? refuse('table.badWorkbook')
      lines = Math.max(lines, Number(digits))
      if (isEmpty || !letters) continue
      rows = lines
      columns = Math.max(columns, columnNumber(letters))
    }
  }
  return { lines, rows, columns }
}

/** A workbook's XML files, once it is known that they and the sheets in them are within the limits. */
export function unpack(workbook: Uint8Array): Unzipped {
  const stated = statedSize(workbook)
  if (stated > LIMITS.tableBytes) refuse('limits.unpacksTooLarge', GIGABYTES)
  if (unpacksPast(workbook, stated + SLACK)) refuse('limits.understated', GIGABYTES)

  const parts = unzipSync(workbook, { filter: ({ name }) => XML.test(name) })
  let [allLines, cells] = [0, 0]
  for (const { lines, rows, columns } of Object.values(parts).map(extentOf)) {
    if ((allLines += lines) > LIMITS.rows) refuse('table.tooManyRows', { limit: LIMITS.rows })
    if ((cells += rows * columns) > MOST_CELLS) {
      if (columns > LIMITS.columns) refuse('table.tooManyColumns', { limit: LIMITS.columns })
      refuse('limits.sheetTooLarge', { rows, columns, limit: MOST_CELLS })
    }
  }
  return parts
}

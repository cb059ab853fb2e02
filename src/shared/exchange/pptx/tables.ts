import { max, sum } from 'd3-array'
import type { Cell, TableData } from '../../analyses/blocks'
import { formatNumber } from '../../format'
import { COLOR, SMALLEST, type Box, type Item, type Paragraph, type TableRow } from './scene'
import { cut, heightOf, linesOf, plain, widthOf } from './text'

export const CELL_PADDING = { x: 7, y: 4 }
const SIZES = [16, 14, 12, SMALLEST]
const MOST_LINES = 3
const WORDS_NEED = 130
/** Sets words apart from the figures before them. */
const GUTTER = 10

export const shownIn = (cell: Cell = ''): string =>
  plain(
    (typeof cell === 'object' ? cell.shown : typeof cell === 'number' ? formatNumber(cell) : cell)
      .trim()
      .replace(/\s*\n\s*/g, ' · '),
  )

export const valueIn = (cell: Cell = ''): string | number => (typeof cell === 'object' ? cell.value : cell)

/** Each column's least width, which never breaks a figure, and its width with nothing wrapped. */
function columnsOf({ headers, rows, marked }: TableData, size: number) {
  return headers.flatMap((header, column) => {
    if (column > 0 && rows.every((row) => /^–?$/.test(shownIn(row[column])))) return []
    const isFigures = column > 0 && rows.some((row) => typeof valueIn(row[column]) === 'number')
    const widest = max(rows, (row, nth) => widthOf(shownIn(row[column]), size, marked?.includes(nth))) ?? 0
    const heading = widthOf(plain(header), size, true)
    const word = max(linesOf(plain(header), Math.max(heading / 2, 7 * size), size, true), (line) =>
      widthOf(line.trim(), size, true),
    )
    const least = Math.max(Math.min(widest, isFigures ? 2 * WORDS_NEED : WORDS_NEED), Math.min(word ?? 0, WORDS_NEED))
    const indent = !isFigures && column > 0 ? GUTTER : 0
    const padding = 2 * CELL_PADDING.x + indent + 2
    return {
      column,
      isFigures,
      indent,
      least: least + padding,
      unwrapped: Math.max(widest, least) + padding,
      whole: Math.max(widest, heading) + padding,
    }
  })
}

function laidOut(data: TableData, width: number, size: number) {
  const all = columnsOf(data, size)
  const columns = all.filter((_, nth) => nth === 0 || sum(all.slice(0, nth + 1), ({ least }) => least) <= width)
  const [least, whole] = [sum(columns, (each) => each.least), sum(columns, (each) => each.whole)]
  const widths = columns.map((each) =>
    whole <= width
      ? each.whole + (width - whole) / columns.length
      : each.least + ((each.whole - each.least) * (width - least)) / (whole - least),
  )
  function rowOf(cells: readonly Cell[], style: Partial<Paragraph>, marked = false): TableRow {
    const filled = columns.map(({ column, isFigures, indent }, nth) => {
      const [cell, room] = [cells[column], widths[nth] - 2 * CELL_PADDING.x - indent]
      const detail = typeof cell === 'object' && cell.detail
      const paragraphs: Paragraph[] = [
        { text: cut(shownIn(cell), room, size, MOST_LINES, style.bold), size, ...style },
        ...(detail ? [{ text: cut(detail, room, SMALLEST, 2), size: SMALLEST, color: COLOR.muted }] : []),
      ]
      return { paragraphs, align: isFigures ? ('right' as const) : ('left' as const), room, indent }
    })
    const height = max(filled, ({ paragraphs, room }) => heightOf(paragraphs, room)) ?? 0
    return { cells: filled, height: height + 2 * CELL_PADDING.y + (size - SMALLEST) * 2 + 1, marked }
  }
  return {
    widths,
    whole: sum(all, (each) => each.whole),
    head: rowOf(data.headers, { bold: true, color: COLOR.muted }),
    rows: data.rows.map((cells, nth) => {
      const marked = data.marked?.includes(nth)
      return rowOf(cells, { bold: marked }, marked)
    }),
    isRoomy:
      columns.length === all.length &&
      (size <= 12 || sum(columns, (each) => each.unwrapped) <= width * (size > 14 ? 1 : 1.3)),
    columnsLeft: all.slice(columns.length).map(({ column }) => data.headers[column]),
  }
}

const heightOfRows = (rows: readonly TableRow[]): number => sum(rows, ({ height }) => height)

interface TablePage {
  item: Item & { kind: 'table' }
  rowsShown: number
  /** The headers of the columns for which there is no room. */
  columnsLeft: readonly string[]
  /** Its width with nothing wrapped. */
  whole: number
}

/** As many rows from `start` on as `box` holds, under their header, in the largest type that holds them all. */
export function tableIn(data: TableData, box: Box, largest = SIZES[0], start = 0): TablePage {
  const sizes = SIZES.filter((size) => size <= largest)
  // A name that heads several rows is said again over those that run on.
  const name = data.rows.findLast((row, nth) => nth <= start && shownIn(row[0]))?.[0] ?? ''
  const named = { ...data, rows: data.rows.with(start, data.rows[start].with(0, name)) }
  const layouts = sizes.map((size) => laidOut(named, box.w, size))
  const { widths, whole, head, rows, columnsLeft } =
    layouts.find((each) => each.isRoomy && heightOfRows([each.head, ...each.rows]) <= box.h) ??
    layouts.find((each, nth) => each.isRoomy && sizes[nth] <= 12) ??
    layouts.at(-1)!
  const shown = [head, ...rows.slice(start, start + 1)]
  for (const row of rows.slice(start + 1)) {
    if (heightOfRows([...shown, row]) > box.h) break
    shown.push(row)
  }
  const item = {
    kind: 'table',
    box: { ...box, h: heightOfRows(shown) },
    title: data.title,
    widths,
    rows: shown,
  } as const
  return { item, rowsShown: shown.length - 1, columnsLeft, whole }
}

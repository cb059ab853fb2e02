import { parseA1Ref, parseStructRef } from '@borgar/fx/xlsx'
import { onceEach } from '../once-each'
import { areaOf, holds, type Book, type DefinedName, type Place, type Sheet } from './book'
import { ERRORS, type Area, type ExcelError, type Value } from './values'

/** Cells that are pointed at and not yet read. A union, or a range through several sheets, has several areas. */
export class Reference {
  constructor(readonly areas: readonly Area[]) {}
}

export type Operand = Value | Reference

/** Thrown at a reference to another file of which the book stores nothing. */
export class MissingLink {}

/** Where a formula's text is read. */
export interface Site {
  place: Place
  /** How far its relative references move. */
  down: number
  across: number
  /** The other file that a name belongs to, as formulas number it. */
  link?: string
}

const same = (a: string, b: string) => a.toLowerCase() === b.toLowerCase()

/** The book's own sheets, then those of other files. An area's `sheet` counts through them all. */
export const allSheets = (book: Book): Sheet[] => [...book.sheets, ...book.links.flatMap(({ sheets }) => sheets)]

function sheetNamed(book: Book, name: string, link?: string): number {
  if (!link) return book.sheets.findIndex((sheet) => same(sheet.name, name))
  const sheet = book.links[Number(link) - 1]?.sheets.find((each) => same(each.name, name))
  if (!sheet?.cells.size) throw new MissingLink()
  return allSheets(book).indexOf(sheet)
}

const indexOf = onceEach(
  (names: DefinedName[]) => new Map(names.map((each) => [`${each.sheet ?? ''}!${each.name.toLowerCase()}`, each])),
)

function nameIn(names: DefinedName[], name: string, sheet: number): DefinedName | undefined {
  const [index, key] = [indexOf(names), name.toLowerCase()]
  return index.get(`${sheet}!${key}`) ?? index.get(`!${key}`)
}

function tablePart(
  book: Book,
  place: Place,
  name: string,
  columns: string[],
  sections: string[],
): Reference | ExcelError {
  const table = book.tables.find((each) => (name ? same(each.name, name) : holds(each.area, place)))
  if (!table) return ERRORS.name
  const { sheet, top, left, bottom, right } = table.area
  const [first, last] = [top + table.headerRows, bottom - table.totalRows]
  if (sections.includes('this row') && (place.row < first || place.row > last)) return ERRORS.value
  const spans: Record<string, number[]> = {
    all: [top, bottom],
    data: [first, last],
    headers: table.headerRows ? [top] : [],
    totals: table.totalRows ? [bottom] : [],
    'this row': [place.row],
  }
  const rows = (sections.length > 0 ? sections : ['data']).flatMap((section) => spans[section])
  const found = columns.map((column) => table.columns.findIndex((each) => same(each, column)))
  if (rows.length === 0 || found.includes(-1)) return ERRORS.ref
  const across = found.length > 0 ? found.map((at) => left + at) : [left, right]
  return new Reference([
    { sheet, top: Math.min(...rows), left: Math.min(...across), bottom: Math.max(...rows), right: Math.max(...across) },
  ])
}

/** What an address, a part of a table or a name stands for. */
export function lookUp(
  book: Book,
  text: string,
  site: Site,
): Reference | ExcelError | { defined: DefinedName; link?: string } {
  const written = text.endsWith(']') ? undefined : parseA1Ref(text)
  if (!written) {
    const part = parseStructRef(text)
    if (Number(part?.workbookName)) throw new MissingLink()
    return part ? tablePart(book, site.place, part.table ?? '', part.columns ?? [], part.sections ?? []) : ERRORS.ref
  }
  const link = written.workbookName && written.workbookName !== '0' ? written.workbookName : site.link
  const { sheetName } = written
  const ends = sheetName ? sheetName.split(':').map((name) => sheetNamed(book, name, link)) : [site.place.sheet]
  if (sheetName && ends.includes(-1)) return ERRORS.ref
  if ('range' in written) {
    const [first, last] = [Math.min(...ends), Math.max(...ends)]
    return new Reference(
      Array.from({ length: last - first + 1 }, (_, at) => areaOf(first + at, written.range, site.down, site.across)),
    )
  }
  const defined = nameIn(link ? (book.links[Number(link) - 1]?.names ?? []) : book.names, written.name, ends[0])
  if (defined) return { defined, link }
  if (link) throw new MissingLink()
  return tablePart(book, site.place, written.name, [], [])
}

/** The operators `:`, `,` and space. */
export function combine(operator: string, left: Reference, right: Reference): Reference | ExcelError {
  const areas = [...left.areas, ...right.areas]
  if (operator === ',') return new Reference(areas)
  const { sheet } = areas[0]
  if (areas.some((area) => area.sheet !== sheet)) return ERRORS.value
  const [start, end] = operator === ':' ? [Math.min, Math.max] : [Math.max, Math.min]
  const edges = (edge: keyof Area) => areas.map((area) => area[edge])
  const area = {
    sheet,
    top: start(...edges('top')),
    left: start(...edges('left')),
    bottom: end(...edges('bottom')),
    right: end(...edges('right')),
  }
  return area.top > area.bottom || area.left > area.right ? ERRORS.null : new Reference([area])
}

/** The cell of a range that is in line with a formula, which is what a plain formula takes where it wants one value. */
export function inLineWith({ sheet, top, left, bottom, right }: Area, { row, column }: Place): Place | undefined {
  const place = { sheet, row: top === bottom ? top : row, column: left === right ? left : column }
  return holds({ sheet, top, left, bottom, right }, place) ? place : undefined
}

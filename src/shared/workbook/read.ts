import { parseA1Range } from '@borgar/fx/xlsx'
import { Refusal, refuse } from '../message'
import { formatsIn, linksFrom, openBook, type Book as Package } from '../xlsx/book'
import { elements, isTrue, RichText, unescaped, walk, withoutEntities, type Attributes } from '../xlsx/xml'
import { areaOf, cellsIn, keyOf, MOST_CELLS, MOST_FORMULAS, SHEET_COLUMNS, SHEET_ROWS } from './book'
import type { Book, Cell, DefinedName, Formula, Sheet, Table } from './book'
import { DAYS_TO_1904 } from './coerce'
import { ExcelError, type Area, type Scalar } from './values'

/** The first byte of an .xls file, and of a workbook with a password. */
const OLD_OFFICE = 0xd0
const DAYS_TO_1970 = 25_569
const FILTERS = ['filters', 'customFilters', 'dynamicFilter', 'colorFilter', 'top10']

const UNSTYLED = { format: 'General', isBold: false }

const areaAt = (sheet: number, address = ''): Area =>
  areaOf(sheet, parseA1Range(address) ?? refuse('table.badWorkbook'))

const emptySheet = (name: string, isHidden = false): Sheet => ({
  name,
  isHidden,
  cells: new Map(),
  rows: 0,
  columns: 0,
  widths: new Map(),
  hiddenRows: new Set(),
  merges: [],
  lists: [],
})

function boldIn(styles: Uint8Array | undefined): boolean[] {
  const fonts: boolean[] = []
  walk(styles, {
    open(tag, attributes) {
      if (tag === 'font') fonts.push(false)
      else if (tag === 'b') fonts[fonts.length - 1] = isTrue(attributes().val ?? '1')
    },
  })
  return elements(styles, 'xf', 'cellXfs').map(({ fontId = '0' }) => fonts[Number(fontId)] ?? false)
}

class Reader {
  readonly formats: string[]
  readonly bold: boolean[]
  #room = MOST_CELLS
  #formulas = 0

  constructor(readonly file: Package) {
    const styles = this.linked(file.root, 'styles').at(0)
    this.formats = formatsIn(styles)
    this.bold = boldIn(styles)
  }

  linked(path: string, wanted: string) {
    const { parts } = this.file
    return linksFrom(parts, path).flatMap((link) => (link.kind === wanted ? [parts.get(link.path)] : []))
  }

  valueOf(type: string | undefined, text: string): Scalar | undefined {
    if (type === 'str' || type === 'inlineStr') return unescaped(text)
    if (text.trim() === '') return undefined
    if (type === 's') return this.file.strings[Number(text)] ?? refuse('table.badWorkbook')
    if (type === 'e') return ExcelError.of(text)
    if (type === 'b') return isTrue(text.trim())
    const dayZero = DAYS_TO_1970 - (this.file.epoch === 1904 ? DAYS_TO_1904 : 0)
    const number = type === 'd' ? Date.parse(text.replace(/(T[\d:.]+)$/, '$1Z')) / 86_400_000 + dayZero : Number(text)
    return Number.isFinite(number) ? number : text
  }

  put(sheet: Sheet, cell: Cell): Cell {
    const { row, column } = cell
    if (!(row >= 0 && row < SHEET_ROWS && column < SHEET_COLUMNS)) refuse('table.badWorkbook')
    if (--this.#room < 0) refuse('recalc.tooManyCells', { limit: MOST_CELLS })
    if (cell.formula && ++this.#formulas > MOST_FORMULAS) refuse('recalc.tooManyFormulas', { limit: MOST_FORMULAS })
    sheet.cells.set(keyOf(row, column), cell)
    sheet.rows = Math.max(sheet.rows, row + 1)
    sheet.columns = Math.max(sheet.columns, column + 1)
    return cell
  }

  /** Gives an array formula to every cell that it fills. */
  spread(sheet: Sheet, formula: Formula, area: Area): void {
    if (cellsIn(area) > MOST_CELLS) refuse('recalc.tooManyCells', { limit: MOST_CELLS })
    for (let row = area.top; row <= area.bottom; row++) {
      for (let column = area.left; column <= area.right; column++) {
        const cell = sheet.cells.get(keyOf(row, column))
        if (cell?.formula?.area && cell.formula !== formula) refuse('table.badWorkbook')
        if (cell) cell.formula = formula
        else this.put(sheet, { ...UNSTYLED, sheet: area.sheet, row, column, value: undefined, formula })
      }
    }
  }

  sheet(index: number): Sheet {
    const { name, isHidden, xml, path } = this.file.sheets[index]
    const sheet = emptySheet(name, isHidden)
    const rich = new RichText()
    const shared = new Map<string | undefined, Formula>()
    const arrays: [Formula, Area][] = []
    // A row or a cell with no address follows the one before it.
    let [row, column] = [-1, -1]
    let [cell, written, list]: Attributes[] = [{}, {}, {}]
    let value: Scalar | undefined
    let formula: Formula | undefined

    function formulaOf(text: string): Formula | undefined {
      const { t: type, si, ref } = written
      const own: Formula = { text: unescaped(text), origin: { sheet: index, row, column }, kind: 'plain' }
      if (type === 'shared') return text ? shared.set(si, own).get(si) : (shared.get(si) ?? own)
      if (type !== 'array' && type !== 'dataTable') return text ? own : undefined
      own.kind = type === 'array' && cell.cm ? 'spill' : type
      own.area = ref ? areaAt(index, ref) : { sheet: index, top: row, left: column, bottom: row, right: column }
      arrays.push([own, own.area])
      return own
    }

    walk(xml, {
      open(tag, attributes) {
        if (tag === 'c') {
          cell = attributes()
          if (cell.r) ({ top: row, left: column } = areaAt(index, cell.r))
          else column++
          value = formula = undefined
        } else if (tag === 'row') {
          const { r, hidden } = attributes()
          row = r ? Number(r) - 1 : row + 1
          column = -1
          if (isTrue(hidden)) sheet.hiddenRows.add(row)
        } else if (tag === 'col') {
          const { min, max, width, hidden } = attributes()
          if (!width && !isTrue(hidden)) return
          for (let at = Math.max(1, Number(min)); at <= Math.min(Number(max), SHEET_COLUMNS); at++)
            sheet.widths.set(at - 1, isTrue(hidden) ? 0 : Number(width))
        } else if (tag === 'f') written = attributes()
        else if (FILTERS.includes(tag)) sheet.isFiltered = true
        else if (tag === 'mergeCell') sheet.merges.push(areaAt(index, attributes().ref))
        else if (tag === 'dataValidation') list = { ...attributes() }
        else rich.open(tag)
      },
      close: (tag, text) => {
        if (tag === 'v') value ??= this.valueOf(cell.t, text)
        else if (tag === 'f') formula = formulaOf(text)
        else if (tag === 'is') value = rich.take()
        else if (tag === 'formula1' || tag === 'sqref') list[tag] = text
        else if (tag === 'dataValidation' && list.type === 'list') {
          const areas = (list.sqref?.match(/\S+/g) ?? []).map((address) => areaAt(index, address))
          sheet.lists.push({ areas, source: list.formula1 ?? '' })
        } else if (tag === 'c' && (value !== undefined || formula)) {
          // Some programs store the text 0 for any text that a shared formula gives.
          if (formula && written.t === 'shared' && value === '0') value = undefined
          const style = Number(cell.s ?? 0)
          const [format, isBold] = [this.formats[style] ?? 'General', this.bold[style] ?? false]
          this.put(sheet, { sheet: index, row, column, value, formula, format, isBold })
        } else rich.close(tag, text)
      },
    })
    sheet.isFiltered ??= this.linked(path, 'table').some((table) =>
      FILTERS.some((tag) => elements(table, tag).length > 0),
    )
    for (const [array, area] of arrays) this.spread(sheet, array, area)
    return sheet
  }

  tables(sheet: number): Table[] {
    return this.linked(this.file.sheets[sheet].path, 'table').flatMap((xml) =>
      elements(xml, 'table').map(
        ({ name = '', displayName = name, ref, headerRowCount = '1', totalsRowCount = '0' }) => ({
          name: displayName,
          area: areaAt(sheet, ref),
          columns: elements(xml, 'tableColumn').map((each) => unescaped(each.name ?? '')),
          headerRows: Number(headerRowCount),
          totalRows: Number(totalsRowCount),
        }),
      ),
    )
  }

  names(workbook: Uint8Array | undefined): DefinedName[] {
    // A name's sheet is counted among all tabs, those of charts too.
    const tabs = elements(workbook, 'sheet').map(({ name = '' }) => unescaped(name))
    const names: DefinedName[] = []
    let last: Attributes = {}
    walk(workbook, {
      open: (tag, attributes) => tag === 'definedName' && (last = attributes()),
      close: (tag, formula) => {
        if (tag !== 'definedName') return
        const { name = '', localSheetId: tab, hidden } = last
        const sheet = tab ? this.file.sheets.findIndex((each) => each.name === tabs[Number(tab)]) : undefined
        if (sheet !== -1) names.push({ name: withoutEntities(name), sheet, formula, isHidden: isTrue(hidden) })
      },
    })
    return names
  }

  link(path: string): Book['links'][number] {
    const xml = this.file.parts.get(path)
    const sheets = elements(xml, 'sheetName').map(({ val = '' }) => emptySheet(val))
    let [sheet, cell]: [number, Attributes] = [0, {}]
    walk(xml, {
      open(tag, attributes) {
        if (tag === 'sheetData') sheet = Number(attributes().sheetId)
        else if (tag === 'cell') cell = attributes()
      },
      close: (tag, text) => {
        if (tag !== 'v' || !sheets[sheet]) return
        const { top: row, left: column } = areaAt(sheet, cell.r)
        const value = this.valueOf(cell.t === 's' ? 'str' : cell.t, text)
        this.put(sheets[sheet], { ...UNSTYLED, sheet, row, column, value })
      },
    })
    const names = elements(xml, 'definedName').map(({ name = '', refersTo = '' }) => ({
      name,
      formula: refersTo,
      isHidden: false,
    }))
    return { file: linksFrom(this.file.parts, path).at(0)?.path.split('/').at(-1) ?? '', sheets, names }
  }
}

/** Programs that cannot calculate store 0 for every formula. */
function forgetPlaceholders(sheets: Sheet[]): void {
  const formulas = sheets.flatMap(({ cells }) => [...cells.values()].filter(({ formula }) => formula))
  if (formulas.every(({ value }) => !value)) for (const cell of formulas) cell.value = undefined
}

function bookIn(file: Package): Book {
  const reader = new Reader(file)
  const workbook = file.parts.get(file.root)
  const sheets = file.sheets.map((_, index) => reader.sheet(index))
  if (file.awaitsCalculation) forgetPlaceholders(sheets)
  const links = linksFrom(file.parts, file.root)
  const { iterate, iterateCount = '100', iterateDelta = '0.001' } = elements(workbook, 'calcPr').at(0) ?? {}
  return {
    sheets,
    names: reader.names(workbook),
    tables: sheets.flatMap((_, index) => reader.tables(index)),
    links: elements(workbook, 'externalReference').map(({ id }) =>
      reader.link(links.find((each) => each.id === id)?.path ?? ''),
    ),
    epoch: file.epoch,
    iteration: isTrue(iterate) ? { count: Number(iterateCount), delta: Number(iterateDelta) } : undefined,
  }
}

/** Refuses what is no workbook, or is past a limit. */
export function readBook(bytes: Uint8Array): Book {
  if (bytes[0] === OLD_OFFICE) refuse('table.oldWorkbook')
  try {
    return bookIn(openBook(bytes))
  } catch (error) {
    if (error instanceof Refusal) throw error
    return refuse('table.badWorkbook')
  }
}

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { finish } from '../steps'
import { chunksOf } from './chunk'
import { numbersOf } from './columns'
import { editTable } from './edits'
import { tableFromRows } from './inline'
import { summarise } from './summary'
import { cellsAt, EVERY_ROW, rowsFor } from './view'

const column = (cells, definition) =>
  tableFromRows(
    ['x'],
    cells.map((cell) => [cell]),
    [definition],
  )
const shown = (table, query) => [...finish(rowsFor(table, { ...EVERY_ROW, ...query }, 'en'))]
const filtered = (table, filter) => shown(table, { filters: new Map([[0, filter]]) })
const ascending = { sort: { column: 0, descending: false } }

test('numbers sort as a stable comparison sort does, with missing cells last', () => {
  const cell = fc.oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.constantFrom(0, -0, 1, -1, null))
  fc.assert(
    fc.property(fc.array(cell), fc.boolean(), (cells, descending) => {
      const rows = [...cells.keys()]
      const filled = rows.filter((row) => cells[row] !== null)
      filled.sort((a, b) => (descending ? cells[b] - cells[a] : cells[a] - cells[b]))
      const sorted = shown(column(cells, { kind: 'number' }), { sort: { column: 0, descending } })
      expect(sorted).toEqual([...filled, ...rows.filter((row) => cells[row] === null)])
    }),
  )
})

test.each([
  ['category', ['b10', '', 'B2', 'a', 'b2'], [3, 2, 4, 0, 1]],
  ['category', ['-1', '0.5', '-2', '0.25'], [2, 0, 3, 1]],
  ['date', ['1/2/2024', '31/12/2023', '2/1/2024'], [1, 2, 0]],
  ['date', ['Apr 2, 2024', '2024-03-05', '1 Dec 23', '2024年1月9日'], [2, 3, 1, 0]],
  ['date', ['1/2/2024 1:00 PM', '1/2/2024 9:00 AM', '12/31/2023'], [2, 1, 0]],
])('a %s column sorts %j', (kind, cells, order) => expect(shown(column(cells, { kind }), ascending)).toEqual(order))

test('filters and the summary tell numbers, missing cells and stray words apart', () => {
  const table = column(['$1,200', 'n/a', 'about 5', '', '-999.0', '30'], { kind: 'number', missing: ['-999'] })
  expect(filtered(table, { type: 'missing' })).toEqual([1, 3, 4])
  expect(filtered(table, { type: 'stray' })).toEqual([2])
  expect(filtered(table, { type: 'range', from: '', to: '30' })).toEqual([5])
  expect(shown(table, { search: 'ABOUT' })).toEqual([2])
  expect(shown(table, { search: '0' })).toEqual([0, 4, 5])
  expect(summarise(table, 0)).toMatchObject({ filled: 2, missing: 3, strays: 1, numbers: { mean: 615 } })
})

test('NA is a value until it is declared missing', () => {
  const cells = ['EU', 'NA', 'na ', '']
  expect(filtered(column(cells, { kind: 'category' }), { type: 'values', values: ['NA'] })).toEqual([1, 2])
  expect(summarise(column(cells, { kind: 'category' }), 0).values.top[0]).toEqual({ value: 'NA', count: 2 })
  expect(summarise(column(cells, { kind: 'category', missing: ['NA'] }), 0).missing).toBe(3)
})

test('statistics match their closed forms', () => {
  const { numbers } = summarise(column([2, 4, 4, 4, 5, 5, 7, 9], { kind: 'number' }), 0)
  expect(numbers).toMatchObject({ min: 2, max: 9, mean: 5, median: 4.5, sd: Math.sqrt(32 / 7) })
})

test('edits cross chunks, share the rest, and leave the old table as it was', () => {
  const chunks = [['007', 'b'], ['1.50'], ['d']].flatMap((cells) =>
    chunksOf(
      cells.map((cell) => [cell]),
      1,
    ),
  )
  const table = { ...column([], { kind: 'text' }), rows: 4, chunks }
  const texts = (of) => cellsAt(of, shown(of, {}), 0, 1).flat()
  const cells = [1, 4].map((row) => ({ row, column: 0, text: 'new' }))
  const edited = editTable(table, { addRows: 2, cells })
  expect(texts(edited)).toEqual(['007', 'new', '1.50', 'd', 'new', ''])
  expect(edited.chunks[1]).toBe(chunks[1])
  expect(texts(editTable(table, { deleteRows: Uint32Array.of(2, 0) }))).toEqual(['b', 'd'])
  expect(texts(table)).toEqual(['007', 'b', '1.50', 'd'])
})

test("a spreadsheet's number keeps its value in a column of decimal commas", () => {
  const table = column([1.234, '2,5'], { kind: 'number', decimal: ',' })
  const edited = editTable(table, { cells: [{ row: 1, column: 0, text: cellsAt(table, [0], 0, 1)[0][0] }] })
  expect([...numbersOf(edited, 0)]).toEqual([1.234, 1.234])
})

test.each(['Loan Number', 'loanid', '合同号'])('%s is an identifier, though a third of its rows repeat', (name) => {
  const rows = Array.from({ length: 300 }, (_, row) => [String(4_002_781 + (row % 200))])
  expect(tableFromRows([name], rows, [{}]).columns[0].kind).toBe('identifier')
})

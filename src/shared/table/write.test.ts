import readWorkbook from 'read-excel-file/universal'
import { expect, test } from 'vitest'
import { finish } from '../steps'
import { tableFromRows } from './inline'
import { cellsOf, headersAfter, writeSheet } from './write'

const ROWS = [
  ['=1+1', -5],
  ['华北, "东"', 0.1],
  ['007', null],
  [' @SUM(A1)', NaN],
]
const sheet = { headers: ['+name', 'value'], count: ROWS.length, rows: () => ROWS }

test('a CSV has a byte-order mark, and no text in it can become a formula', async () => {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(await finish(writeSheet(sheet, 'csv')))
  expect(text).toBe(`\uFEFF"'+name",value\r\n"'=1+1",-5\r\n"华北, ""东""",0.1\r\n007,\r\n"' @SUM(A1)",\r\n`)
})

test('a workbook keeps text as text and numbers as numbers', async () => {
  const bytes = await finish(writeSheet(sheet, 'xlsx'))
  const [{ data }] = await readWorkbook(new Blob([new Uint8Array(bytes)]), { trim: false })
  expect(data).toEqual([sheet.headers, ...ROWS.slice(0, 3), [' @SUM(A1)', null]])
})

test('a workbook that Excel could not hold is refused', () => {
  expect(() => finish(writeSheet({ ...sheet, count: 2_000_000 }, 'xlsx'))).toThrow('tooLargeForWorkbook')
})

test("a table's own cells lose no digit, and its own names are not used again", () => {
  const table = tableFromRows(
    ['n', 'Predicted'],
    [
      ['$1,200', 'a'],
      ['110105199001011234', ''],
    ],
    [{ kind: 'number' }],
  )
  expect([cellsOf(table, 0), cellsOf(table, 1)]).toEqual([
    [1200, 'a'],
    ['110105199001011234', null],
  ])
  expect(headersAfter(table, ['Predicted'])).toEqual(['n', 'Predicted', 'Predicted 2'])
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { finish } from '../steps'
import { datasetOf } from './dataset'
import { tableFromRows } from './inline'
import { withSteps } from './steps/plan'
import { prepareDataset } from './steps/prepare'
import { summarise } from './summary'
import { foldText } from './text'
import { EVERY_ROW, formulaOf, queryAfter, rowsFor } from './view'

const shown = (table, query) => [...finish(rowsFor(table, { ...EVERY_ROW, ...query }, 'en'))]

function keptBy(table, query) {
  const formula = finish(formulaOf(table, { ...EVERY_ROW, ...query }))
  const record = { ...datasetOf(table, { name: 't', position: 0 }), steps: [{ type: 'keep', off: false, formula }] }
  const chunks = new Map(table.chunks.map((chunk) => [chunk.id, chunk]))
  const { rawRows, problem } = prepareDataset(withSteps(record, new Map()), chunks)
  expect(problem).toBeUndefined()
  return [...(rawRows ?? Array(table.rows).keys())]
}

const awkward = fc
  .string({ unit: fc.constantFrom(...'aB1 万"“”＂\'’[]［］`()（,=%-<$\\\n'.split('')), minLength: 1, maxLength: 5 })
  .filter((text) => foldText(text) !== '')
const iso = (day) => new Date(Date.UTC(2023, 11, 25 + day)).toISOString().slice(0, 10)
const range = (end) => fc.record({ from: fc.option(end), to: fc.option(end) })
const within = (value, { from, to }) => typeof value === 'number' && value >= (from ?? value) && value <= (to ?? value)

test('a step made from filters keeps the rows that they show, whatever is in names and values', () => {
  const [amount, day] = [fc.integer({ min: -9, max: 9 }).map((value) => value / 4), fc.nat(70)]
  const cases = fc.record({
    names: fc.uniqueArray(awkward, { minLength: 3, maxLength: 3, selector: foldText }),
    words: fc.array(awkward, { minLength: 3, maxLength: 3 }),
    rows: fc.array(fc.tuple(fc.nat(3), fc.oneof(amount, fc.constantFrom('', 'n/a', 'about')), fc.option(day)), {
      minLength: 1,
      size: 'medium',
    }),
    picked: fc.option(fc.subarray([0, 1, 2], { minLength: 1 })),
    amounts: fc.oneof(range(amount), fc.constantFrom('filled', 'missing', 'stray')),
    days: fc.oneof(range(day), fc.constantFrom('filled', 'missing')),
  })
  const filterOf = (wanted, typed) =>
    typeof wanted === 'string'
      ? { type: wanted }
      : {
          type: 'range',
          from: wanted.from === null ? '' : typed(wanted.from),
          to: wanted.to === null ? '' : typed(wanted.to),
        }
  const isOpen = ({ from, to }) => from === null && to === null
  const stateOf = (cell) => (typeof cell === 'number' ? 'filled' : cell === 'about' ? 'stray' : 'missing')
  const meets = (cell, wanted) =>
    typeof wanted === 'string' ? stateOf(cell) === wanted : isOpen(wanted) || within(cell, wanted)

  fc.assert(
    fc.property(cases, ({ names, words, rows, picked, amounts, days }) => {
      fc.pre(picked !== null || !isOpen(amounts) || !isOpen(days))
      const cells = rows.map(([word, value, date]) => [words[word] ?? '', value, date === null ? '' : iso(date)])
      const table = tableFromRows(names, cells, [
        { kind: 'category' },
        { kind: 'number', decimal: '.' },
        { kind: 'date' },
      ])
      const values = picked?.map((word) => words[word])
      const filters = new Map([
        [1, filterOf(amounts, String)],
        [2, filterOf(days, iso)],
      ])
      if (values) filters.set(0, { type: 'values', values })
      const expected = [...rows.keys()].filter(
        (row) =>
          (!values || values.map(foldText).includes(foldText(cells[row][0]))) &&
          meets(rows[row][1], amounts) &&
          meets(rows[row][2], days),
      )
      expect([shown(table, { filters }), keptBy(table, { filters })]).toEqual([expected, expected])
    }),
    { seed: 1, numRuns: 250 },
  )
})

test('and so does one made from a search', () => {
  const rows = fc.array(fc.tuple(awkward, fc.oneof(awkward, fc.nat(200))), { minLength: 1 })
  fc.assert(
    fc.property(
      fc.uniqueArray(awkward, { minLength: 2, maxLength: 2, selector: foldText }),
      rows,
      fc.nat(4),
      (names, cells, from) => {
        const search = cells[0][0].slice(from, from + 2)
        fc.pre(foldText(search) !== '')
        const table = tableFromRows(names, cells, [{ kind: 'text' }, { kind: 'category' }])
        const expected = [...cells.keys()].filter((row) =>
          cells[row].some((cell) => foldText(String(cell)).includes(foldText(search))),
        )
        fc.pre(expected.length > 0)
        expect([shown(table, { search }), keptBy(table, { search })]).toEqual([expected, expected])
      },
    ),
    { seed: 1, numRuns: 400 },
  )
})

test('a search that finds missing cells makes no step', () => {
  const table = tableFromRows(['x'], [['unknown'], ['known'], ['b']], [{ kind: 'category', missing: ['unknown'] }])
  expect(() => keptBy(table, { search: 'known' })).toThrow(
    expect.objectContaining({ reasons: [expect.objectContaining({ key: 'grid.searchNotKept' })] }),
  )
})

const dates = (...cells) =>
  tableFromRows(
    ['signed'],
    cells.map((cell) => [cell]),
    [{ kind: 'date' }],
  )

test.each([
  ['2024', '2024', [1, 2, 3]],
  ['2024-02', '2024-02', [1, 2]],
  ['2024年2月2日', '', [2, 3]],
  ['', '2024/2/1', [0, 1]],
])('dates from %s up to %s take in whole years, months and days', (from, to, rows) => {
  const table = dates('31/12/2023', '01/02/2024 23:59', '29/02/2024', '01/03/2024', '', 'soon')
  expect(shown(table, { filters: new Map([[0, { type: 'range', from, to }]]) })).toEqual(rows)
})

test('dates are summarised by their range, and bare digits stay bare', () => {
  const summary = summarise(dates('01/02/2024', '31/12/2023', 'n/a', 'soon'), 0)
  expect(summary).toMatchObject({ ends: ['2023-12-31', '2024-02-01'], missing: 1, dates: { unread: 1 } })
  expect(summarise(dates('01/02/2024', '01/03/2024'), 0).ends).toEqual(['01/02/2024', '01/03/2024'])
  const numbers = tableFromRows(['x'], [['4002781'], ['0012']], [{ kind: 'number' }])
  expect(summarise(numbers, 0).ends).toEqual(['0012', '4002781'])
})

test('filters and the order follow their columns', () => {
  const columns = (names) => [...names].map((name) => ({ name, kind: 'category' }))
  const [filled, missing] = [{ type: 'filled' }, { type: 'missing' }]
  const query = {
    search: '',
    filters: new Map([
      [0, filled],
      [2, missing],
    ]),
    sort: { column: 1, descending: true },
  }
  expect(queryAfter(query, columns('abc'), columns('abz'))).toBe(query)
  expect(queryAfter(query, columns('abc'), columns('bc'))).toEqual({
    search: '',
    filters: new Map([[1, missing]]),
    sort: { column: 0, descending: true },
  })
})

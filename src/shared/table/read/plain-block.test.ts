import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseInFull } from './parse-block'
import { plainBlock } from './plain-block'

function jobOf(rows, { separator = ',', width = rows[0].length, line = 1, lastHeadLine = 0 } = {}) {
  const text = rows.map((cells) => `${cells.join(separator)}\n`).join('')
  const layout = { names: Array(width).fill('name'), headerLine: lastHeadLine, lastHeadLine, warnings: [] }
  return { bytes: new TextEncoder().encode(text), line, lines: text.split('\n').length - 1, separator, layout }
}

const withoutId = (block) => block && { ...block, chunk: { ...block.chunk, id: '' } }

const made = (units, maxLength) => fc.string({ unit: fc.constantFrom(...units), maxLength })
const cell = fc.oneof(
  made('-.0019', 5),
  made('0123456789.', 18),
  made(['a', 'b', '/', '-', '1', 'é', '贷', '😀', '\ufeff', '\u00a0'], 3),
  fc.double({ min: -1e6, max: 1e6 }).map(String),
)
const oddCell = made(['"', '\n', ',', ';', '\t', ' ', 'a', '1'], 3)
const place = fc.record({
  separator: fc.constantFrom(',', ';', '\t', ' ', '|'),
  line: fc.integer({ min: 1, max: 3 }),
  lastHeadLine: fc.nat(3),
})
const rowsOf = (cells) => fc.array(cells, { minLength: 1, maxLength: 12 })

test('regular rows take the short cut, and come out as from the full parser', () => {
  const row = fc.tuple(cell, fc.constantFrom('yes', '否', '7'), cell)
  fc.assert(
    fc.property(rowsOf(row), place, (rows, where) => {
      const job = jobOf(rows, where)
      expect(withoutId(plainBlock(job))).toEqual(withoutId(parseInFull(job)))
    }),
    { seed: 1, numRuns: 1000 },
  )
})

test('any other rows are left to the full parser, or come out the same', () => {
  const mixed = fc.oneof({ arbitrary: cell, weight: 5 }, oddCell)
  const taken = new Set()
  fc.assert(
    fc.property(rowsOf(fc.array(mixed, { minLength: 2, maxLength: 2 })), place, (rows, where) => {
      const job = jobOf(rows, where)
      const block = plainBlock(job)
      taken.add(block !== undefined)
      if (block) expect(withoutId(block)).toEqual(withoutId(parseInFull(job)))
    }),
    { seed: 1, numRuns: 1000 },
  )
  expect(taken.size).toBe(2)
})

test('more texts than are remembered, and than 16 bits can number, keep their own codes', () => {
  const job = jobOf(Array.from({ length: 70_000 }, (_, row) => [`k${row}`, `k${(row * 7) % 20_011}`, `k${row % 300}`]))
  const [quick, full] = [plainBlock(job), parseInFull(job)].map((block) => JSON.stringify(withoutId(block)))
  expect(quick === full).toBe(true)
})

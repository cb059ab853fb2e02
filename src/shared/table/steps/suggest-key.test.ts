import { expect, test } from 'vitest'
import { tableFromRows } from '../inline'
import { suggestKey } from './suggest-key'

const branches = tableFromRows(
  ['no', 'kind', 'code'],
  Array.from({ length: 20 }, (_, row) => [row + 1, row % 2 ? 'city' : 'town', `B${row}`]),
)

test('the key is the column whose values are found, not a row number or a namesake that repeats', () => {
  const rows = Array.from({ length: 100 }, (_, row) => [1 + (row % 3), row % 2 ? 'car' : 'home', ` b${row % 21}`])
  expect(suggestKey(tableFromRows(['term', 'kind', 'branch'], rows), branches)).toEqual({ on: 'branch', key: 'code' })
})

test('tables with nothing in common get no suggestion', () => {
  expect(suggestKey(tableFromRows(['purpose'], [['car']]), branches)).toBeUndefined()
})

test('the column that the user started from is kept', () => {
  const table = tableFromRows(
    ['code', 'office'],
    [
      ['B1', 7],
      ['B2', 8],
    ],
  )
  expect(suggestKey(table, branches, 'office')).toEqual({ on: 'office', key: 'no' })
})

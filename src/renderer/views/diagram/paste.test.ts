import { expect, test } from 'vitest'
import { withHeadedBlock } from './paste'

const grid = (text: string) => text.split('/').map((row) => row.split(','))
const cells = grid('Oil,Bad,Good/Dry,,/Wet,,')
const paste = (text: string, row = 1, column = 1) => withHeadedBlock(cells, 1, grid(text), { row, column })

test.each(['.8,.2/.3,.7', 'wet,.3,.7/Dry,.8,.2', 'Good,Bad/.2,.8/.7,.3', ',Good,Bad/Wet,.7,.3/Dry,.2,.8'])(
  'headings say where figures go: %s',
  (text) => expect(paste(text)).toEqual(grid('Oil,Bad,Good/Dry,.8,.2/Wet,.3,.7')),
)

test('what does not fit is refused whole', () => {
  expect(() => paste('.8,.2/.3,.7', 2)).toThrow('pasteSize')
  expect(() => paste('.8,.2', 1, 2)).toThrow('pasteSize')
  expect(() => paste('Damp,.8,.2')).toThrow('pasteRow')
})

test('a merged label stands for the rows under it', () => {
  const table = grid('Drill,Oil,Payoff/Yes,Dry,/Yes,Wet,')
  const filled = withHeadedBlock(table, 2, grid('Drill,Oil,NPV/Yes,Wet,50/,Dry,(70)'), { row: 1, column: 2 })
  expect(filled).toEqual(grid('Drill,Oil,Payoff/Yes,Dry,(70)/Yes,Wet,50'))
})

test('takes labels and payoffs into a table that has columns for measures as well', () => {
  const table = [
    ['Plant', 'Payoff', 'CO2'],
    ['Coal', '', '50'],
    ['Gas', '', '30'],
  ]
  expect(
    withHeadedBlock(
      table,
      1,
      [
        ['Gas', '90'],
        ['Coal', '100'],
      ],
      { row: 1, column: 1 },
    ).slice(1),
  ).toEqual([
    ['Coal', '100', '50'],
    ['Gas', '90', '30'],
  ])
})

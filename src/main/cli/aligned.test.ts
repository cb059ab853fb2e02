import { expect, test } from 'vitest'
import { figuresFirst } from './aligned'

test('figures end under the end of a Chinese heading, whose characters take two cells each', () => {
  const rows = [
    ['成本', '期望值', ''],
    ['5', '22.5', '钻井'],
  ]
  expect(figuresFirst(rows)).toEqual(['  成本  期望值', '     5    22.5  钻井'])
})

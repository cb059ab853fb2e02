import { expect, test } from 'vitest'
import { formatAmount, formatMoney, formatNumber, formatPercent } from './format'

test('numbers keep their whole part, and go scientific only at the extremes', () => {
  expect([123456.7, 0.035033, -0, 6.19707e-9].map((value) => formatNumber(value))).toEqual([
    '123,457',
    '0.03503',
    '0',
    '6.197 × 10⁻⁹',
  ])
})

test('only certainty reads as 0% or 100%', () => {
  expect([0, 1e-6, 0.75, 0.99999, 1].map((share) => formatPercent(share))).toEqual([
    '0%',
    '<0.1%',
    '75%',
    '>99.9%',
    '100%',
  ])
})

test('amounts hide rounding error but not small values', () => {
  expect([0.1 + 0.2 - 0.3, 0.00123, 1234.567].map((value) => formatAmount(value, { decimals: null }))).toEqual([
    '0',
    '0.00123',
    '1,234.57',
  ])
})

test('a currency sign leads and a currency word follows', () => {
  expect(formatMoney(-22.5, { currency: '$', unit: 'thousand', decimals: null }, 'en')).toBe('−$22.5k')
  expect(formatMoney(359.5, { currency: '元', unit: 'tenThousand', decimals: 2 }, 'zh-CN')).toBe('359.50万元')
})

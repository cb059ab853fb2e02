import { expect, test } from 'vitest'
import {
  formatAmount,
  formatHeadline,
  formatMoney,
  formatNumber,
  formatPercent,
  moneyUnit,
  splitAtFigures,
  withFiguresWhole,
  UNIT_POWERS,
} from './format'
import { readAmount } from './amount/read'
import * as english from './locales/en'
import { LANGUAGES, translator } from './locales/translator'
import { withUnit } from './tree/variable-label'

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

test.each([
  [16.75, '$', 'million', 'zh-CN', '$1,675万'],
  [-168.61, '¥', 'million', 'zh-CN', '−¥1.6861亿'],
  [22.5, '美元', 'thousand', 'zh-CN', '2.25万美元'],
  [2.5, 'EUR', 'thousand', 'zh-CN', '0.25万 EUR'],
  [0, '元', 'million', 'zh-CN', '0元'],
  [16.75, '百万元', 'one', 'zh-CN', '1,675万元'],
  [-16.75, '$m', 'one', 'en', '−$16.75m'],
  [359.5, '元', 'tenThousand', 'en', '359.5万元'],
] as const)('%d %s in %s is written in %s as %s', (value, currency, unit, language, expected) =>
  expect(formatMoney(value, { currency, unit, decimals: null }, language)).toBe(expected),
)

test('an amount reads back the same in every language, currency and unit, and stays on one line', () => {
  for (const language of LANGUAGES)
    for (const currency of ['', '$', 'HK$', '元', '美元', 'EUR'])
      for (const [unit, power] of Object.entries(UNIT_POWERS))
        for (const value of [-168.61, 0.00123, 9.99, 10, 123456.78]) {
          const text = formatMoney(value, { currency, unit, decimals: null }, language)
          expect(readAmount(text).value / 10 ** power / value, text).toBeCloseTo(1, 12)
          expect(text).not.toMatch(/千|百万/)
          expect(splitAtFigures(`(${text})`)).toEqual(['(', text, ')'])
        }
})

test('units are named for headings, and kept with their figures', () => {
  const named = (currency, unit, language) => moneyUnit({ currency, unit, decimals: null }, language)
  expect([named('$', 'million', 'en'), named('美元', 'million', 'zh-CN'), named('$', 'one', 'en')]).toEqual([
    '$m',
    '百万美元',
    '$',
  ])
  expect(withUnit('4,000', '百万元')).toBe('40亿元')
  expect(splitAtFigures('from −$12/t, or 20 t.')).toEqual(['from ', '−$12/t', ', or ', '20 t', '.'])
})

test.each(LANGUAGES)('no message in %s shows a raw float', (language) => {
  const t = translator(language)
  for (const [area, texts] of Object.entries(english))
    for (const [name, text] of Object.entries(texts)) {
      const params = Object.fromEntries([...text.matchAll(/{{(\w+)}}/g)].map(([, each]) => [each, -0.0699622302815]))
      expect(t(`${area}.${name}`, params)).not.toMatch(/0699622|-0\.06/)
    }
  expect(t('tree.badSum', { sum: 0.99999987654 })).toContain('0.9999999')
  expect(t('tree.outOfRange', { value: 1.23456 })).toContain('1.23456')
})

test('a headline drops automatic decimals from a thousand up', () => {
  const style = { currency: '$', unit: 'million', decimals: null }
  expect([1517.33, -1517.53, 168.61].map((value) => formatHeadline(value, style, 'en'))).toEqual([
    '$1,517m',
    '−$1,518m',
    '$168.61m',
  ])
  expect(formatHeadline(1517.33, { ...style, decimals: 1 }, 'en')).toBe('$1,517.3m')
})

test('a chart’s label keeps a number with its unit', () => {
  expect(withFiguresWhole('Build a 50 MW plant')).toBe('Build a 50\u00a0MW plant')
})

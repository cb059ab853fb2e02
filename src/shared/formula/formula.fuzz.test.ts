import fc from 'fast-check'
import { expect, test } from 'vitest'
import { translator } from '../locales/translator'
import { evaluateFormula } from './compile'
import { formulas, RUNS } from './formulas.fixtures'

const t = translator('en')
const variables = new Map([['x', 3]])

test('any text gives a finite number, or a fault that lies within it and can be put into words', () => {
  const seen = new Set<string>()
  fc.assert(
    fc.property(formulas, (text) => {
      const result = evaluateFormula(text, variables)
      seen.add(typeof result)
      if (typeof result === 'number') return Number.isFinite(result)
      expect(t(result.message)).not.toMatch(/\{\{\w+\}\}|NaN/)
      return result.start >= 0 && result.start <= result.end && result.end <= text.length
    }),
    { numRuns: 10 * RUNS },
  )
  expect(seen).toEqual(new Set(['number', 'object']))
}, 0)

test.each(['-', '(', '2^', '1+', '1<', 'abs(', '%', '1,', ' ', '9', '$'])('a long run of “%s” is answered', (piece) => {
  const run = piece.repeat(9990 / piece.length)
  for (const result of [`${run}1`, `1${run}`].map((text) => evaluateFormula(text))) {
    expect(typeof result === 'number' ? Number.isFinite(result) : 'message' in result).toBe(true)
  }
})

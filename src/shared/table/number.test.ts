import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readAmount } from '../amount/read'
import { readNumber } from './number'

test('the short cut for decimal commas agrees with the full reader', () => {
  const text = fc.string({ unit: fc.constantFrom('-', ',', '.', '0', '1', '37', '.250', '000'), maxLength: 6 })
  fc.assert(
    fc.property(text, (written) => {
      expect(readNumber(written, ',')).toBe(readAmount(written, ',')?.value ?? NaN)
    }),
    { seed: 1, numRuns: 5000 },
  )
})

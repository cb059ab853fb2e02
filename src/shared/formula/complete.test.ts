import { expect, test } from 'vitest'
import { complete } from './complete'

const COLUMNS = ['loan amount', 'amount_due', 'rate (%)']

/** The text that each option leaves, where | is the caret. */
function completed(typed) {
  const text = typed.replace('|', '')
  const {
    start,
    end,
    options = [],
  } = complete(text, typed.indexOf('|'), COLUMNS, new Map([['len', { usage: '' }]])) ?? {}
  return options.map((option) => text.slice(0, start) + option.text + text.slice(end))
}

test.each([
  ['2 * l|', ['2 * [loan amount]', '2 * len(']],
  ['AMO|', ['amount_due', '[loan amount]']],
  ['[|', ['[loan amount]', 'amount_due', '[rate (%)]']],
  ['[loan amount] * [rate (|', ['[loan amount] * [rate (%)]']],
  ['[lo|] / 2', ['[loan amount] / 2']],
  ['[loan amount|', ['[loan amount]']],
  ['[loan amount]|', []],
  ['"[a" = x|', []],
])('%s', (typed, expected) => expect(completed(typed)).toEqual(expected))

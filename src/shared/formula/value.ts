import { message } from '../message'
import type { Fault, Span, Value } from './syntax'

/** Text as a formula writes it. */
export const quoteText = (text: string): string => `"${text.replace(/["“”＂]/g, '""')}"`

/** The formula that comes to a value. */
export const formulaFor = (value: Value): string => (typeof value === 'string' ? quoteText(value) : String(value))

/** Text as it travels among numbers: beside a NaN, so that whatever needs a number refuses it. */
export const textFault = (text: string, { start, end }: Span = { start: 0, end: 0 }): Fault => ({
  message: message('formula.textForNumber', { text }),
  start,
  end,
  text,
})

/** The number or the text that a formula came to. Undefined after a true fault. */
export const valueIn = (found: number | Fault): Value | undefined => (typeof found === 'number' ? found : found.text)

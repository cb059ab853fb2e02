import { FUNCTIONS } from './functions'
import type { Span } from './syntax'
import { mentionsIn } from './tokens'

const MOST_OFFERED = 8

export interface Completion extends Span {
  /** Each replaces the span. Only a function has a `usage`. */
  options: { text: string; usage?: string }[]
  /** False where the word may be just what was meant, so that no key takes an option unasked. */
  isUnfinished: boolean
}

/** The variables and functions that the word before the caret may be the start of. */
export function complete(text: string, caret: number, names: readonly string[]): Completion | undefined {
  const word = mentionsIn(text).find(({ end }) => end === caret)
  if (!word) return undefined
  const fits = (name: string) => name.toLowerCase().startsWith(word.text.toLowerCase())
  const variables = names.filter((name) => name !== word.text && fits(name)).map((name) => ({ text: name }))
  const functions = [...FUNCTIONS]
    .filter(([name]) => fits(name))
    .map(([name, { usage }]) => ({ text: `${name}(`, usage }))
  const options = [...variables, ...functions].slice(0, MOST_OFFERED)
  // A lone p or r is more likely a variable still to be made than the start of pv or round.
  const isUnfinished = !names.includes(word.text) && (variables.length > 0 || word.text.length > 1)
  return options.length > 0 ? { start: word.start, end: word.end, options, isUnfinished } : undefined
}

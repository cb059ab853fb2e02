import { spelling } from './columns'
import { FUNCTIONS } from './functions'
import type { Span } from './syntax'
import { mentionsIn, tokenise } from './tokens'

const MOST_OFFERED = 8
/** An open bracket asks for the list of names. */
const MOST_LISTED = 50

export interface Completion extends Span {
  /** Each replaces the span. Only a function has a `usage`. */
  options: { text: string; name: string; usage?: string }[]
  /** False where the word may be just what was meant, so that no key takes an option unasked. */
  isUnfinished: boolean
}

/** The name that is being typed before the caret, which may be in square brackets that are not yet closed. */
function wordAt(text: string, caret: number): (Span & { text: string }) | undefined {
  const open = tokenise(text.slice(0, caret)).findLast((token) => token.kind === 'symbol' && token.text === '[')
  if (!open) return mentionsIn(text).find(({ end }) => end === caret)
  const rest = /^[^[\]]*\]/.exec(text.slice(caret))?.[0] ?? ''
  return { start: open.start, end: caret + rest.length, text: text.slice(open.end, caret) }
}

/** The variables or columns, and the functions, that the word before the caret may be the start of. */
export function complete(
  text: string,
  caret: number,
  names: readonly string[],
  builtins: ReadonlyMap<string, { usage: string }> = FUNCTIONS,
): Completion | undefined {
  const word = wordAt(text, caret)
  if (!word) return undefined
  const typed = word.text.toLowerCase()
  const inBrackets = word.text.length < word.end - word.start
  const fits = (name: string) => name.toLowerCase().startsWith(typed)
  const fitsLater = (name: string) => !fits(name) && name.toLowerCase().includes(` ${typed}`)
  const variables = [...names.filter(fits), ...names.filter(fitsLater)]
    .slice(0, MOST_LISTED)
    .map((name) => ({ text: spelling(name), name }))
    .filter(({ name }) => name !== word.text || (inBrackets && text[caret - 1] !== ']'))
  const functions = [...builtins]
    .filter(([name]) => !inBrackets && fits(name))
    .map(([name, { usage }]) => ({ text: `${name}(`, name, usage }))
  const options = [...variables, ...functions].slice(0, inBrackets ? MOST_LISTED : MOST_OFFERED)
  // A lone p or r is more likely a variable still to be made than the start of pv or round.
  const isUnfinished = !names.includes(word.text) && (variables.length > 0 || word.text.length > 1)
  return options.length > 0 ? { start: word.start, end: word.end, options, isUnfinished } : undefined
}

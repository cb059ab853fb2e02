import { amountInField } from './amount'
import type { Span } from './syntax'

const LOOKALIKES: Record<string, string> = { '−': '-', '–': '-', '×': '*', '÷': '/', '。': '.' }
const FULL_WIDTH_OFFSET = 0xfee0

/** Full-width and typographic characters as ordinary ones. One for one, so positions hold. */
export const normalise = (text: string): string =>
  text.replace(
    /[！-～−–×÷。]/g,
    (character) => LOOKALIKES[character] ?? String.fromCharCode(character.charCodeAt(0) - FULL_WIDTH_OFFSET),
  )

export interface Token extends Span {
  kind: 'number' | 'name' | 'text' | 'symbol' | 'end'
  text: string
}

const TOKEN =
  /((?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)|([\p{L}_][\p{L}\p{M}\p{N}_]*|\[(?:[^[\]]|\[[^[\]]*\])+\]|`(?:[^`]|``)+`)|(["“”](?:[^"“”]|"")*["“”])|<[=>]|[>=!]=|\S/gu
const SPELLINGS: Record<string, string> = { '==': '=', '!=': '<>', '≠': '<>', '≤': '<=', '≥': '>=' }

/** Never fails, so that half-typed text can be searched for names. The last token is the end. */
export function tokenise(text: string): Token[] {
  const tokens = Array.from(
    normalise(text).matchAll(TOKEN),
    ({ 0: found, 1: number, 2: name, 3: quoted, index }): Token => {
      const end = index + found.length
      if (quoted) return { kind: 'text', text: text.slice(index, end), start: index, end }
      // In brackets, a name may hold anything, and stays as it was typed: [loan amount].
      if (name?.startsWith('[')) return { kind: 'name', text: text.slice(index + 1, end - 1), start: index, end }
      // Backticks hold a name whose own brackets do not pair up.
      if (name?.startsWith('`'))
        return { kind: 'name', text: text.slice(index + 1, end - 1).replaceAll('``', '`'), start: index, end }
      const kind = number ? 'number' : name ? 'name' : 'symbol'
      const spelling = kind === 'symbol' ? (SPELLINGS[found] ?? found) : found
      return { kind, text: spelling, start: index, end }
    },
  )
  return [...tokens, { kind: 'end', text: '', start: text.length, end: text.length }]
}

/** Whether a formula could name a variable so. */
export function isName(text: string): boolean {
  const [first] = tokenise(text)
  return first.kind === 'name' && first.text.length === text.length
}

/** The names of variables in a text, which need not be a valid formula. Functions and the words of an amount are left out. */
export const mentionsIn = (text: string): Token[] =>
  (amountInField(text) ? [] : tokenise(text)).filter(
    ({ kind }, at, tokens) =>
      kind === 'name' && tokens[at - 1]?.kind !== 'number' && !/^[(\p{Sc}]$/u.test(tokens[at + 1].text),
  )

/** Whether a name is the first value of `percentile`, where it means the project's own variable on every path. */
export const isSpreadMention = (text: string, { start }: Span): boolean =>
  /(?<![\p{L}\p{N}_])percentile\s*\(\s*$/iu.test(normalise(text.slice(Math.max(0, start - 64), start)))

export const replaceName = (text: string, name: string, by: string): string =>
  mentionsIn(text)
    .filter((token) => token.text === name)
    .reduceRight((whole, { start, end }) => whole.slice(0, start) + by + whole.slice(end), text)

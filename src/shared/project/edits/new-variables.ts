import { setInDiagrams } from '../../diagram/model'
import type { MoneyStyle } from '../../format'
import { amountInField } from '../../formula/amount'
import type { Span } from '../../formula/syntax'
import { isName, normalise, tokenise } from '../../formula/tokens'
import type { Id } from '../../id'
import { refuse } from '../../message'
import { newVariable } from '../../tree/model'
import { moneyInField, readMoney } from '../../tree/money'
import { nextPosition, type Project } from '../document'
import type { Draft } from '../patch'

const LONGEST_NAME = 40

/** The names that a new variable must avoid, since a formula would take it for something else. */
export const takenNames = ({ variables, nodes, trees }: Project): Set<string> =>
  new Set([
    'year',
    ...[
      ...variables.values(),
      ...setInDiagrams(trees.values()),
      ...[...nodes.values()].flatMap((node) => [...node.variables, ...node.sets]),
    ].map(({ name }) => normalise(name)),
  ])

/** A name for formulas from words that people read: Unit cost gives unit_cost. It joins `taken`. */
export function nameFrom(label: string, taken: Set<string>): string {
  const plain = normalise(label)
  const words = plain.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['x']
  const joined = Array.from(words.join('_')).slice(0, LONGEST_NAME).join('').replace(/_$/, '')
  const wanted = isName(plain) ? plain : isName(joined) ? joined : `_${joined}`
  let name = wanted
  for (let count = 2; taken.has(name); count++) name = `${wanted}_${count}`
  taken.add(name)
  return name
}

/** The number in a field that could become a variable: the whole amount, or else the one at the caret, or the first. */
export function numberIn(text: string, caret = 0, money?: MoneyStyle): Span | undefined {
  if (money ? moneyInField(text, money) : amountInField(text)) return { start: 0, end: text.length }
  const numbers = tokenise(text).flatMap(({ kind, start, end }, at, tokens) =>
    kind === 'number' ? { start, end: tokens[at + 1].text === '%' ? tokens[at + 1].end : end } : [],
  )
  return numbers.find(({ start, end }) => start <= caret && caret <= end) ?? numbers[0]
}

const SCALES = { one: '', thousand: 'k', million: 'm', tenThousand: '万', hundredMillion: '亿' }

/** What a tree's amounts are in: $m, 万元. */
export function unitOf({ currency, unit }: MoneyStyle): string {
  const scale = SCALES[unit]
  return /^\p{Sc}$/u.test(currency) ? currency + scale : [scale, currency].join(/\w/.test(currency) ? ' ' : '').trim()
}

/** Makes a variable of a number in a field. Gives the field's new text, which comes to the same. */
export function variableFromNumber(
  draft: Draft,
  text: string,
  { start, end }: Span,
  label: string,
  money?: MoneyStyle,
): { id: Id; text: string } {
  const typed = text.slice(start, end)
  // A variable has no tree to take a scale from, so $12m is written out in this tree's unit.
  const amount = money && typed === text ? readMoney(text, money) : undefined
  if (typeof amount === 'object') refuse('variables.noNumber', { why: amount })
  const name = nameFrom(label, takenNames(draft.project))
  const id = draft.put(
    'variables',
    newVariable({
      name,
      // The field's words do not describe one number within its formula.
      label: label === name || typed !== text ? '' : label,
      unit: money && amount !== undefined ? unitOf(money) : '',
      value: amount === undefined ? typed.trim() : String(amount),
      position: nextPosition(draft.project.variables),
    }),
  )
  return { id, text: text.slice(0, start) + name + text.slice(end) }
}

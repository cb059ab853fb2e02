import { formulaFor } from '@shared/formula/value'
import { message, type Message } from '@shared/message'
import type { InputNode } from '@shared/project/edits/workbooks'
import type { Book, Cell, Scalar } from '@shared/workbook'
import { to15Digits } from '@shared/workbook/coerce'
import { formatOf, spelledOut } from '@shared/workbook/guide/display'
import { choicesFor, rangeOf } from '@shared/workbook/guide/swings'
import { t } from '../../state/language'

/** A row for each branch: its name, its value and its probability, as they are typed. */
export type Rows = readonly (readonly string[])[]

function typed(cell: Cell, value: Scalar | undefined): string {
  if (typeof value !== 'number') return typeof value === 'string' ? value : ''
  return formatOf(cell).isPercent ? `${to15Digits(value * 100)}%` : String(to15Digits(value))
}

/** A branch for each of a cell's choices, or else a low, its own and a high value. */
export function suggestedRows(book: Book, cell: Cell, type: InputNode['type']): Rows {
  const choices = choicesFor(book, cell)
  if (choices)
    return choices.map((choice) => [spelledOut(book, cell, choice), typed(cell, choice), `1/${choices.length}`])
  const [low, high] = rangeOf(cell)
  const states = [
    [t('estimate.low'), low, '25%'],
    [t('sheets.base'), cell.value, '50%'],
    [t('estimate.high'), high, '25%'],
  ] as const
  return states.map(([name, value, p]) => [type === 'chance' ? name : '', typed(cell, value), p])
}

/** The branches that the rows stand for, or what is wrong with them. One with no name goes by its value. */
export function branchesFrom(book: Book, cell: Cell, rows: Rows): InputNode['branches'] | Message {
  const filled = rows.map((row) => row.map((text) => text.trim())).filter(([name, value]) => name || value)
  if (filled.length < 2 || filled.some(([, value]) => !value)) return message('sheets.needsTwo')
  const choices = choicesFor(book, cell)
  const choiceOf = (value: string) => choices?.find((each) => String(each).toLowerCase() === value.toLowerCase())
  const isText = typeof cell.value === 'string'
  // A lookup would give #N/A for such text or, worse, an IF would take it for its other case.
  const stray = isText && choices && filled.find(([, value]) => choiceOf(value) === undefined)
  if (stray) return message('sheets.notAChoice', { value: stray[1], choices: choices.map(String) })
  return filled.map(([name, value, p]) => {
    const choice = choiceOf(value) ?? (isText ? value : undefined)
    return { name: name || value, value: choice === undefined ? value : formulaFor(choice), p }
  })
}

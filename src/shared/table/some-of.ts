import { message, type Message } from '../message'
import { excerpt } from './text'

/** For a sentence: the first of `count` values or names in quotation marks, and a count of the rest. */
export function someOf(names: readonly string[], { most = 5, count = names.length } = {}): Message[] {
  const shown = names
    .slice(0, most)
    .map((name) => (name === '' ? message('stepList.emptyCells') : message('tree.quoted', { name: excerpt(name) })))
  return count > most ? [...shown, message('data.others', { count: count - most })] : shown
}

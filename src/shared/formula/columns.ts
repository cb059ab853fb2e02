import { compileFormula } from './compile'
import type { Fault } from './syntax'
import { isName, mentionsIn, tokenise } from './tokens'

/** The columns that a formula names, each once. */
export const columnsIn = (text: string): string[] => compileFormula(text).names.map(({ name }) => name)

/** A column's name as a formula writes it: `amount`, or `[loan amount]`. */
export function spelling(name: string): string {
  if (isName(name)) return name
  const [{ kind, text }] = tokenise(`[${name}]`)
  return kind === 'name' && text === name ? `[${name}]` : `\`${name.replace(/[`｀]/g, '``')}\``
}

/** `newName` gives nothing for a column that keeps its name. */
export const renameColumnsIn = (text: string, newName: (column: string) => string | undefined): string =>
  mentionsIn(text).reduceRight((whole, { text: column, start, end }) => {
    const name = newName(column)
    return name === undefined ? whole : whole.slice(0, start) + spelling(name) + whole.slice(end)
  }, text)

/**
 * A formula's value in any row of a table. It is NaN where a cell that it needs is missing, where `numbersIn` has no
 * such column, and after a fault such as a division by zero.
 */
export function overColumns(
  text: string,
  numbersIn: (column: string) => ArrayLike<number> | undefined,
  onFault: (fault: Fault, row: number) => void = () => {},
): (row: number) => number {
  const { names, evaluate } = compileFormula(text)
  const columns = names.map(({ name }) => numbersIn(name))
  let current = 0
  const context = {
    read: (slot: number) => columns[slot]?.[current] ?? NaN,
    fail: (fault: Fault) => onFault(fault, current),
  }
  return (row) => {
    current = row
    return evaluate(context)
  }
}

import { message, type Message } from '../../message'
import { EMPTY, TEXT, textAt } from '../chunk'
import { markShownIn, type Inference } from '../infer'
import type { Table } from '../model'
import { findColumn } from '../columns'
import { readNumber } from '../number'
import { excerpt } from '../text'
import { isFilled } from './header'
import type { Block, Layout } from './layout'

// What was read in the likeliest way, but could have been meant in another.

/** A quoted cell whose lines are as wide as rows: two stray quotes, with the rows between them. */
export function swallowedRows(blocks: readonly Block[], separator: string, width: number): Message[] {
  const holdsRows = (text: string) =>
    text.includes('\n') &&
    text.split(separator).length >= width &&
    text
      .split('\n')
      .slice(1, -1)
      .every((line) => line.split(separator).length === width)
  for (const { chunk, lines } of width > 1 ? blocks : []) {
    for (const { codes, texts } of chunk.columns) {
      const index = texts.findIndex(holdsRows)
      if (index >= 0)
        return [
          message('table.swallowedRows', { line: lines[codes.indexOf(TEXT + index)], text: excerpt(texts[index]) }),
        ]
    }
  }
  return []
}

/** A few cells past the last name, as where an unquoted 1,200 has pushed the rest of its row along. */
export function unnamedCells(blocks: readonly Block[], { names, headerLine }: Layout): Message[] {
  const column = names.findLastIndex(isFilled) + 1
  for (const { chunk, lines } of headerLine > 0 && column < names.length ? blocks : []) {
    const part = chunk.columns[column]
    const row = part.codes.findIndex((code, at) => code !== EMPTY && isFilled(textAt(part, at)))
    if (row >= 0) return [message('table.unnamedCell', { line: lines[row], text: excerpt(textAt(part, row)) })]
  }
  return []
}

/**
 * Reports numbers such as 1.200 that their file does not settle. Unless the separator says otherwise, they follow the
 * same column of the `training` table.
 */
export function settleGuesses({ columns, guesses }: Inference, separator: string | null, training?: Table): Message[] {
  return guesses.flatMap(({ column, text }) => {
    const index = training ? findColumn(training, column.name) : -1
    const trained = training && index >= 0 ? markShownIn(training.chunks, index) : undefined
    const hasComma = text.includes(',')
    const separatorTells = separator === ',' ? columns.length > 1 : separator === ';' && hasComma
    if (trained && !separatorTells) column.decimal = trained

    const isPlain = separator === ',' || (separator !== ';' && !hasComma)
    if (isPlain && trained !== ',') return []
    return [
      message(column.decimal === ',' ? 'table.guessedComma' : 'table.guessedPoint', { column: column.name, text }),
    ]
  })
}

/** Number columns that mix $ with €, or 12% with 12. */
export function mixedUnits({ columns, chunks }: Table): Message[] {
  return columns.flatMap(({ name, kind, decimal }, column) => {
    if (kind !== 'number') return []
    const examples = new Map<string, string>()
    for (const { texts } of chunks.map((chunk) => chunk.columns[column])) {
      for (const text of texts) {
        const unit = /[%％\p{Sc}]/u.exec(text)?.[0].normalize('NFKC')
        if (unit && !examples.has(unit) && !Number.isNaN(readNumber(text, decimal))) examples.set(unit, text)
      }
    }
    for (const part of examples.has('%') ? chunks.map((chunk) => chunk.columns[column]) : []) {
      const row = part.numbers?.findIndex((value) => Math.abs(value) > 1) ?? -1
      if (row >= 0) examples.set('', textAt(part, row))
    }
    const [one, other] = examples.values()
    return other === undefined ? [] : [message('table.mixedUnits', { column: name, one, other })]
  })
}

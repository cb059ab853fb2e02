import { sum } from 'd3-array'
import { EMPTY, SHORTEST, textAt } from './chunk'
import { looksLikeDate } from './date'
import { decadesBetween, medianSize } from './forms'
import type { Chunk, Column, DecimalMark } from './model'
import { meansMissing, readNumber } from './number'
import { foldText } from './text'

/** Filled cells from all along a column, so that its first rows cannot mislead. */
interface Sample {
  /** How often each text was drawn. */
  texts: Map<string, number>
  /** Cells that came as numbers, and so have no decimal mark. */
  numbers: number[]
}

const SAMPLE_CELLS = 40_000

function sampleOf(chunks: readonly Chunk[], column: number, size: number): Sample {
  const sample: Sample = { texts: new Map(), numbers: [] }
  const stride = Math.max(1, chunks.reduce((rows, chunk) => rows + chunk.rows, 0) / size)
  let drawn = 0
  let next = 0
  for (const chunk of chunks) {
    const part = chunk.columns[column]
    for (let row = next; row < chunk.rows; row = Math.max(row + 1, next)) {
      if (part.codes[row] === EMPTY) continue
      // Steps vary by the golden ratio, so that rows in a repeating order are not always met in the same phase.
      next = row + 1 + Math.floor((stride - 1) * 2 * ((++drawn * 0.618034) % 1))
      if (part.codes[row] === SHORTEST && part.numbers) sample.numbers.push(part.numbers[row])
      else {
        const text = textAt(part, row)
        sample.texts.set(text, (sample.texts.get(text) ?? 0) + 1)
      }
    }
    next = Math.max(0, next - chunk.rows)
  }
  return sample
}

/** What a column says about its decimal mark. */
interface Evidence {
  /** Cells that are numbers only with a decimal point, less those that are numbers only with a decimal comma. */
  lead: number
  /** A cell that is a different number under each, such as 1.200. */
  ambiguous?: string
}

const HAS_MARK = /[.,．，]/
/** One such cell says all that the rest would. */
const EITHER_WAY = /^[1-9]\d{0,2}[.,]\d{3}$/

function evidenceIn({ texts }: Sample): Evidence {
  const evidence: Evidence = { lead: 0 }
  for (const [text, count] of texts) {
    if (!HAS_MARK.test(text) || (evidence.ambiguous && EITHER_WAY.test(text))) continue
    const [point, comma] = [readNumber(text, '.'), readNumber(text, ',')]
    if (Number.isNaN(point) !== Number.isNaN(comma)) evidence.lead += Number.isNaN(comma) ? count : -count
    else if (!Object.is(point, comma)) evidence.ambiguous ??= text
  }
  return evidence
}

/** The mark under which cells such as 1.200 are of a size with the column's whole numbers, such as 900 and 950. */
function markBySize({ texts, numbers }: Sample): DecimalMark | undefined {
  const { open = [], sure = [] } = Object.groupBy(texts.keys(), (text) => (HAS_MARK.test(text) ? 'open' : 'sure'))
  const whole = new Set([...numbers, ...sure.map((text) => readNumber(text))])
  // A 9999 for "unknown" says nothing of a column of measurements to three decimals.
  if (whole.size < open.length / 4) return undefined
  const gapUnder = (mark: DecimalMark) =>
    decadesBetween(medianSize([...whole]), medianSize(open.map((text) => readNumber(text, mark))))
  // The readings are three powers of ten apart, and one must fit far better.
  return (['.', ','] as const).find((mark) => gapUnder(mark) < 1)
}

const markFor = (lead: number): DecimalMark | undefined => (lead > 0 ? '.' : lead < 0 ? ',' : undefined)

const IDENTIFIER_NAME =
  /(?:^|[^a-z])(?:id|uuid|guid|no\.?|nr\.?|ref|key)$|^id[^a-z]|^(?:#|index|row|serial|column \d+|unnamed: \d+)$|(?:account|application|case|client|contract|customer|invoice|loan|order|phone|policy|row|serial)[ _]?(?:number|#)$|(?:account|case|client|contract|customer|employee|loan|member|order|product|project|record|row|user)id$|(?:^|[^a-z])code$|[编序单账学工证机同据户]号|[号代编]码$/
const DATE_NAME =
  /(?:^|[^a-z])date(?:$|[^a-z])|^(?:started|ended|created|opened|closed|signed|updated)(?:[ _](?:at|on))?$|日期/
const COMPACT_DATE = /^(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])$/

const wordsIn = (name: string) => foldText(name.replace(/([a-z])([A-Z])/g, '$1 $2'))

function kindOf(name: string, sample: Sample, decimal: DecimalMark): Column['kind'] {
  const numbers = [...sample.numbers]
  const words = new Map<string, number>()
  let dates = 0
  const codes = new Map<string, number>()
  for (const [text, count] of sample.texts) {
    const value = readNumber(text, decimal)
    if (!Number.isNaN(value)) {
      for (let copy = 0; copy < count; copy++) numbers.push(value)
      // Leading zeros, or more digits than a double holds, are no way to write a quantity.
      if (/^\s*(?:0\d+|\d{16,})\s*$/.test(text)) codes.set(text, count)
    } else if (looksLikeDate(text)) dates += count
    else if (!meansMissing(text)) {
      const folded = foldText(text)
      words.set(folded, (words.get(folded) ?? 0) + count)
    }
  }

  const wordCells = sum(words.values())
  if (dates > numbers.length + wordCells) return 'date'
  if (!isMainlyNumbers(numbers, words.size, wordCells)) return kindOfWords(wordsIn(name), words, wordCells)
  return kindOfNumbers(wordsIn(name), numbers, codes)
}

function isMainlyNumbers(numbers: readonly number[], distinctWords: number, wordCells: number): boolean {
  if (wordCells <= 1) return numbers.length > wordCells
  const distinct = new Set(numbers).size
  const wordShare = wordCells / (numbers.length + wordCells)
  // In 2, 3, 4, "5 or more", the words are one more level of a short scale.
  const isScale = distinct <= 10 && numbers.length >= 2 * distinct && wordCells >= 2 * distinctWords && wordShare > 0.05
  return !isScale && (wordShare < 0.5 || (distinct > 2 * distinctWords && wordShare < 0.9))
}

function kindOfNumbers(name: string, numbers: readonly number[], codes: ReadonlyMap<string, number>): Column['kind'] {
  const distinct = new Set(numbers)
  if (!numbers.every((value) => Number.isInteger(value) && value >= 0)) return 'number'
  // A flag is yes or no. As a bell curve it would have no spread in a class that is all 0, and outvote all else.
  if (distinct.size === 2 && distinct.has(0) && distinct.has(1)) return 'category'
  // A spreadsheet's count of days, or 20240131.
  const isDay = (value: number) => (value > 10_000 && value < 75_000) || (value > 19e6 && value < 22e6)
  if (DATE_NAME.test(name) && numbers.every(isDay)) return 'date'
  if (distinct.size > 2 && numbers.every((value) => COMPACT_DATE.test(String(value)))) return 'date'

  // Amounts can all differ too, so only the name or the way of writing makes an identifier.
  const codeCells = sum(codes.values())
  if (codeCells > 0.05 * numbers.length) return codes.size > 0.9 * codeCells ? 'identifier' : 'category'
  // An export may repeat rows, or have several for one customer.
  const mostlyDiffer = distinct.size > (distinct.size > 50 ? 0.5 : 0.9) * numbers.length
  return mostlyDiffer && IDENTIFIER_NAME.test(name) ? 'identifier' : 'number'
}

function kindOfWords(name: string, words: ReadonlyMap<string, number>, cells: number): Column['kind'] {
  const texts = [...words.keys()]
  // A Chinese word is about two characters.
  const length = (text: string) => text.split(' ').length + (text.match(/\p{sc=Han}/gu)?.length ?? 0) / 2
  const meanLength = sum(texts.map(length)) / texts.length
  if (meanLength >= 4 && (words.size > 0.6 * cells || words.size > 200)) return 'text'
  if (cells < 3 || words.size < 0.95 * cells) return 'category'
  const areSerials = cells >= 6 && texts.every((text) => /^[a-z]+[-_# ]?\d[\w-]*$/.test(text))
  return cells >= 12 || areSerials || IDENTIFIER_NAME.test(name) ? 'identifier' : 'category'
}

/** The decimal mark that a column's own cells show, if they show one. */
export const markShownIn = (chunks: readonly Chunk[], column: number): DecimalMark | undefined =>
  markFor(evidenceIn(sampleOf(chunks, column, SAMPLE_CELLS / 8)).lead)

export interface Inference {
  columns: Column[]
  /** Number columns whose decimal mark nothing in the table settles, each with a cell that depends on it. */
  guesses: { column: Column; text: string; isBySize: boolean }[]
}

/**
 * Completes what is `given` of each column. A column's own cells settle its decimal mark, by their form or their
 * size, or else the other columns' do, or else it is `usualMark`.
 */
export function inferColumns(
  given: readonly (Partial<Column> & { name: string })[],
  chunks: readonly Chunk[],
  usualMark: DecimalMark = '.',
): Inference {
  const size = Math.max(500, SAMPLE_CELLS / Math.max(given.length, 8))
  const samples = given.map((_, column) => sampleOf(chunks, column, size))
  const evidence = samples.map(evidenceIn)
  // A list such as "1,2" or a version such as 1.10 in a column of words says nothing about the table's numbers.
  const isWitness = (column: number, mark: DecimalMark | undefined) =>
    mark !== undefined && kindOf(given[column].name, samples[column], mark) === 'number'
  const isNeeded = evidence.some(({ lead, ambiguous }) => lead === 0 && ambiguous !== undefined)
  const tableMark = markFor(
    sum(evidence.map(({ lead }, column) => (!isNeeded || isWitness(column, markFor(lead)) ? lead : 0))),
  )

  const guesses: Inference['guesses'] = []
  const columns = given.map(({ name, ...chosen }, index) => {
    const { lead, ambiguous } = evidence[index]
    const settled = chosen.decimal ?? markFor(lead) ?? tableMark
    const bySize = !chosen.decimal && lead === 0 && ambiguous !== undefined ? markBySize(samples[index]) : undefined
    // Only thousands are taken on size alone: 1,200 among 2 and 3 may be one large case.
    const isBySize = bySize !== undefined && bySize !== (settled ?? usualMark) && !ambiguous?.includes(bySize)
    const decimal = isBySize ? bySize : (settled ?? usualMark)
    const kind = chosen.kind ?? kindOf(name, samples[index], decimal)
    const column: Column = { name, ...chosen, kind, decimal, missing: chosen.missing ?? [] }
    if ((!settled || isBySize) && ambiguous !== undefined && kind === 'number')
      guesses.push({ column, text: ambiguous, isBySize })
    return column
  })
  return { columns, guesses }
}

import { basename } from 'node:path'
import type { MessageKey } from '@shared/locales/keys'
import { message, type Message } from '@shared/message'
import type { DecimalMark, Table } from '@shared/table/model'
import type { ReadOptions } from '@shared/table/read/options'
import { readTableFile } from '../store/table-file'
import { UsageError } from './command'

const TEXT = { type: 'string' } as const

export const TABLE_OPTIONS = { encoding: TEXT, sheet: TEXT, 'header-line': TEXT, separator: TEXT, decimal: TEXT }

/** An option that names a further table, with its own copy of the options for reading one. */
const optionsForTable = <Option extends string>(option: Option) =>
  Object.fromEntries(
    [option, ...Object.keys(TABLE_OPTIONS).map((name) => `${option}-${name}`)].map((name) => [name, TEXT]),
  ) as Record<Option | `${Option}-${Name}`, typeof TEXT>

export const CASES_OPTIONS = optionsForTable('cases')
export const TEST_OPTIONS = optionsForTable('test')

/** Whether options are the SOURCE table's, the cases' or the tested table's. */
export type OptionPrefix = '' | 'cases-' | 'test-'
type Name = keyof typeof TABLE_OPTIONS
type Values = Partial<Record<`${OptionPrefix}${Name}`, string>>

const MARKS = new Map<string, DecimalMark>([
  ['point', '.'],
  ['.', '.'],
  ['comma', ','],
  [',', ','],
])

function separatorFrom(text: string): string | undefined {
  if (/^(?:tab|\\t)$/i.test(text)) return '\t'
  return /^[^"\r\n]$/.test(text) ? text : undefined
}

export function readOptionsFrom(values: Values, prefix: OptionPrefix): ReadOptions {
  function parsed<Value>(name: Name, problem: MessageKey, parse: (text: string) => Value | undefined) {
    const text = values[`${prefix}${name}`]
    if (text === undefined) return undefined
    const value = parse(text)
    if (value === undefined) throw new UsageError(problem, { option: `--${prefix}${name}`, text })
    return value
  }
  return {
    encoding: values[`${prefix}encoding`] ?? values.encoding,
    sheet: values[`${prefix}sheet`],
    headerLine: parsed('header-line', 'table.badHeaderLine', (text) =>
      /^\d{1,6}$/.test(text) ? Number(text) : undefined,
    ),
    separator: parsed('separator', 'table.badSeparator', separatorFrom),
    decimal: parsed('decimal', 'table.badDecimal', (text) => MARKS.get(text.toLowerCase())),
  }
}

const REMEDIES = new Map<MessageKey, [MessageKey, Name]>([
  ['table.wrongEncoding', ['table.useEncoding', 'encoding']],
  ['table.otherSheets', ['table.useSheet', 'sheet']],
  ['table.titleSkipped', ['table.useHeaderLine', 'header-line']],
  ['table.headerDoubtful', ['table.useHeaderLine', 'header-line']],
  ['table.namesDoubtful', ['table.useHeaderLine', 'header-line']],
  ['table.longLine', ['table.useSeparator', 'separator']],
  ['table.guessedComma', ['table.useDecimal', 'decimal']],
  ['table.guessedPoint', ['table.useDecimal', 'decimal']],
])

/** A reader's message, followed by the option that overrules it, if one does. */
export const withOption =
  (prefix: OptionPrefix) =>
  (problem: Message): Message => {
    const remedy = REMEDIES.get(problem.key)
    return remedy ? message(remedy[0], { problem, option: `--${prefix}${remedy[1]}` }) : problem
  }

/** Reads a table of cases as the `training` table was read, and adds to `warnings`. */
export async function readCases(
  file: string,
  values: Values,
  prefix: OptionPrefix,
  training: Table | undefined,
  warnings: Message[],
) {
  const read = await readTableFile(
    file,
    { ...readOptionsFrom(values, prefix), training: training?.origin?.file ?? training },
    withOption(prefix),
  )
  warnings.push(...read.warnings)
  return { name: basename(file), table: read.table }
}

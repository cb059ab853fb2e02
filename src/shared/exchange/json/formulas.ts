import { FORMULA_FIELDS, isList, keysOf, mapFields, type Fields, type Filled, type Layout } from '../../tree/fields'
import type { Amounts, CashFlow, Measure } from '../../tree/model'
import { readCashFlow, writeCashFlow } from './cash-flows'
import { fields, numberOrText, type Written } from './json-writer'
import { readAmounts, writeAmounts } from './measures'
import type { Part } from './part'

/** A branch's `sets` are named, and so are read and written as variables are. */
const { sets: _, ...BRANCH_FORMULAS } = FORMULA_FIELDS.branch
export { BRANCH_FORMULAS }

export const keyInFile = (key: string): string => ({ endPayoff: 'payoff', endMeasures: 'measures' })[key] ?? key

/** A file names the measures that these give by id. */
const BY_MEASURE: Layout[] = [FORMULA_FIELDS.branch.measures, FORMULA_FIELDS.tree.prices]

type Read<F> = {
  [Key in keyof Filled<F, string>]: Key extends 'measures' | 'endMeasures' | 'prices' ? Amounts : Filled<F, string>[Key]
}

/** It has a name besides, and one of two forms. */
const [CASH_FLOW] = FORMULA_FIELDS.branch.cashflows

function read(layout: Layout, part: Part): unknown {
  if (layout === CASH_FLOW) return readCashFlow(part)
  if (typeof layout === 'string') return layout === 'distribution' ? part.text() : part.formula()
  if (isList(layout)) return part.each((item) => read(layout[0], item))
  part.fields(keysOf(layout))
  return readFormulas(layout, part)
}

function write(layout: Layout, value: unknown): Written {
  if (layout === CASH_FLOW) return writeCashFlow(value as CashFlow)
  if (typeof layout === 'string') return layout === 'distribution' ? (value as string) : numberOrText(value as string)
  if (isList(layout)) return (value as unknown[]).map((item) => write(layout[0], item))
  return fields(writeFormulas(layout, value as object))
}

/** A record's formula fields have the same keys in a file. */
export const readFormulas = <F extends Fields>(layout: F, part: Part, measures: readonly Measure[] = []) =>
  mapFields(layout, (inner, key) => {
    const field = part.field(keyInFile(key))
    return BY_MEASURE.includes(inner) ? readAmounts(field, measures) : read(inner, field)
  }) as Read<F>

export const writeFormulas = (
  layout: Fields,
  record: object,
  measures: readonly Measure[] = [],
): Record<string, Written> =>
  Object.fromEntries(
    keysOf(layout).map((key) => {
      const value: unknown = Reflect.get(record, key) ?? ''
      return [
        keyInFile(key),
        BY_MEASURE.includes(layout[key]) ? writeAmounts(value as Amounts, measures) : write(layout[key], value),
      ]
    }),
  )

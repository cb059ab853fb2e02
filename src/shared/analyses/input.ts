import type { MoneyStyle } from '../format'
import { compileFormula } from '../formula/compile'
import type { Id } from '../id'
import type { Message } from '../message'
import { isGlobal } from '../tree/cells'
import type { CompiledTree, Measured } from '../tree/compile'
import type { Tree, Variable } from '../tree/model'
import { supplyOf } from '../tree/supplied'
import { CALENDAR } from '../tree/years'

export type YearField = 'delay' | 'from' | 'to'

/** A number that an analysis can vary. */
export interface Input {
  /** Outlasts edits that leave the number where it is. */
  id: string
  label: Message
  kind: 'variable' | 'value' | 'probability' | 'payoff' | 'years' | 'discountRate' | 'price' | 'amount'
  /** Of the variable or the branch. */
  name: string
  base: number
  low: number
  high: number
  /** It counts years, and so moves in whole steps. */
  whole: boolean
  percent: boolean
  /** A variable's or a measure's, as it was typed. */
  unit?: string
  /** It is varied only when asked for: others vary it already, or it is the very thing that is chosen. */
  derived: boolean
  /** The branches that move together. */
  places: number[]
  /** Which of the branch's cash flows, where it is not the payoff itself. */
  flow?: number
  /** Where it is a delay or a cash flow's years, those that move together. */
  fields?: YearField[]
  /** Where it is a calendar year, the tree's year 0. Its size is counted from there. */
  origin?: number
  /** Of a value that branches set, one for each place of the event; or of any number in a diagram. */
  cells?: number[]
  /** Of an event's states that move in proportion: for each of `cells`, its value as a multiple of `base`. */
  multiples?: number[]
  /** Of a probability in a diagram: for each of `cells`, those of its whole row. */
  rows?: number[][]
  /** Of a price. */
  measure?: Id
  /** Of an amount of a measure, one for each place of its branch. */
  measured?: Measured[]
  /** The tree's, where it is money or money is worked out from it. */
  money?: MoneyStyle
  /** Of the measures that are worked out from a variable. */
  units?: string[]
}

export const DEFAULT_SPREAD = 0.2

/** A number that no variable moves. */
export const isPlain = (text: string) => text.trim() !== '' && compileFormula(text).names.length === 0

/** A plain number, or a percentile of an estimate. */
const readsNoValue = (text: string) =>
  compileFormula(text).names.every(({ isSpread }) => isSpread) && text.trim() !== ''

/** The plain numbers that branches set or nodes define, and that the tree reads. A workbook's choices are no numbers. */
export function plainValues(cells: CompiledTree['cells'], variables: readonly Variable[]) {
  const choices = new Set(variables.filter((variable) => supplyOf(variable)?.isChoice).map(({ name }) => name))
  return cells.named.flatMap(({ cell, variable }) =>
    variable && !isGlobal(variable) && readsNoValue(variable.value) && !choices.has(variable.name)
      ? { cell, ...variable }
      : [],
  )
}

export function input(fields: Pick<Input, 'id' | 'label' | 'kind' | 'name' | 'base'> & Partial<Input>): Input {
  const spread = Math.abs(fields.base) * DEFAULT_SPREAD
  return {
    low: fields.base - spread,
    high: fields.base + spread,
    whole: false,
    percent: false,
    derived: false,
    places: [],
    ...fields,
  }
}

/** ±20% in whole years, and at least one. */
export function inYears(base: number, { startYear }: Tree): Pick<Input, 'whole' | 'low' | 'high' | 'origin'> {
  const origin = base >= CALENDAR.first && startYear !== null ? startYear : undefined
  const spread = Math.max(1, Math.ceil((base - (origin ?? 0)) * DEFAULT_SPREAD - 1e-9))
  return {
    whole: true,
    origin,
    low: Math.max(origin ?? (base < 0 ? -Infinity : 0), base - spread),
    high: base + spread,
  }
}

/** A percentage that is at most 100% is not varied beyond that. */
export const withinOne = (found: Input): Input =>
  found.percent && found.base <= 1 ? { ...found, high: Math.min(1, found.high) } : found

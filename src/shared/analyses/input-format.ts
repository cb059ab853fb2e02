import { formatAmount, formatNumber, type MoneyStyle } from '../format'
import type { Translate } from '../locales/translator'
import type { Param } from '../message'
import { headed, withUnit } from '../tree/variable-label'
import type { Axis } from './charts'
import type { Input } from './inputs'

/** A value of an input, written as the input is. */
export const formatInput = (
  { percent, unit, origin }: Pick<Input, 'percent' | 'unit' | 'origin'>,
  value: number,
  digits = 4,
): string =>
  origin
    ? String(value)
    : withUnit(percent ? `${formatNumber(value * 100, digits)}%` : formatNumber(value, digits), unit)

/** For a sentence, where a payoff carries its currency and unit. */
export function inputInSentence(input: Input, value: number, digits = 4): Param {
  const { kind, money } = input
  const figure = formatInput(input, value, digits)
  if (kind !== 'payoff' || !money) return figure
  const amount = Number(figure.replaceAll(',', '').replace('−', '-'))
  const decimals = figure.split('.').at(1)?.length ?? 0
  return Number.isNaN(amount) ? figure : { amount, style: { ...money, decimals } }
}

/** Its label, to head a row. One that begins with a variable's name stays as that was typed. */
export function inputTitle({ kind, label }: Input, t: Translate): string {
  const text = t(label)
  return kind === 'variable' || kind === 'value' ? text : text.charAt(0).toUpperCase() + text.slice(1)
}

/** For programs, which know a variable by its name whatever its label. */
export const inputName = ({ kind, name, label }: Input, t: Translate): string => (kind === 'variable' ? name : t(label))

export const inputCell = (input: Input, value: number, digits?: number) => ({
  value,
  shown: formatInput(input, value, digits),
})

export const amountCell = (value: number, style: MoneyStyle) => ({ value, shown: formatAmount(value, style) })

export const inputAxis = ({ percent, whole, low, high, unit, origin }: Input, label: string): Axis => ({
  label: headed(label, unit),
  format: percent ? 'percent' : origin ? 'year' : whole ? 'whole' : undefined,
  domain: [low, high],
})

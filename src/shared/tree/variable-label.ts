import { inChinese } from '../format'
import type { Variable } from './model'

/** What people read in place of a variable's name. */
export const labelOf = ({ name, label }: { name: string; label?: string }): string => label?.trim() || name

export function labelNamed(variables: Iterable<Variable>, name: string): string {
  const variable = [...variables].find((each) => each.name === name)
  return variable ? labelOf(variable) : name
}

/** For an axis or a row whose figures are bare: Price ($/t). */
export const headed = (label: string, unit = ''): string => (unit.trim() ? `${label} (${unit.trim()})` : label)

export const headingOf = (variable: Variable): string => headed(labelOf(variable), variable.unit)

/** A figure with its unit: 12 years, $12m, −$12/t. A percentage is not given a second sign. */
export function withUnit(figure: string, typed = ''): string {
  const unit = figure.endsWith('%') ? typed.trim().replace(/^[%％]/, '') : typed.trim()
  if (/^百万\p{sc=Han}{0,2}元/u.test(unit) && /^[-−]?[\d,.]+$/.test(figure)) return inChinese(figure, 6) + unit.slice(2)
  const [, currency, rest] = /^(\p{Lu}{0,2}\p{Sc})(\D*)$/u.exec(unit) ?? []
  if (currency) return figure.replace(/^[-−]?/, (sign) => sign + currency) + rest
  return /^[^\s%％/万亿]/.test(unit) ? `${figure} ${unit}` : figure + unit
}

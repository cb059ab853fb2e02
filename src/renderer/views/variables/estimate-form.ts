import { distributionOf, formatEstimate, isPercent } from '@shared/analyses/simulation/distributions'
import { quantileOf, type Distribution } from '@shared/formula/distributions/families'
import { familyOf, readDistribution, writeDistribution } from '@shared/formula/distributions/text'
import { message, type Message } from '@shared/message'
import { isFigure } from '@shared/tree/estimates'
import { FormulaScope } from '@shared/tree/formula-scope'
import type { Variable } from '@shared/tree/model'
import { suppliedFormula } from '@shared/tree/supplied'

export const QUESTIONS = ['p10', 'p50', 'p90', 'lowest', 'highest'] as const

/** The estimate that a variable has, or else only its value: a typed low and high may have been meant as limits. */
export function answersOf({ distribution, value }: Variable): string[] {
  const read = readDistribution(distribution)
  const given = 'texts' in read && read.family === 'estimate' ? read.texts : ['', isFigure(value) ? value : '']
  return QUESTIONS.map((_, nth) => given[nth] ?? '')
}

/** Its P10, P50 and P90, or its distribution as typed where that has a fault. */
export function estimateInWords(variable: Variable, variables: readonly Variable[]): string {
  const found = distributionOf(variable, variables)
  if ('key' in found) return variable.distribution
  return [0.1, 0.5, 0.9].map((share) => formatEstimate(quantileOf(found)(share), isPercent(variable))).join(' / ')
}

/** Undefined until the three percentiles are there. */
export function readAnswers(
  answers: string[],
  variable: Variable,
  variables: readonly Variable[],
): Distribution | Message | undefined {
  if (answers.slice(0, 3).some((text) => !text.trim())) return undefined
  const scope = new FormulaScope(variables, new Map(), [])
  for (const [nth, text] of answers.entries()) {
    const found = text.trim() ? scope.evaluate(text) : 0
    if (typeof found !== 'number')
      return message('estimate.inAnswer', { answer: message(`estimate.short-${QUESTIONS[nth]}`), why: found.message })
  }
  const changed = { ...variable, distribution: writeDistribution('estimate', answers) }
  return distributionOf(
    changed,
    variables.map((each) => (each.id === variable.id ? changed : each)),
  )
}

/** A plain value becomes the middle, and a typed range gives way to P10 and P90. A formula stays, as does a workbook's. */
export function withDistribution(variable: Variable, distribution: string, middle: string): Partial<Variable> {
  const { value } = variable
  // A workbook's input that agrees already is left to follow its cell.
  const differs = value.trim() !== middle.trim()
  const follows = differs && (value.trim() ? isFigure(value) : !suppliedFormula(variable)) && isFigure(middle)
  const range = familyOf(distribution) === 'estimate' && { low: '', high: '' }
  return { distribution, ...range, ...(follows && { value: middle.trim() }) }
}

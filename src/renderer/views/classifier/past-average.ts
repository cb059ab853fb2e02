import type { FittedModel } from '@shared/bayes/fitted'
import type { Input } from '@shared/bayes/kinds/kind'
import { formatNumber } from '@shared/format'

/** As the past cases write it, which shows how to type a new one: a rate of 12.6% is not 12.6. */
export function pastAverage({ ranges, columns }: FittedModel, input: Input): string | undefined {
  if (input.takes !== 'number') return undefined
  const isIts = ({ name }: { name: string }) => name === input.name
  const mean = ranges.find(isIts)?.mean
  if (mean === undefined || Number.isNaN(mean)) return undefined
  const isPercent = /[%％]/.test(columns.find(isIts)?.form?.text ?? '')
  return isPercent ? `${formatNumber(mean * 100, 3)}%` : formatNumber(mean, 3)
}

import type { PortfolioMeasure } from '@shared/analyses/portfolio/result'

/** Where a total and its limit stand on a bar from 0 to the larger of them, each as a share. */
export function barOf(total: number, limit: number): { fill: number; mark: number } {
  const [low, high] = [Math.min(0, total, limit), Math.max(0, total, limit)]
  const share = (amount: number) => (high > low ? (amount - low) / (high - low) : 0)
  return { fill: share(total), mark: high > low ? share(limit) : 1 }
}

const plain = (roundingMode: 'ceil' | 'floor') =>
  new Intl.NumberFormat('en', {
    useGrouping: false,
    maximumSignificantDigits: 6,
    maximumFractionDigits: 0,
    roundingPriority: 'morePrecision',
    signDisplay: 'negative',
    roundingMode,
  })

/** A short text for the limit that a step needs, rounded to the side on which the step still fits. */
export const limitText = (amount: number, { objective }: Pick<PortfolioMeasure, 'objective'>): string =>
  plain(objective === 'min' ? 'ceil' : 'floor').format(Number(amount.toPrecision(15)))

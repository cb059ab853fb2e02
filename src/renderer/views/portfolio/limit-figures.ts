import type { Curve } from '@shared/analyses/portfolio/result'

/** Where a total and its limit stand on a bar from 0 to the larger of them, each as a share. */
export function barOf(total: number, limit: number): { fill: number; mark: number } {
  const [low, high] = [Math.min(0, total, limit), Math.max(0, total, limit)]
  const share = (amount: number) => (high > low ? (amount - low) / (high - low) : 0)
  return { fill: share(total), mark: high > low ? share(limit) : 1 }
}

/** The limit that a step needs, without the noise of its sum, and rounded to the side on which the step still fits. */
export const limitText = ({ steps, measure }: Curve, nth: number): string =>
  Number(steps[nth].limit.toPrecision(15)).toLocaleString('en', {
    useGrouping: false,
    maximumSignificantDigits: 12,
    signDisplay: 'negative',
    roundingMode: measure.objective === 'min' ? 'ceil' : 'floor',
  })

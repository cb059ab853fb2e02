import type { Curve } from '@shared/analyses/portfolio/result'

/** Where a total and its limit stand on a bar from 0 to the larger of them, each as a share. */
export function barOf(total: number, limit: number): { fill: number; mark: number } {
  const [low, high] = [Math.min(0, total, limit), Math.max(0, total, limit)]
  const share = (amount: number) => (high > low ? (amount - low) / (high - low) : 0)
  return { fill: share(total), mark: high > low ? share(limit) : 1 }
}

/** A short text for the limit that a step needs: rounded to the side on which the step fits, but not as far as the next. */
export function limitText({ steps, measure }: Curve, nth: number): string {
  const [limit, next] = [Number(steps[nth].limit.toPrecision(15)), steps.at(nth + 1)?.limit ?? Infinity]
  const rounded = (maximumSignificantDigits: number) =>
    limit.toLocaleString('en', {
      useGrouping: false,
      maximumSignificantDigits,
      maximumFractionDigits: 0,
      roundingPriority: 'morePrecision',
      signDisplay: 'negative',
      roundingMode: measure.objective === 'min' ? 'ceil' : 'floor',
    })
  const isNear = (text: string) => Math.abs(Number(text) - limit) < Math.abs(next - limit) / 2
  return [6, 9, 12].map(rounded).find(isNear) ?? rounded(15)
}

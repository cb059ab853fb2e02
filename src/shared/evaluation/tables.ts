import { formatNumber, formatPercent } from '../format'
import type { Translate } from '../locales/translator'
import type { Metrics } from './metrics'

/** The tables that the window and the command line both show. A figure keeps its precision beside its text. */
export interface Figures {
  headers: string[]
  rows: { value: string | number; shown: string }[][]
}

const words = (text: string) => ({ value: text, shown: text })
const figure = (value: number | null | undefined, format: (value: number) => string) =>
  typeof value === 'number' ? { value, shown: format(value) } : words('–')
const share = (value: number | null) => figure(value, formatPercent)
const amount = (value: number | undefined) => figure(value, (each) => formatNumber(each, 3))

/** Naive Bayes, then the tree if it has been tested. */
export function summaryTable(methods: readonly Metrics[], t: Translate): Figures {
  const row = (name: string, cell: (metrics: Metrics) => Figures['rows'][number][number]) => [
    words(name),
    ...methods.map(cell),
  ]
  const costs = (['minimumRisk', 'minimumError'] as const).map((rule) =>
    row(t(`accuracy.${rule}`), (metrics) => amount(metrics.costs?.[rule])),
  )
  return {
    headers: [t('accuracy.measure'), t('accuracy.bayes'), t('accuracy.tree')].slice(0, methods.length + 1),
    rows: [
      row(t('accuracy.tab'), ({ accuracy }) => share(accuracy)),
      row(t('accuracy.interval'), ({ interval }) => words(interval.map((end) => formatPercent(end)).join(' – '))),
      row(t('accuracy.logLoss'), ({ logLoss }) => amount(logLoss)),
      ...(methods[0].costs ? costs : []),
    ],
  }
}

export const classTable = ({ byClass }: Metrics, classes: readonly string[], t: Translate): Figures => ({
  headers: [t('classifier.class'), t('accuracy.cases'), t('accuracy.precision'), t('accuracy.recall'), 'F1'],
  rows: byClass.map(({ cases, precision, recall, f1 }, label) => [
    words(classes[label]),
    amount(cases),
    ...[precision, recall, f1].map(share),
  ]),
})

export function confusionTable({ confusion, unanswered }: Metrics, classes: readonly string[], t: Translate): Figures {
  const someUnanswered = unanswered.some((count) => count > 0)
  return {
    headers: [t('accuracy.corner'), ...classes, ...(someUnanswered ? [t('accuracy.noAnswer')] : [])],
    rows: confusion.map((counts, label) => [
      words(classes[label]),
      ...(someUnanswered ? [...counts, unanswered[label]] : counts).map(amount),
    ]),
  }
}

import type { Translate } from '../../locales/translator'
import { nameInWords } from '../../message'
import type { Table } from '../../table/model'
import { cellsOf } from '../../table/own-cells'
import { headersAfter, type Sheet } from '../../table/write'
import type { PortfolioResult } from './result'
import { measureHeading, worthHeading } from './sentences'

/** The choice at full precision: every tree or, with their `table`, the rows that are funded and their own cells. */
export function portfolioSheet(
  { prospects, measures, objective }: PortfolioResult,
  t: Translate,
  table?: Table,
): Sheet {
  const listed = table ? prospects.filter(({ alternatives, chosen }) => alternatives[chosen].funded) : prospects
  const results = [t('portfolio.chosen'), t(worthHeading(objective)), ...measures.map(measureHeading)]
  return {
    headers: table ? headersAfter(table, results) : [t('portfolio.project'), ...results],
    count: listed.length,
    *rows() {
      for (const { name, row = 0, alternatives, chosen } of listed) {
        const { name: choice, value, amounts } = alternatives[chosen]
        yield [...(table ? cellsOf(table, row) : [nameInWords(name, t)]), nameInWords(choice, t), value, ...amounts]
      }
    },
  }
}

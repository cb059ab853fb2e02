import { scoredSheet, tallyOf } from '@shared/bayes/batch'
import { tableCases } from '@shared/bayes/cases'
import type { FittedModel } from '@shared/bayes/fitted'
import { histogramOf } from '@shared/bayes/histogram'
import { casesFor, mismatchesOf } from '@shared/bayes/matching'
import { scoredTable } from '@shared/bayes/scored-table'
import { translator, type Language } from '@shared/locales/translator'
import { asPart } from '@shared/steps'
import { datasetOf } from '@shared/table/dataset'
import type { Dataset } from '@shared/table/model'
import type { SheetFormat } from '@shared/table/formats'
import { sheetOf, writeSheet } from '@shared/table/write'
import { drive, type Report } from './drive'
import { holdResults, loadTable } from './tables'

export { dropResults } from './tables'

const REASONS = 3

export async function scoreDataset(model: FittedModel, dataset: Dataset, language: Language, report: Report) {
  const { table, warnings } = casesFor(model, await loadTable(dataset))
  const mismatches = mismatchesOf(model, table, dataset.name)
  const tally = await drive(asPart(tallyOf(model, table), 0, 2), report)
  const t = translator(language)
  const { table: scored, roles } = await drive(asPart(scoredTable(model, table, t, REASONS), 1, 2), report)
  holdResults(scored.chunks)
  return {
    ...tally,
    warnings: [...warnings, ...mismatches, ...tally.warnings],
    model,
    dataset,
    roles,
    results: { ...datasetOf(scored, { name: t('batch.results'), position: 0 }), id: `${dataset.id} scored` },
  }
}

export const writeScores = async (
  model: FittedModel,
  dataset: Dataset,
  language: Language,
  format: SheetFormat,
  report: Report,
) =>
  drive(
    writeSheet(
      scoredSheet(model, casesFor(model, await loadTable(dataset)).table, translator(language), REASONS),
      format,
    ),
    report,
  )

export const countHistogram = async (dataset: Dataset, name: string, target: string, classes: readonly string[]) =>
  histogramOf(tableCases(await loadTable(dataset)), name, target, classes)

export async function writeDataset(dataset: Dataset, format: SheetFormat, report: Report) {
  return drive(writeSheet(sheetOf(await loadTable(dataset)), format), report)
}

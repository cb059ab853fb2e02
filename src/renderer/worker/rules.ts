import type { FittedModel } from '@shared/bayes/fitted'
import { askedBy, sheetByTree, tallyByTree, tallySentences } from '@shared/evaluation/tree-scores'
import { learnTree } from '@shared/induction/learn'
import type { LearnedTree } from '@shared/induction/model'
import { prepareInduction, type InductionSettings } from '@shared/induction/prepare'
import { translator, type Language } from '@shared/locales/translator'
import type { SheetFormat } from '@shared/table/formats'
import type { Dataset } from '@shared/table/model'
import { withAddedColumns } from '@shared/table/steps/recipe'
import { asWritten, writeSheet, type SheetCell } from '@shared/table/write'
import { drive, type Report } from './drive'
import { loadTable } from './tables'

const ROWS_SHOWN = 100

export const learnRules = async (settings: InductionSettings, dataset: Dataset, report: Report) =>
  drive(learnTree(prepareInduction(await loadTable(dataset), settings)), report)

const loadCases = async (tree: LearnedTree, derivation: FittedModel['derivation'], dataset: Dataset) =>
  withAddedColumns(await loadTable(dataset), derivation?.recipe, askedBy(tree))

export async function scoreByRules(
  tree: LearnedTree,
  { target, derivation }: FittedModel,
  dataset: Dataset,
  isTraining: boolean,
  language: Language,
  report: Report,
) {
  const { table, warnings } = await loadCases(tree, derivation, dataset)
  const tally = await drive(tallyByTree(tree, target, table, dataset.name), report)
  const sheet = sheetByTree(tree, table, dataset.name, translator(language))
  const rows: SheetCell[][] = []
  for (const row of sheet.rows()) if (rows.push(row.map(asWritten)) === ROWS_SHOWN) break
  return {
    sentences: tallySentences(tree, tally, isTraining),
    warnings: [...warnings, ...tally.warnings],
    own: table.columns.length,
    count: table.rows,
    headers: sheet.headers,
    rows,
  }
}

export const writeRuleScores = async (
  tree: LearnedTree,
  { derivation }: FittedModel,
  dataset: Dataset,
  language: Language,
  format: SheetFormat,
  report: Report,
) =>
  drive(
    writeSheet(
      sheetByTree(tree, (await loadCases(tree, derivation, dataset)).table, dataset.name, translator(language)),
      format,
    ),
    report,
  )

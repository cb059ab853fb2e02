import { translator, type Language } from '@shared/locales/translator'
import { rankCandidates, type Ranking } from '@shared/project/candidates/candidates'
import type { Choices } from '@shared/project/candidates/feeds'
import { rankingSheet } from '@shared/project/candidates/summary'
import type { LinkedProject } from '@shared/project/link'
import type { SheetFormat } from '@shared/table/formats'
import type { Dataset } from '@shared/table/model'
import { writeSheet } from '@shared/table/write'
import type { Tree } from '@shared/tree/model'
import { drive, type Report } from './drive'
import { loadTable } from './tables'

const ROWS_SHOWN = 100

interface Request {
  project: LinkedProject
  tree: Tree
  dataset: Dataset
  choices?: Choices
}

export async function rankDataset({ project, tree, dataset, choices }: Request, report: Report): Promise<Ranking> {
  const ranking = await drive(rankCandidates(project, tree, await loadTable(dataset), choices), report)
  return { ...ranking, candidates: ranking.candidates.slice(0, ROWS_SHOWN) }
}

export async function writeRanking(request: Request, language: Language, format: SheetFormat, report: Report) {
  const table = await loadTable(request.dataset)
  const ranking = await drive(rankCandidates(request.project, request.tree, table, request.choices), report)
  return drive(writeSheet(rankingSheet(ranking, table, translator(language)), format), report)
}

import { candidatesIn } from '@shared/analyses/candidates/added'
import { translator, type Language } from '@shared/locales/translator'
import { rankCandidates } from '@shared/analyses/candidates/candidates'
import { rankingSheet } from '@shared/analyses/candidates/summary'
import type { LinkedProject } from '@shared/project/link'
import type { SheetFormat } from '@shared/table/formats'
import type { Dataset } from '@shared/table/model'
import { writeSheet } from '@shared/table/write'
import type { Tree } from '@shared/tree/model'
import { drive, type Report } from './drive'
import { loadTable } from './tables'

interface Request {
  project: LinkedProject
  tree: Tree
  dataset: Dataset
}

export async function writeRanking(request: Request, language: Language, format: SheetFormat, report: Report) {
  const { table } = candidatesIn(request.project, request.tree, await loadTable(request.dataset))
  const ranking = await drive(rankCandidates(request.project, request.tree, table), report)
  return drive(writeSheet(rankingSheet(ranking, table, translator(language)), format), report)
}

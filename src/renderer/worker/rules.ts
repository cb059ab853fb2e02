import { learnTree } from '@shared/induction/learn'
import { prepareInduction, type InductionSettings } from '@shared/induction/prepare'
import type { Dataset } from '@shared/table/model'
import { drive, type Report } from './drive'
import { loadTable } from './tables'

export const learnRules = async (settings: InductionSettings, dataset: Dataset, report: Report) =>
  drive(learnTree(prepareInduction(await loadTable(dataset), settings)), report)

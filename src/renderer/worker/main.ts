import { loadLanguage, type Language } from '@shared/locales/translator'
import { carryRefusals } from '@shared/remote-refusals'
import { expose } from 'comlink'
import * as accuracy from './accuracy'
import { analyse } from './analyse'
import * as batch from './batch'
import * as calibration from './calibration'
import * as classifier from './classifier'
import * as candidates from './candidates'
import { fitColumn } from './fit'
import * as grid from './grid'
import * as importing from './import'
import * as matching from './matching'
import * as plan from './plan'
import { portfolioJobs } from './portfolio'
import { portfolioChoice } from './portfolio-choice'
import * as replacing from './replacing'
import * as rules from './rules'
import * as steps from './steps'
import { connectStore, keepChunks } from './tables'
import * as report from './report'
import { answerQuestions, withBooks } from './workbooks'
import * as bookGuide from './book-guide'

/** All that the window can ask of the worker. Each area keeps its jobs in a file of its own. */
const jobs = {
  connectStore,
  loadLanguage: (language: Language) => loadLanguage(language).then(() => {}),
  keepChunks,
  analyse,
  ...classifier,
  ...plan,
  ...rules,
  ...importing,
  ...replacing,
  ...matching,
  ...grid,
  ...steps,
  fitColumn,
  ...batch,
  ...accuracy,
  ...calibration,
  ...candidates,
  ...portfolioJobs,
  portfolioChoice,
  ...report,
  answerQuestions,
  ...bookGuide,
}

export type Jobs = typeof jobs

carryRefusals()
expose(Object.fromEntries(Object.entries(jobs).map(([name, job]) => [name, withBooks(job)])))

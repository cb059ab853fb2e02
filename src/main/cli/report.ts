import { existsSync } from 'node:fs'
import { extname } from 'node:path'
import { inThisThread } from '@shared/analyses/portfolio/search/this-thread'
import { modelOf } from '@shared/bayes/typed'
import type { ImportedModel } from '@shared/exchange/json/model'
import { deckOf } from '@shared/exchange/pptx'
import { treeWorkbook } from '@shared/exchange/xlsx'
import { portfolioWorkbook } from '@shared/exchange/xlsx/portfolio'
import type { Id } from '@shared/id'
import { refuse } from '@shared/message'
import type { Project } from '@shared/project/document'
import { fitLinked, warningsOfModels } from '@shared/project/fit'
import type { LinkedProject } from '@shared/project/link'
import { leadingPortfolio } from '@shared/project/portfolio-record'
import { withOverrides } from '@shared/project/solve'
import { outlineOf } from '@shared/report/outline'
import { sectionsOf, type Part } from '@shared/report/report'
import type { Steps } from '@shared/steps'
import { tableOf } from '@shared/table/dataset'
import { writeWhole } from '../store/atomic'
import { readEdition } from '../store/files'
import { canonical } from '../store/paths'
import { defineCommand, UsageError, type Invocation } from './command'
import { draw } from './draw'
import { overridesFrom, TREE_OPTIONS } from './model'
import { portfolioCalled } from './portfolio'
import { withProgress, type OnProgress } from './progress'
import { isProjectPath, loadModel } from '../store/model-file'
import { classifierIn } from './source'
import { treeIn } from './tree'

const FORMATS = ['pdf', 'pptx', 'xlsx', 'svg', 'png'] as const
const OPTIONS = {
  ...TREE_OPTIONS,
  portfolio: { type: 'string' },
  classifier: { type: 'string' },
  force: { type: 'boolean' },
} as const

type Format = (typeof FORMATS)[number]
type Request = Invocation<typeof OPTIONS> & { onProgress: OnProgress }
type Contents = Pick<ImportedModel, 'project' | 'chunks'>

const fixedIn = ({ fixed }: LinkedProject) => fixed && [...fixed].join()

function builder({ project, chunks }: Contents, { t, onProgress }: Request) {
  function drive<Result>(steps: Steps<Result>): Result {
    let step = steps.next()
    for (; !step.done; step = steps.next()) onProgress('working', step.value)
    return step.value
  }
  return (parts: readonly Part[]) =>
    sectionsOf(parts, project, (dataset) => tableOf(dataset, chunks), t, { optimiser: inThisThread, drive })
}

/** Slides are written here; the others are drawn by a window. */
async function presented(
  model: Contents & { saved: Project },
  id: Id,
  format: Exclude<Format, 'xlsx'>,
  request: Request,
) {
  const {
    language,
    onProgress,
    positionals: [source],
  } = request
  const { project } = model
  const edition = isProjectPath(source) ? readEdition(source, model.saved) : null
  if (format !== 'pptx') {
    const order = {
      format,
      id,
      language,
      fixed: fixedIn(project),
      ...(edition && { edition: JSON.stringify(edition) }),
    }
    return draw(model, order, onProgress)
  }
  const outline = outlineOf(project, id, language, { edition })
  const sections = await builder(model, request)(outline.chosen)
  return deckOf(project, id, outline, sections, language)
}

async function ofPortfolio(model: ImportedModel, format: Format, request: Request) {
  const { values, language } = request
  const { chunks } = model
  const project = withOverrides(fitLinked(model.project, chunks), overridesFrom(model.project, values.set))
  const portfolio = portfolioCalled(project, values.portfolio)
  const bytes = await (format === 'xlsx'
    ? portfolioWorkbook(project, portfolio, language, builder({ project, chunks }, request))
    : presented({ project, chunks, saved: model.project }, portfolio.id, format, request))
  return { bytes, warnings: [...model.warnings, ...warningsOfModels(project)] }
}

async function produce(format: Format, request: Request) {
  const {
    positionals: [source],
    values,
    language,
  } = request
  const namesTree = values.tree !== undefined || values.set !== undefined
  const suitsClassifier = (format === 'pdf' || format === 'pptx') && !namesTree
  if (values.classifier !== undefined && !suitsClassifier)
    throw new UsageError(namesTree ? 'reportCommand.treeOrClassifier' : 'reportCommand.classifierIsPdf')
  const isPicture = format === 'svg' || format === 'png'
  const suitsPortfolio = !isPicture && values.tree === undefined && values.classifier === undefined
  if (values.portfolio !== undefined && !suitsPortfolio)
    throw new UsageError(isPicture ? 'reportCommand.portfolioHasNoPicture' : 'reportCommand.portfolioAlone')

  const model = await loadModel(source)
  const { trees, classifiers } = model.project
  if (suitsPortfolio && (values.portfolio !== undefined || leadingPortfolio(model.project)))
    return ofPortfolio(model, format, request)
  if (suitsClassifier && (values.classifier !== undefined || (trees.size === 0 && classifiers.size > 0))) {
    const { classifier, table } = classifierIn(model, source, values)
    // Fitting refuses a classifier that the report could say nothing about.
    const warnings = [...model.warnings, ...modelOf(classifier, table).warnings]
    return { bytes: await presented({ ...model, saved: model.project }, classifier.id, format, request), warnings }
  }

  const { project, chunks, tree, warnings } = treeIn(model, values)
  const bytes = await (format === 'xlsx'
    ? treeWorkbook(project, tree, language, builder({ project, chunks }, request))
    : presented({ project, chunks, saved: model.project }, tree.id, format, request))
  return { bytes, warnings }
}

export const report = defineCommand({
  positionals: ['MODEL', 'OUT'],
  options: OPTIONS,
  usage: 'reportCommand.usage',
  async run(invocation) {
    const { positionals, values, t } = invocation
    const [source, path] = positionals
    const format = FORMATS.find((each) => `.${each}` === extname(path).toLowerCase())
    if (!format) throw new UsageError('reportCommand.badOutput', { path })
    if (existsSync(path)) {
      // Model JSON may go by any name.
      if (existsSync(source) && canonical(source) === canonical(path)) refuse('reportCommand.isModel', { path })
      if (!values.force) refuse('cli.exists', { path })
    }
    const { bytes, warnings } = await withProgress(t, (onProgress) => {
      onProgress('working')
      return produce(format, { ...invocation, onProgress })
    })
    writeWhole(path, bytes)
    return { json: { file: path }, text: t('cli.wrote', { path }), warnings }
  },
})

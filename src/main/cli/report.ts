import { existsSync } from 'node:fs'
import { extname } from 'node:path'
import { modelOf } from '@shared/bayes/typed'
import type { ImportedModel } from '@shared/exchange/json/model'
import { treeWorkbook } from '@shared/exchange/xlsx'
import { portfolioWorkbook } from '@shared/exchange/xlsx/portfolio'
import type { Translate } from '@shared/locales/translator'
import { refuse } from '@shared/message'
import { fitLinked, warningsOfModels } from '@shared/project/fit'
import type { LinkedProject } from '@shared/project/link'
import { leadingPortfolio } from '@shared/project/portfolio-record'
import { withOverrides } from '@shared/project/solve'
import { sectionsOf, type Part } from '@shared/report/report'
import { tableOf } from '@shared/table/dataset'
import { writeWhole } from '../store/atomic'
import { canonical } from '../store/paths'
import { defineCommand, UsageError, type Invocation } from './command'
import { draw } from './draw'
import { overridesFrom, TREE_OPTIONS } from './model'
import { portfolioCalled } from './portfolio'
import { loadModel } from '../store/model-file'
import { classifierIn } from './source'
import { treeIn } from './tree'

const FORMATS = ['pdf', 'xlsx', 'svg', 'png'] as const
const OPTIONS = {
  ...TREE_OPTIONS,
  portfolio: { type: 'string' },
  classifier: { type: 'string' },
  force: { type: 'boolean' },
} as const

type Format = (typeof FORMATS)[number]
type Request = Invocation<typeof OPTIONS>

const fixedIn = ({ fixed = new Set() }: LinkedProject) => [...fixed].join()

const builder =
  ({ project, chunks }: Pick<ImportedModel, 'project' | 'chunks'>, t: Translate) =>
  (parts: readonly Part[]) =>
    sectionsOf(parts, project, (dataset) => tableOf(dataset, chunks), t)

async function ofPortfolio(model: ImportedModel, format: Format, { values, language, t }: Request) {
  const { chunks } = model
  const project = withOverrides(fitLinked(model.project, chunks), overridesFrom(model.project, values.set))
  const portfolio = portfolioCalled(project, values.portfolio)
  const bytes = await (format === 'xlsx'
    ? portfolioWorkbook(project, portfolio, language, builder({ project, chunks }, t))
    : draw({ project, chunks }, { format, id: portfolio.id, language, fixed: fixedIn(project) }))
  return { bytes, warnings: [...model.warnings, ...warningsOfModels(project)] }
}

async function produce(format: Format, request: Request) {
  const {
    positionals: [source],
    values,
    language,
    t,
  } = request
  const namesTree = values.tree !== undefined || values.set !== undefined
  const suitsClassifier = format === 'pdf' && !namesTree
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
    return { bytes: await draw(model, { format, id: classifier.id, language }), warnings }
  }

  const { project, chunks, tree, warnings } = treeIn(model, values)
  const bytes = await (format === 'xlsx'
    ? treeWorkbook(project, tree, language, builder({ project, chunks }, t))
    : draw({ project, chunks }, { format, id: tree.id, language, fixed: fixedIn(project) }))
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
    const { bytes, warnings } = await produce(format, invocation)
    writeWhole(path, bytes)
    return { json: { file: path }, text: t('cli.wrote', { path }), warnings }
  },
})

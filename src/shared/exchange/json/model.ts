import type { Id } from '../../id'
import { refuse, type Message } from '../../message'
import { emptyProject, inOrder, type Project } from '../../project/document'
import type { Chunk } from '../../table/model'
import { readClassifiers, writeClassifier } from './classifiers'
import { readCorrelations, writeCorrelations } from './correlations'
import { readDatasets, writeDataset, type ReadTable } from './datasets'
import { readJson } from './json-reader'
import { fields, writeJson } from './json-writer'
import { readMeasures, writeMeasures } from './measures'
import { distinctNames, groupByName, withOwnNames, writeNamed } from './names'
import { Part } from './part'
import { readPortfolios, writePortfolios } from './portfolios'
import { readTrees } from './read-trees'
import { readLetterhead, readReport, writeLetterhead, writeReport } from './reports'
import { readSilverDecisions } from '../silverdecisions/read'
import { readScenarios, readVariables, writeScenarios, writeVariables } from './variables'
import { readWorkbooks, writeWorkbooks, type ReadBytes } from './workbooks'
import { writeTrees } from './write-trees'

const VERSION = 1

export interface ImportedModel {
  project: Project
  chunks: Map<Id, Chunk>
  warnings: Message[]
}

const byId = <T extends { id: Id }>(records: readonly T[]) => new Map(records.map((record) => [record.id, record]))

/** Reads model JSON (docs/model-json.md) or a SilverDecisions file. An unfinished model is a good file. */
export async function importModel(
  text: string,
  readTable: ReadTable,
  readBytes: ReadBytes = (path) => refuse('files.missing', { path }),
): Promise<ImportedModel> {
  const model = new Part(readJson(text))
  const version = model.field('branchwise')
  if (!version.given && model.field('SilverDecisions').given) {
    const { trees, nodes, variables, measures, warnings } = readSilverDecisions(model)
    const project = {
      ...emptyProject(),
      trees: byId(trees),
      nodes: byId(nodes),
      variables: byId(variables),
      measures: byId(measures),
    }
    return { project, chunks: new Map(), warnings }
  }
  if (!version.given) refuse('exchange.notModel')
  if (version.number() > VERSION) refuse('exchange.newerVersion', { version: version.number() })
  if (version.number() !== VERSION) version.expected('exchange.oneOf', { options: VERSION })

  const field = model.fields([
    'branchwise',
    'variables',
    'correlations',
    'scenarios',
    'measures',
    'workbooks',
    'datasets',
    'classifiers',
    'trees',
    'portfolios',
    'letterhead',
  ])
  const { datasets, chunks, warnings } = await readDatasets(field('datasets'), readTable)
  const classifiers = readClassifiers(field('classifiers'), groupByName(datasets))
  const { workbooks, variables } = await readWorkbooks(field('workbooks'), readVariables(field('variables')), readBytes)
  warnings.push(...readCorrelations(field('correlations'), variables))
  const measures = readMeasures(field('measures'))
  const { trees, nodes, reports } = readTrees(
    field('trees'),
    {
      classifiers: groupByName(classifiers),
      datasets: groupByName(datasets),
      variables: groupByName(variables),
    },
    measures,
  )
  const project = {
    ...emptyProject(),
    workbooks: byId(workbooks),
    trees: byId(trees),
    nodes: byId(nodes),
    variables: byId(variables),
    scenarios: byId(readScenarios(field('scenarios'))),
    measures: byId(measures),
    datasets: byId(withOwnNames(datasets, field('datasets'))),
    classifiers: byId(withOwnNames(classifiers, field('classifiers'))),
  }
  const portfolios = readPortfolios(field('portfolios'), project, groupByName(datasets))
  const reportIn = (part: Part, { id }: { id: Id }) => readReport(part.field('report'), id, measures)
  reports.push(
    ...field('portfolios')
      .list()
      .flatMap((part, at) => reportIn(part, portfolios[at])),
    ...field('classifiers')
      .keyed((_, part, at) => reportIn(part, classifiers[at]))
      .flat(),
  )
  const letterheads = byId(readLetterhead(field('letterhead')))
  return {
    project: { ...project, portfolios: byId(portfolios), reports: byId(reports), letterheads },
    chunks,
    warnings,
  }
}

/** The whole project as model JSON, with its data inline. */
export function exportModel({ project, chunks }: { project: Project; chunks: ReadonlyMap<Id, Chunk> }): string {
  const datasets = inOrder(project.datasets)
  const classifiers = inOrder(project.classifiers)
  const datasetNames = distinctNames(datasets)
  const classifierNames = distinctNames(classifiers)
  return writeJson(
    fields({
      branchwise: VERSION,
      variables: writeVariables(inOrder(project.variables)),
      correlations: writeCorrelations(inOrder(project.variables)),
      scenarios: writeScenarios(inOrder(project.scenarios)),
      measures: writeMeasures(inOrder(project.measures)),
      trees: writeTrees(project, classifierNames, datasetNames),
      portfolios: writePortfolios(project, datasetNames),
      classifiers: writeNamed(
        classifiers,
        classifierNames,
        (each) =>
          new Map([
            ...writeClassifier(each, datasetNames, classifierNames),
            ...fields({ report: writeReport(project.reports.get(each.id), []) }),
          ]),
      ),
      datasets: writeNamed(datasets, datasetNames, (each) => writeDataset(each, chunks, datasetNames)),
      workbooks: writeWorkbooks(project),
      letterhead: writeLetterhead(project),
    }),
  )
}

import { version as app } from '../../../package.json'
import { hint, list, section, sentence } from '../analyses/blocks'
import { fromBase64 } from '../base64'
import type { Id } from '../id'
import { translator, type Language } from '../locales/translator'
import { inOrder } from '../project/document'
import { linkedNodes, type LinkedProject } from '../project/link'
import { solverFor, solveTree } from '../project/solve'
import type { Edition } from '../project/version'
import type { Dataset } from '../table/model'
import { withSteps } from '../table/steps/plan'
import type { Tree } from '../tree/model'
import { labelNamed } from '../tree/variable-label'
import { preparation } from './classifier/preparation'
import { fingerprintOfBytes, fingerprintOfTable } from './fingerprint'
import type { Part } from './report'

function treesOf({ trees, portfolios }: LinkedProject, id: Id): Tree[] {
  const portfolio = portfolios.get(id)
  const ids = portfolio?.rows ? [portfolio.rows.tree] : (portfolio?.trees ?? [id])
  return ids.flatMap((each) => trees.get(each) ?? [])
}

/** Those that the `parts` read, those that linked classifiers learned from, and those that their steps read. */
function datasetsBehind(project: LinkedProject, id: Id, parts: readonly Part[]): Dataset[] {
  const learnedFrom = treesOf(project, id)
    .flatMap((tree) => (project.classifiers.size > 0 ? linkedNodes(solveTree(project, tree.id)) : []))
    .map(({ from }) => project.classifiers.get(from?.classifier ?? '')?.dataset)
  const ids = new Set([...parts.flatMap(({ datasets = [] }) => datasets), ...learnedFrom])
  const all = inOrder(project.datasets)
  for (const dataset of all.filter((each) => ids.has(each.id)))
    for (const other of withSteps(dataset, project.datasets).source?.others.keys() ?? []) ids.add(other)
  return all.filter((each) => ids.has(each.id))
}

function workbooksBehind(project: LinkedProject, id: Id) {
  if (project.workbooks.size === 0) return []
  const read = new Set(
    treesOf(project, id).flatMap((tree) =>
      Array.from(solverFor(project, tree).compiled.cells.globals, (each) => each.id),
    ),
  )
  return inOrder(project.workbooks).filter(({ inputs, outputs }) =>
    [...inputs, ...outputs].some(({ variable }) => read.has(variable)),
  )
}

/** Which version, workbooks and data the figures of `parts` come from. It names files without their folders. */
export function provenancePart(
  project: LinkedProject,
  id: Id,
  parts: readonly Part[],
  language: Language,
  edition?: Edition | null,
): Part {
  const t = translator(language)
  const timeOf = (at: number) => new Date(at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })
  const datasets = datasetsBehind(project, id, parts)
  const learnedFrom = project.classifiers.get(id)?.dataset
  let workbooks: ReturnType<typeof workbooksBehind> = []
  const prints = new Map<Id, string>()
  const print = (of: Id) => t('provenance.fingerprint', { print: prints.get(of) ?? '' })
  const fixed = [...(project.fixed ?? [])].map((name) => labelNamed(project.variables.values(), name))
  return {
    id: 'provenance',
    title: t('provenance.title'),
    datasets: datasets.map((each) => each.id),
    async search(tables, runner) {
      workbooks = workbooksBehind(project, id)
      for (const each of workbooks) prints.set(each.id, await fingerprintOfBytes(fromBase64(each.base64)))
      for (const each of datasets) {
        const table = tables.get(each.id)!
        prints.set(each.id, await fingerprintOfTable(table.origin?.file ?? table, runner))
      }
    },
    build: (tables) => ({
      blocks: [
        list([
          edition
            ? t(edition.isChanged ? 'provenance.changed' : 'provenance.named', {
                name: edition.name,
                time: timeOf(edition.savedAt),
              })
            : t('provenance.unnamed'),
          ...(fixed.length > 0 ? [t('provenance.fixed', { names: fixed })] : []),
          t('provenance.app', { app }),
        ]),
        ...workbooks.map(({ id: workbook, name, file, readAt }) =>
          section(t('provenance.workbook', { name: file || name }), [
            list([...(readAt ? [t('provenance.readAt', { time: timeOf(readAt) })] : []), print(workbook)]),
          ]),
        ),
        ...datasets.map((dataset) => {
          const { name, rows, columns, steps } = dataset
          const left = tables.get(dataset.id)?.rows ?? rows
          const above = parts.find(({ id: part }) => part === 'steps' && dataset.id === learnedFrom)
          const prepared = above
            ? [sentence(t('provenance.stepsAbove', { title: above.title, rows: left }))]
            : [sentence(t('provenance.steps', { rows: left })), ...preparation(dataset, project, t).blocks]
          return section(t('provenance.data', { name }), [
            list([t('provenance.size', { rows, columns: columns.length }), print(dataset.id)]),
            ...(steps.some(({ off }) => !off) ? prepared : []),
          ])
        }),
        prints.size > 0 && hint(t('provenance.hint')),
      ],
    }),
  }
}

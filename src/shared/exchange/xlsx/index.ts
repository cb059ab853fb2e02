import { diagramOf } from '../../diagram/compile'
import { writtenOut } from '../../diagram/written-out'
import { translator, type Language } from '../../locales/translator'
import { message, Refusal, refuse } from '../../message'
import type { LinkedProject } from '../../project/link'
import { solverFor } from '../../project/solve'
import type { Part, Section } from '../../report/report'
import { analysisParts } from '../../report/tree/outline'
import type { Tree } from '../../tree/model'
import { messagesOf } from '../../tree/solution'
import { Book } from './book'
import { Columns } from './columns'
import { findingsPage } from './findings'
import { flowsPage } from './flows'
import { inputsPage } from './inputs'
import { summaryPage } from './summary'
import { treePage, treeRows } from './tree'

/** Each row holds some twenty formulas, and the workbook is put together in memory. */
const MOST_ROWS = 20_000
/** The analyses solve the tree many times for each of its inputs. */
const MOST_NODES_ANALYSED = 1000
const MOST_ERRORS_LISTED = 3

/**
 * A tree as an .xlsx file whose formulas roll it back. Refuses a tree with errors, or one that is too large.
 * `analyse` builds the sections of its last sheet.
 */
export async function treeWorkbook(
  project: LinkedProject,
  tree: Tree,
  language: Language,
  analyse?: (parts: Part[]) => Promise<Section[]> | Section[],
): Promise<Uint8Array> {
  const t = translator(language)
  let solver = solverFor(project, tree)
  const asTyped = solver.solve()
  const errors = messagesOf(asTyped, 'error')
  if (errors.length > 0) throw new Refusal([message('workbook.hasErrors'), ...errors.slice(0, MOST_ERRORS_LISTED)])

  const diagram = diagramOf(solver.compiled)
  if (diagram) {
    if (asTyped.size > MOST_ROWS) refuse('workbook.tooLarge', { rows: asTyped.size, limit: MOST_ROWS })
    const plain = writtenOut(diagram, true)
    solver = solverFor({ ...project, nodes: new Map(plain.nodes.map((node) => [node.id, node])) }, plain.tree)
  }
  const solution = diagram ? solver.solve() : asTyped
  const book = new Book(solver, solution, t)
  const size = solution.size + book.flowCount + book.variables.length
  if (size > MOST_ROWS) refuse('workbook.tooLarge', { rows: size, limit: MOST_ROWS })

  const sources = new Map(
    [...solver.compiled.links.keys()].map((place) => [
      place,
      project.classifiers.get(solution.node[place].from?.classifier ?? '')?.name ?? '',
    ]),
  )
  const columns = new Columns(book)
  const rows = treeRows(book, columns, sources)
  const unit = tree.unit === 'one' ? '' : t(`guidance.${tree.unit}`)
  const money = t('workbook.unitOf', { unit, currency: tree.currency }).trim()
  const parts =
    analyse &&
    solution.size <= MOST_NODES_ANALYSED &&
    analysisParts({ project, tree, solution: asTyped }, { tree, t, language, medium: 'paper' })
  const sections = parts ? await analyse(parts.filter(({ onRequest }) => !onRequest)) : []
  const { writePages } = await import('./write')
  return writePages([
    summaryPage(book, columns, rows, money),
    inputsPage(book),
    treePage(book, columns, rows),
    ...(book.flowCount > 0 ? [flowsPage(book, columns)] : []),
    ...(sections.length > 0 ? [findingsPage(sections, t)] : []),
  ])
}

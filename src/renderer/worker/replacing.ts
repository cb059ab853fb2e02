import { candidatesIn } from '@shared/analyses/candidates/added'
import { rankCandidates } from '@shared/analyses/candidates/candidates'
import { rankingChanges } from '@shared/analyses/candidates/changes'
import { sourceOf } from '@shared/analyses/candidates/source'
import type { Classifier } from '@shared/bayes/model'
import type { Id } from '@shared/id'
import type { Language } from '@shared/locales/translator'
import { message, reasonsFor, Refusal, type Message } from '@shared/message'
import { consequencesOf, type Consequences, type Refit } from '@shared/project/consequences'
import { changesBetween, unmatchedCategories } from '@shared/project/dataset-changes'
import { inOrder, type Project } from '@shared/project/document'
import { replaceDataset, renameColumns, type Matches, type Rows } from '@shared/project/edits/datasets'
import { classifiersOn, datasetsReading } from '@shared/project/edits/dependants'
import { linkedNodes, type LinkedProject } from '@shared/project/link'
import { treeNamed } from '@shared/project/moves'
import { Draft } from '@shared/project/patch'
import { solveTree } from '@shared/project/solve'
import { driftOf } from '@shared/table/drift'
import { preparedIn, rawOf } from '@shared/table/steps/plan'
import type { Preparation } from '@shared/table/steps/prepare'
import { foldText } from '@shared/table/text'
import { fitClassifier } from './classifier'
import { drive, type Report } from './drive'
import { foreseePortfolio } from './replacing-portfolios'
import { loadPreparation, loadTable } from './tables'

/** A file that is being previewed, in the place of a dataset. */
export interface Replacement {
  project: LinkedProject
  id: Id
  rows: Rows
  matches: Matches
}

function edited(project: Project, edit: (draft: Draft) => void): Project {
  const draft = new Draft(project)
  edit(draft)
  return draft.project
}

const replaced = ({ project, id, rows, matches }: Replacement) =>
  edited(project, (draft) => replaceDataset(draft, id, rows, matches))

async function tablesIn(project: Project, id: Id) {
  const dataset = preparedIn(project, id)!
  return { raw: await loadTable(rawOf(dataset)), prepared: await loadPreparation(dataset) }
}

interface Comparison {
  categories: ReturnType<typeof unmatchedCategories>
  changes: Message[]
  drift?: Message[]
}

/** How the file differs from the data that it replaces: as the steps leave both or, where one stops, as the files have them. */
export async function compareWithPast(replacement: Replacement, report: Report): Promise<Comparison> {
  const { project, id, matches } = replacement
  const renamed = edited(project, (draft) => renameColumns(draft, id, matches.columns))
  const before = await tablesIn(renamed, id).catch(() => undefined)
  if (!before) return { categories: [], changes: [message('data.cannotCompare')] }
  const after = await tablesIn(replaced(replacement), id)
  const areSound = !before.prepared.problem && !after.prepared.problem
  const [past, now] = [before, after].map(({ raw, prepared }) => (areSound ? prepared.table : raw))

  const classifiers = classifiersOn(renamed, id)
  const targets = new Set(classifiers.map(({ target }) => foldText(target)))
  const names = now.columns.map(({ name }) => name).filter((name) => !targets.has(foldText(name)))
  const drift = await drive(driftOf(past, now, names, matches.categories), report)
  return {
    categories: unmatchedCategories(renamed, id, before.raw, after.raw),
    changes: changesBetween(past, now, classifiers, matches.categories),
    drift: drift.map(({ sentence }) => sentence),
  }
}

/** Runs the steps, the classifiers and the trees on the file. Nothing where none of them would read it. */
export async function foreseeReplacing(replacement: Replacement, language: Language, report: Report) {
  const { project: before, id, matches } = replacement
  const after = replaced(replacement)
  const readers = datasetsReading(after, id)
  const learners = readers.flatMap((each) => classifiersOn(after, each)).filter(({ target }) => target !== '')

  const preparations = new Map<Id, Preparation>()
  for (const each of readers) preparations.set(each, await loadPreparation(preparedIn(after, each)!))
  let fitted = 0
  async function fitIn(project: Project, classifier: Classifier) {
    const ofPart = (share: number) => report((fitted + share) / (2 * learners.length))
    const model = await fitClassifier(classifier, preparedIn(project, classifier.dataset)!, ofPart).catch(
      (error: unknown) => reasonsFor(error)[0],
    )
    if (!(await ofPart(1))) throw new Error('Cancelled')
    fitted++
    return model
  }
  const refits: Refit[] = []
  for (const classifier of learners) {
    const old = await fitIn(before, before.classifiers.get(classifier.id)!)
    refits.push({ id: classifier.id, before: old, after: await fitIn(after, classifier) })
  }
  const [earlier, later] = (['before', 'after'] as const).map((when) => ({
    ...{ before, after }[when],
    models: new Map([...(before.models ?? []), ...refits.map((each) => [each.id, each[when]] as const)]),
  }))
  const found = consequencesOf({ before: earlier, after: later, matches, preparations, refits }, language)
  function add(changes: Partial<Consequences>) {
    for (const kind of ['breaks', 'turns', 'doubts', 'moves'] as const) found[kind].push(...(changes[kind] ?? []))
  }
  for (const tree of inOrder(before.trees)) add(await foreseeRanking(earlier, later, tree.id, readers, report))
  for (const { id: portfolio, rows, trees } of inOrder(before.portfolios)) {
    const through = (rows ? [rows.tree] : trees).filter((tree) => after.trees.has(tree))
    if ((rows && readers.includes(rows.dataset)) || through.some((tree) => isRelearnt(later, tree, readers)))
      add(await foreseePortfolio(earlier, later, portfolio, language, report))
  }
  const isRead = readers.some((each) => after.datasets.get(each)?.steps.length)
  return isRead || Object.values(found).flat().length > 0 ? found : undefined
}

const isRelearnt = (project: LinkedProject, tree: Id, changed: Id[]) =>
  linkedNodes(solveTree(project, tree)).some(({ from }) =>
    changed.includes(project.classifiers.get(from?.classifier ?? '')?.dataset ?? ''),
  )

/** For a tree whose candidates, or the data behind whose probabilities, are among the datasets that have `changed`. */
async function foreseeRanking(
  before: LinkedProject,
  after: LinkedProject,
  id: Id,
  changed: Id[],
  report: Report,
): Promise<Partial<Consequences>> {
  const solution = solveTree(after, id)
  if (Number.isNaN(solveTree(before, id).onward[0] + solution.onward[0])) return {}
  const source = sourceOf(before, before.trees.get(id)!).dataset?.id
  if (!source || !(isRelearnt(after, id, changed) || changed.includes(source))) return {}

  async function rankIn(project: LinkedProject) {
    try {
      const tree = project.trees.get(id)!
      const { table } = candidatesIn(project, tree, await loadTable(preparedIn(project, source)!))
      return await drive(rankCandidates(project, tree, table), report)
    } catch (error) {
      if (error instanceof Refusal) return error.reasons[0]
      throw error
    }
  }
  const [old, now] = [await rankIn(before), await rankIn(after)]
  if ('key' in old) return {}
  if ('key' in now) return { breaks: [message('replacing.candidatesBreak', { tree: treeNamed(old.tree), why: now })] }
  return rankingChanges(old, now, !changed.includes(source))
}

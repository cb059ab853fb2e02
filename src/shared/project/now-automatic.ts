import type { Classifier } from '../bayes/model'
import { ROWS_TO_CALIBRATE } from '../bayes/train'
import type { Language } from '../locales/translator'
import { message, type Message } from '../message'
import { quoted } from '../tree/names'
import { inOrder, type Project } from './document'
import type { LinkedProject } from './link'
import { caseMove, treeMove, type Move, type Switch } from './moves'
import { solveTree } from './solve'

/** Those that learn from data with no method chosen. In a file of an earlier format, they were the textbook. */
export const automaticClassifiers = ({ classifiers }: Project): Classifier[] =>
  inOrder(classifiers).filter(({ dataset, calibrated }) => dataset !== null && typeof calibrated !== 'boolean')

/** For a file of an earlier format, where nobody can be asked. A small table keeps the textbook's numbers. */
export function nowAutomaticWarnings(project: Project): Message[] {
  const names = automaticClassifiers(project)
    .filter(({ dataset }) => (project.datasets.get(dataset ?? '')?.rows ?? 0) >= ROWS_TO_CALIBRATE)
    .map(({ name }) => quoted(name))
  return names.length > 0 ? [message('upgrade.nowAutomatic', { names })] : []
}

/** What the switches did to the trees and the saved cases, changed choices first. */
export function movesOf(project: LinkedProject, switches: readonly Switch[], language: Language): Move[] {
  const [before, after] = (['before', 'after'] as const).map((when) => ({
    ...project,
    models: new Map([...(project.models ?? []), ...switches.map((each) => [each.classifier.id, each[when]] as const)]),
  }))
  const trees = inOrder(project.trees).flatMap((tree) =>
    treeMove(tree, solveTree(before, tree.id), solveTree(after, tree.id), language),
  )
  return [...trees, ...switches.flatMap(caseMove)].sort((a, b) => Number(b.changesChoice) - Number(a.changesChoice))
}

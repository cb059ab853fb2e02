import { tableCases, type Warn } from '../bayes/cases'
import { formatPercent } from '../format'
import { descend } from '../induction/classify'
import { largest, type LearnedTree } from '../induction/model'
import { ruleBook } from '../induction/rules'
import type { Translate } from '../locales/translator'
import { message, refuse, type Message } from '../message'
import type { Steps } from '../steps'
import type { Table } from '../table/model'
import { cellsOf } from '../table/own-cells'
import { foldText } from '../table/text'
import { headersAfter, type Sheet } from '../table/write'
import { valuesIn } from './tree-method'

const CASES_PER_STEP = 4096
const MOST_NAMED = 4

const featuresAsked = ({ nodes }: LearnedTree) => [...new Set(nodes.flatMap(({ test }) => test?.feature ?? []))]

/** The columns that the tree asks about. */
export const askedBy = (tree: LearnedTree): string[] =>
  featuresAsked(tree).map((feature) => tree.features[feature].name)

/** Reads the columns that the tree asks about, by name. What a table lacks, or the tree never met, is unknown. */
function rowScorer(tree: LearnedTree, table: Table, file: string, warn: Warn) {
  const cases = tableCases(table)
  const asked = featuresAsked(tree)
  const names = askedBy(tree)
  const absent = names.filter((name) => !cases.has(name))
  if (absent.length > 0 && absent.length === names.length)
    refuse('bayes.noColumnMatches', { file, columns: table.columns.map(({ name }) => name), names })
  if (absent.length > 0) warn(message('bayes.columnsAbsent', { file, names: absent }))

  const values: Float64Array[] = []
  for (const feature of asked) {
    const { name, levels: known } = tree.features[feature]
    if (!cases.has(name)) continue
    values[feature] = known ? valuesIn(table, { name, levels: known }) : cases.numbers(name, warn)
    const met = new Set(known?.map(foldText))
    const unseen = known ? cases.categories(name).levels.filter((level) => !met.has(foldText(level))) : []
    if (unseen.length > 0) warn(message('rules.unseen', { name, levels: unseen.slice(0, MOST_NAMED) }))
  }
  return (row: number) => descend(tree, (feature) => values[feature]?.[row] ?? NaN)
}

/** What the tree makes of a whole table, and how often it agrees with the classes that the table gives. */
export function* tallyByTree(tree: LearnedTree, target: string, table: Table, file: string): Steps<TreeTally> {
  const warnings: Message[] = []
  const score = rowScorer(tree, table, file, (warning) => warnings.push(warning))
  const cases = tableCases(table)
  const given = cases.has(target) ? cases.categories(target) : undefined
  const folded = tree.classes.map(foldText)
  const labelOfCode = given?.levels.map((level) => folded.indexOf(foldText(level))) ?? []
  const counts = tree.classes.map(() => 0)
  let labelled = 0
  let agreed = 0
  for (let row = 0; row < table.rows; row++) {
    const label = largest(score(row).shares)
    const code = given?.codes[row] ?? -1
    counts[label]++
    if (code >= 0) labelled++
    if (labelOfCode[code] === label) agreed++
    if (row % CASES_PER_STEP === 0) yield row / table.rows
  }
  return { counts, labelled, agreed, warnings }
}

interface TreeTally {
  /** By the tree's classes, the rows for which each is the likeliest. */
  counts: number[]
  labelled: number
  agreed: number
  warnings: Message[]
}

/** The commonest of `names`, each with its count. */
export const commonest = (names: readonly string[], counts: readonly number[]): Message[] =>
  names
    .map((name, index) => ({ name, number: counts[index] }))
    .filter(({ number }) => number > 0)
    .sort((a, b) => b.number - a.number)
    .slice(0, MOST_NAMED)
    .map((params) => message('batch.share', params))

export function tallySentences({ classes }: LearnedTree, tally: TreeTally, isTraining: boolean): Message[] {
  const { counts, labelled, agreed } = tally
  const answer = message('batch.answer', { count: counts.reduce((a, b) => a + b), classes: commonest(classes, counts) })
  if (labelled === 0) return [answer]
  const params = { agreed, labelled, share: formatPercent(agreed / labelled) }
  return [answer, message(isTraining ? 'batch.agreesOnTraining' : 'batch.agrees', params)]
}

/** The table's own columns, then each row's class, its rule where just one applies, and the classes' shares. */
export function sheetByTree(tree: LearnedTree, table: Table, file: string, t: Translate): Sheet {
  const score = rowScorer(tree, table, file, () => {})
  const { numbers } = ruleBook(tree)
  const added = [t('classifier.predictedHeader'), t('rules.number'), ...tree.classes.map((name) => `P(${name})`)]
  return {
    headers: headersAfter(table, added),
    count: table.rows,
    *rows() {
      for (let row = 0; row < table.rows; row++) {
        const { visits, shares } = score(row)
        const [{ node }, ...others] = visits.filter(({ ends }) => ends)
        const rule = others.length === 0 && !tree.nodes[node].test ? numbers[node] : null
        yield [...cellsOf(table, row), tree.classes[largest(shares)], rule, ...shares]
      }
    },
  }
}

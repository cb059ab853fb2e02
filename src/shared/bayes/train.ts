import { LIMITS } from '../limits'
import { message, refuse, type Message } from '../message'
import { findColumn } from '../table/columns'
import type { Column, Table } from '../table/model'
import { tableCases, type Cases, type Warn } from './cases'
import { checkedLoss, checkedPriors, displayOrder } from './classes'
import type { ColumnUse, Feature, FittedModel } from './fitted'
import { isLearnable, kindOf } from './kinds'
import type { Learner } from './kinds/kind'
import type { Classifier, FeatureKind } from './model'

/** A classifier's columns, read once and ready to be fitted on any of their rows. */
export interface Training {
  classifier: Classifier
  /** The table's own rows, to score without reading them again. */
  cases: Cases
  target: string
  classes: string[]
  /** The class of every row of the table; −1 where it has none. */
  labels: Int32Array
  /** The rows that have a class. */
  rows: Uint32Array
  columns: (ColumnUse & { learn: Learner<Feature> | null })[]
  warnings: Message[]
}

const INFERRED: Record<Column['kind'], FeatureKind> = {
  number: 'gaussian',
  category: 'categorical',
  text: 'text',
  date: 'ignore',
  identifier: 'ignore',
}

/** The position of the column that the user means by `name`. */
export function requireColumn(table: Table, name: string): number {
  const index = findColumn(table, name)
  return index >= 0 ? index : refuse('bayes.noColumn', { name, columns: table.columns.map((column) => column.name) })
}

function readClasses(cases: Cases, target: string, order: readonly string[], warn: Warn) {
  const { codes, levels } = cases.categories(target)
  if (levels.length === 0) refuse('bayes.noClasses', { target })
  if (levels.length > LIMITS.classes)
    refuse('bayes.tooManyClasses', { target, found: levels.length, limit: LIMITS.classes })

  const shown = displayOrder(levels, order)
  const labelOfCode = new Int32Array(levels.length)
  shown.forEach((code, label) => (labelOfCode[code] = label))
  const labels = codes.map((code) => (code < 0 ? -1 : labelOfCode[code]))
  const all = new Uint32Array(labels.length)
  let labelled = 0
  labels.forEach((label, row) => {
    if (label >= 0) all[labelled++] = row
  })

  if (labelled < labels.length)
    warn(message('bayes.unlabelled', { target, count: labels.length - labelled, row: labels.indexOf(-1) + 1 }))
  if (levels.length === 1) warn(message('bayes.oneClass', { target, name: levels[0] }))
  else if (levels.length > 5 && levels.length > labelled / 2)
    warn(message('bayes.thinClasses', { target, classes: levels.length, rows: labelled }))
  return { classes: shown.map((code) => levels[code]), labels, rows: all.subarray(0, labelled) }
}

export function prepare(classifier: Classifier, table: Table): Training {
  if (classifier.joint.length > 0) refuse('bayes.jointUnsupported')
  if (classifier.likelihoods.length > 0) refuse('bayes.typedInUnsupported')
  if (classifier.target === '') refuse('bayes.noTarget')
  const warnings: Message[] = []
  const warn: Warn = (warning) => warnings.push(warning)
  const cases = tableCases(table)
  const target = table.columns[requireColumn(table, classifier.target)].name
  const { classes, labels, rows } = readClasses(cases, target, classifier.classes, warn)

  const chosen = new Map<number, FeatureKind>()
  for (const { column, kind } of classifier.features) {
    const index = findColumn(table, column)
    if (index >= 0) chosen.set(index, kind)
    else warn(message('bayes.staleChoice', { name: column }))
  }

  const columns = table.columns.flatMap(({ name, kind: holds }, index): Training['columns'] => {
    if (name === target) return []
    const kind = chosen.get(index) ?? INFERRED[holds]
    const use = { name, kind, leftOut: null }
    const learn = isLearnable(kind) && kindOf(kind).learner?.(cases, name, warn, classifier)
    if (learn) return [{ ...use, learn }]
    if (kind !== 'ignore') refuse('bayes.kindUnsupported', { name, kind })
    if (chosen.has(index) || (holds !== 'date' && holds !== 'identifier'))
      return [{ ...use, learn: null, leftOut: message('bayes.leftOutByChoice') }]

    const reason = message(`bayes.leftOut-${holds}`)
    warn(message('bayes.leftOut', { name, reason }))
    return [{ ...use, learn: null, leftOut: reason }]
  })
  return { classifier, cases, target, classes, labels, rows, columns, warnings }
}

/** Fits on any of the training's rows, in any number each. The classes stay those of the whole table. */
export function fit(training: Training, rows = training.rows): FittedModel {
  const { classifier, target, classes, labels } = training
  if (rows.length === 0) refuse('bayes.noClasses', { target })
  const warnings = [...training.warnings]
  const warn: Warn = (warning) => warnings.push(warning)

  const counts = classes.map(() => 0)
  for (const row of rows) counts[labels[row]]++
  const priorsAreShares = classifier.priors.length === 0
  const priors = priorsAreShares
    ? counts.map((count) => count / rows.length)
    : checkedPriors(classifier.priors, classes)
  const loss = checkedLoss(classifier.loss, classes)

  const features: Feature[] = []
  const columns = training.columns.map(({ learn, ...use }) => {
    const learned = learn?.({ rows, labels, classes, alpha: classifier.alpha }, warn)
    if (learned && 'key' in learned) {
      warn(message('bayes.leftOut', { name: use.name, reason: learned }))
      return { ...use, leftOut: learned }
    }
    if (learned) features.push(learned)
    return use
  })
  if (features.length === 0) warn(message('bayes.noFeatures'))
  return { target, classes, counts, priors, priorsAreShares, features, columns, loss, warnings }
}

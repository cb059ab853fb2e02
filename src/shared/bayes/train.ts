import { LIMITS } from '../limits'
import { message, refuse, type Message } from '../message'
import { asPart, finish, type Steps } from '../steps'
import { findColumn } from '../table/columns'
import type { Column, Table } from '../table/model'
import { usualFormOf } from '../table/unit-doubts'
import { compareMethods, type Wanted } from './calibration/compare'
import { MOST_ROWS } from './calibration/held-out'
import { remembered, tableCases, type Cases, type Warn } from './cases'
import { checkedPriors, displayOrder } from './classes'
import { derivationOf, sharedSource, type Derivation } from './derived'
import { textbookFor, type ColumnUse, type Feature, type FittedModel } from './fitted'
import { groupsOf, type Group } from './groups'
import { inputsOf, kindOf } from './kinds'
import type { Learner } from './kinds/kind'
import { partsByClass } from './kinds/parts'
import { checkedLoss } from './losses'
import type { Classifier, FeatureKind } from './model'
import { pastRange, type Range } from './outliers'
import { pitfallsIn } from './pitfalls'
import { rowsByClass } from './strata'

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
  groups: Group[]
  derivation?: Derivation
  /** Of a column of numbers, over all of `rows`. Worked out once for all the fits. */
  rangeOf: (name: string) => Range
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
  const labels = new Int32Array(codes.length)
  const all = new Uint32Array(labels.length)
  let labelled = 0
  for (let row = 0; row < codes.length; row++) {
    labels[row] = codes[row] < 0 ? -1 : labelOfCode[codes[row]]
    if (codes[row] >= 0) all[labelled++] = row
  }

  if (labelled < labels.length)
    warn(message('bayes.unlabelled', { target, count: labels.length - labelled, row: labels.indexOf(-1) + 1 }))
  if (levels.length === 1) warn(message('bayes.oneClass', { target, name: levels[0] }))
  else if (levels.length > 5 && levels.length > labelled / 2)
    warn(message('bayes.thinClasses', { target, classes: levels.length, rows: labelled }))
  return { classes: shown.map((code) => levels[code]), labels, rows: all.subarray(0, labelled) }
}

export function* prepareSteps(classifier: Classifier, table: Table): Steps<Training> {
  if (classifier.likelihoods.length > 0) refuse('bayes.typedInUnsupported')
  if (classifier.target === '') refuse('bayes.noTarget')
  const warnings = [...(table.origin?.warnings ?? [])]
  const warn: Warn = (warning) => warnings.push(warning)
  const cases = tableCases(table)
  const target = table.columns[requireColumn(table, classifier.target)].name
  const { classes, labels, rows } = readClasses(cases, target, classifier.classes, warn)

  const chosen = new Map<number, FeatureKind>()
  for (const { column, kind } of classifier.features) {
    const index = findColumn(table, column)
    if (index >= 0) chosen.set(index, kind)
    // A column that a step drops keeps its choice, for when the step is switched off.
    else if (!table.origin || findColumn(table.origin.file, column) < 0)
      warn(message('bayes.staleChoice', { name: column }))
  }

  function read({ name, kind: holds }: Column, index: number): Training['columns'] {
    if (name === target) return []
    const telling = chosen.has(index) ? undefined : sharedSource(table, target, name)
    const kind = chosen.get(index) ?? (telling ? 'ignore' : INFERRED[holds])
    const use = { name, kind, leftOut: null }
    const learn = kind !== 'ignore' && kindOf(kind).learner?.(cases, name, warn, classifier)
    if (learn) return [{ ...use, learn, ...(holds === 'number' && { form: usualFormOf(table, index) }) }]
    const isUnfit = !chosen.has(index) && (holds === 'date' || holds === 'identifier')
    const reason = telling ?? (isUnfit && message(`bayes.leftOut-${holds}`))
    if (!reason) return [{ ...use, learn: null, leftOut: message('bayes.leftOutByChoice') }]
    warn(message('bayes.leftOut', { name, reason }))
    return [{ ...use, learn: null, leftOut: reason }]
  }
  const columns: Training['columns'] = []
  for (const [index, column] of table.columns.entries()) {
    columns.push(...read(column, index))
    yield index / table.columns.length
  }
  warnings.unshift(...pitfallsIn(classifier, cases, target, columns, { classes, labels, rows }))
  const groups = groupsOf(classifier, columns, cases, warn)
  const rangeOf = remembered((name) =>
    pastRange(
      name,
      cases.numbers(name, () => {}),
      rows,
    ),
  )
  return {
    classifier,
    cases,
    target,
    classes,
    labels,
    rows,
    columns,
    groups,
    derivation: derivationOf(table),
    rangeOf,
    warnings,
  }
}

export const prepare = (classifier: Classifier, table: Table): Training => finish(prepareSteps(classifier, table))

/** Plain naive Bayes, whether or not the classifier is calibrated. */
export function* plainFitSteps(
  training: Training,
  rows: Uint32Array,
  parts: readonly Uint32Array[] = [],
): Steps<FittedModel> {
  const { classifier, target, classes, labels } = training
  if (rows.length === 0) refuse('bayes.noClasses', { target })
  const warnings = [...training.warnings]
  const warn: Warn = (warning) => warnings.push(warning)

  const rowsOf = rowsByClass({ classes, labels, rows })
  const counts = rowsOf.map(({ length }) => length)
  const priorsAreShares = classifier.priors.length === 0
  const priors = priorsAreShares
    ? counts.map((count) => count / rows.length)
    : checkedPriors(classifier.priors, classes)
  const loss = checkedLoss(classifier.loss, classes)

  const partsOf = partsByClass({ classes, labels, rows }, parts)
  const sample = { rows, labels, classes, rowsOf, partsOf, alpha: classifier.alpha }
  const features: Feature[] = []
  const joined = new Set<string>()
  for (const { names, learn } of training.groups) {
    const learned = learn(sample, warn)
    if ('key' in learned) warn(message('featureKinds.keptApart', { names, reason: learned }))
    else {
      features.push(learned)
      for (const name of names) joined.add(name)
    }
    yield 0
  }
  const columns: ColumnUse[] = []
  for (const { learn, ...use } of training.columns) {
    const learned = joined.has(use.name) ? undefined : learn?.(sample, warn)
    if (learned && 'key' in learned) {
      warn(message('bayes.leftOut', { name: use.name, reason: learned }))
      use.leftOut = learned
    } else if (learned) features.push(learned)
    yield columns.push(use) / training.columns.length
  }
  if (features.length === 0) warn(message('bayes.noFeatures'))
  const ranges = inputsOf(features).flatMap(({ name, takes }) => (takes === 'number' ? training.rangeOf(name) : []))
  return {
    target,
    classes,
    counts,
    priors,
    priorsAreShares,
    ...textbookFor('chosen'),
    features,
    ranges,
    columns,
    ...(training.derivation && { derivation: training.derivation }),
    loss,
    warnings,
  }
}

/** With fewer rows, held-out ones are too few to choose a method by. */
export const ROWS_TO_CALIBRATE = 100

/**
 * Fits on any of the training's rows, in any number each. The classes stay those of the whole table. The method, the
 * intervals and the weights all come from those same rows, and no others. `parts` may give the rows again, in sets that
 * other fits have too.
 */
export function* fitSteps(
  training: Training,
  rows = training.rows,
  parts?: readonly Uint32Array[],
  wanted?: Wanted,
): Steps<FittedModel> {
  const { calibrated: chosen } = training.classifier
  if (chosen === false || rows.length === 0) return yield* plainFitSteps(training, rows, parts)
  if (!chosen && rows.length < ROWS_TO_CALIBRATE)
    return { ...(yield* plainFitSteps(training, rows)), ...textbookFor('fewRows') }

  const comparison = yield* asPart(compareMethods({ ...training, rows }, plainFitSteps, wanted), 0, 2)
  const { heldOut, clearlyBetter, weightingFor } = comparison
  const calibrated = chosen ?? clearlyBetter
  const cut = new Map(calibrated ? comparison.intervals.map((column) => [column.name, column]) : [])
  const columns = training.columns.map((column) => cut.get(column.name) ?? column)
  const model = yield* asPart(plainFitSteps({ ...training, columns }, rows, parts), 1, 2)
  const why = chosen ? 'chosen' : calibrated ? 'gain' : 'noGain'
  return {
    ...model,
    weighting: calibrated ? weightingFor(model) : null,
    calibration: { calibrated, why, heldOut, intervals: [...cut.keys()] },
  }
}

/** Choosing the method takes about as long as counting each of its cells this many times. */
const WORK_OF_CHOOSING = 30

/** About how many cells one fit visits. */
export function workOfFit({ classifier, rows: { length: rows }, columns }: Training): number {
  const chooses = classifier.calibrated ?? rows >= ROWS_TO_CALIBRATE
  const visited = rows + (chooses ? WORK_OF_CHOOSING * Math.min(rows, MOST_ROWS) : 0)
  return visited * (1 + columns.filter(({ learn }) => learn).length)
}

export const fit = (training: Training, rows?: Uint32Array): FittedModel => finish(fitSteps(training, rows))

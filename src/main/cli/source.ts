import { preparedIn } from '@shared/table/steps/plan'
import { extname } from 'node:path'
import { newClassifier, type Classifier } from '@shared/bayes/model'
import { FEATURE_KINDS } from '@shared/bayes/schema'
import { requireColumn } from '@shared/bayes/train'
import { isTypedIn } from '@shared/bayes/typed'
import type { ImportedModel } from '@shared/exchange/json/model'
import { message, Refusal, refuse, type Message } from '@shared/message'
import { optionsOf } from '@shared/options'
import { inOrder } from '@shared/project/document'
import { EMPTY } from '@shared/table/chunk'
import { findColumn } from '@shared/table/columns'
import { tableOf } from '@shared/table/dataset'
import type { Table } from '@shared/table/model'
import { readNumber } from '@shared/table/number'
import { UsageError, type Invocation } from './command'
import { readOptionsFrom, TABLE_OPTIONS, withOption } from './table-options'
import { readTableFile } from '../store/table-file'

/** The options of every command that works on a classifier. */
export const SOURCE_OPTIONS = {
  classifier: { type: 'string' },
  target: { type: 'string' },
  alpha: { type: 'string' },
  as: { type: 'string', multiple: true },
  textbook: { type: 'boolean' },
  ...TABLE_OPTIONS,
} as const

type Values = Invocation<typeof SOURCE_OPTIONS>['values']

interface Source {
  classifier: Classifier
  /** Absent for a classifier that is typed in. */
  table?: Table
  /** The other table that its Many cases tab is set to. */
  savedCases?: () => { name: string; table: Table }
  /** The later table that its Accuracy tab is set to. */
  savedTest?: () => { name: string; table: Table }
  warnings: Message[]
}

function alphaFrom(text: string): number {
  const alpha = readNumber(text)
  if (!(alpha >= 0)) throw new UsageError('classifier.badAlpha', { text })
  return alpha
}

function choiceFrom(text: string): Classifier['features'][number] {
  const [, column, name] = /^(.+)=([^=]+)$/s.exec(text) ?? []
  const kind = FEATURE_KINDS.find((each) => each === name?.trim().toLowerCase())
  if (!kind) throw new UsageError('classifier.badKind', { text, kinds: FEATURE_KINDS.join(', ') })
  return { column, kind }
}

async function fromModel(file: string, values: Values): Promise<Source> {
  const option = (['sheet', 'header-line', 'separator', 'decimal'] as const).find((each) => values[each] !== undefined)
  if (option) throw new UsageError('classifier.notForModel', { file, option })
  // A table needs none of what a model does.
  const { loadModel } = await import('../store/model-file')
  return classifierIn(await loadModel(file), file, values)
}

/** The classifier that --classifier names, or the first. */
export function classifierIn(model: ImportedModel, file: string, values: Values): Source {
  const { project, chunks } = model
  const warnings = model.warnings.filter(({ key }) => !(values.textbook && key === 'upgrade.nowAutomatic'))
  const name = values.classifier
  const all = inOrder(project.classifiers)
  if (all.length === 0) refuse('classifier.noClassifier', { file })
  const classifier =
    all.find((each) => name === undefined || each.name === name) ??
    refuse('classifier.noSuchClassifier', { name: name ?? '', names: all.map((each) => each.name) })
  const cases = preparedIn(project, optionsOf(classifier, 'batch').dataset)
  const savedCases =
    cases && cases.id !== classifier.dataset ? () => ({ name: cases.name, table: tableOf(cases, chunks) }) : undefined
  if (isTypedIn(classifier)) {
    const learning = (['target', 'alpha', 'as'] as const).find((each) => values[each] !== undefined)
    if (learning) throw new UsageError('typedClassifier.needsData', { name: classifier.name, option: learning })
    return { classifier, savedCases, warnings }
  }
  const dataset = preparedIn(project, classifier.dataset) ?? refuse('classifier.noDataset', { name: classifier.name })
  const later = preparedIn(project, optionsOf(classifier, 'accuracy').dataset)
  const savedTest = later && (() => ({ name: later.name, table: tableOf(later, chunks) }))
  return { classifier, table: tableOf(dataset, chunks), savedCases, savedTest, warnings }
}

async function fromTable(file: string, values: Values): Promise<Source> {
  const { classifier, target } = values
  if (classifier !== undefined) throw new UsageError('classifier.notForTable', { file })
  const { table, warnings } = await readTableFile(file, readOptionsFrom(values, ''), withOption(''))
  if (target === undefined)
    throw new UsageError('classifier.needsTarget', { columns: table.columns.map(({ name }) => name) })
  return { classifier: newClassifier({}), table, warnings }
}

/** A model's classifier or a table's, with --target, --alpha, --as and --textbook laid over it. */
export async function loadSource(file: string, values: Values): Promise<Source> {
  const alpha = values.alpha === undefined ? undefined : alphaFrom(values.alpha)
  const choices = (values.as ?? []).map(choiceFrom)
  const isModel = ['.bwise', '.json'].includes(extname(file).toLowerCase())
  const source = await (isModel ? fromModel : fromTable)(file, values)
  const { classifier: stored, table } = source
  if (!table) return source

  const classifier = {
    ...stored,
    target: values.target ?? stored.target,
    alpha: alpha ?? stored.alpha,
    features: [...stored.features, ...choices],
    ...(values.textbook && { calibrated: false }),
  }
  // A misspelt name would leave its column in the model unnoticed.
  for (const { column } of classifier.features)
    if (!table.origin || findColumn(table.origin.file, column) < 0) requireColumn(table, column)
  const target = findColumn(table, classifier.target)
  // A refusal is printed without the warnings, and one of them may be its cause.
  if (target >= 0 && table.chunks.every(({ columns }) => columns[target].codes.every((code) => code === EMPTY)))
    throw new Refusal([message('bayes.noClasses', { target: table.columns[target].name }), ...source.warnings])
  const ofTarget = choices.find(({ column }) => findColumn(table, column) === target)
  if (ofTarget && ofTarget.kind !== 'categorical') refuse('classifier.targetAsFeature', { name: ofTarget.column })
  return { ...source, classifier }
}

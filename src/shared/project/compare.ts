import type { Id } from '../id'
import type { MessageKey } from '../locales/keys'
import { message, type Message } from '../message'
import { excerpt } from '../table/text'
import type { Amounts, Tree, TreeNode } from '../tree/model'
import { labelNamed, labelOf } from '../tree/variable-label'
import { diagramChanges } from './diagram-changes'
import { COLLECTIONS, type Collection, type Project, type Records } from './document'
import { isEqual } from './equal'
import type { Change, Patch } from './patch'
import { portfolioChanges } from './portfolio-changes'
import { reportChanges } from './report-changes'
import { stepChanges } from './step-changes'

/** The patch that turns one project into another. */
export const patchTo = (from: Project, to: Project): Patch =>
  COLLECTIONS.flatMap((collection) =>
    [...new Set([...from[collection].keys(), ...to[collection].keys()])].flatMap((id): Change[] => {
      const [before, after] = [from[collection].get(id) ?? null, to[collection].get(id) ?? null]
      return isEqual(before, after) ? [] : [{ collection, id, before, after }]
    }),
  )

/** `reportChanges` tells the others. */
type OfModel = Exclude<Collection, 'reports' | 'letterheads'>
type Field = { [C in OfModel]: keyof Records[C] }[OfModel]
/** Those that are no input: where a record stands, and how it is shown. */
const SILENT = ['id', 'position', 'root', 'children', 'folded', 'hiddenMeasures', 'rows', 'widths', 'readAt'] as const
/** `portfolioChanges` tells these, and a portfolio's `rows`, part by part. */
const TOLD_APART = ['trees', 'rules', 'forced'] as const

const isTold = (field: string): field is Exclude<Field, (typeof SILENT | typeof TOLD_APART)[number]> =>
  ![...SILENT, ...TOLD_APART].some((each) => each === field)

const CHOICES = new Map<unknown, MessageKey>([
  ['max', 'editor.max'],
  ['min', 'editor.min'],
  ...(['decision', 'chance', 'end', 'reuse'] as const).map((type) => [type, `editor.${type}`] as const),
  ...(
    ['expected', 'pessimistic', 'optimistic', 'one', 'thousand', 'tenThousand', 'million', 'hundredMillion'] as const
  ).map((choice) => [choice, `money.${choice}`] as const),
])

/** A field's value in words, or undefined where it is too much for a sentence. */
function shown(project: Project, field: Field, record: object): string | Message | undefined {
  const value: unknown = Reflect.get(record, field)
  const { cashflows, variables, from } = record as TreeNode
  const labelled = (name: string) => labelNamed(project.variables.values(), name)
  const pairs = (list: readonly { name: string; value: string }[], nameOf = labelled) =>
    list.map((pair) => `${nameOf(pair.name)} = ${pair.value}`).join('; ')
  const choice = ['objective', 'rule', 'unit', 'type'].includes(field) && CHOICES.get(value)
  if (choice) return message(choice)
  if (field === 'parent' || field === 'base64' || field === 'reuse') return undefined
  if (field === 'dataset') return project.datasets.get(value as Id)?.name ?? ''
  if (field === 'cashflows')
    return cashflows
      .map(({ name, amount, amounts, from, to }) => {
        const years = [from, to].filter(Boolean).join('–')
        return `${name ? `${name}: ` : ''}${amounts?.join(' | ') ?? amount} @ ${years}`
      })
      .join('; ')
  if (field === 'variables') return pairs(variables)
  if (field === 'correlations')
    return (record as Records['variables']).correlations
      .map(({ other, rank }) => `${labelOf(project.variables.get(other) ?? { name: '' })}: ${rank}`)
      .join('; ')
  if (field === 'measures' || field === 'endMeasures' || field === 'prices' || field === 'limits')
    return (value as Amounts)
      .map(({ measure, amount }) => `${project.measures.get(measure)?.name ?? ''} = ${amount}`)
      .join('; ')
  if (field === 'sets') return pairs((record as TreeNode).sets)
  if (field === 'overrides') return pairs((record as Records['scenarios']).overrides)
  if (field === 'from') {
    const answers = pairs(from?.case.map((answer) => ({ name: answer.feature, value: answer.value })) ?? [], String)
    return from ? `${project.classifiers.get(from.classifier)?.name ?? ''} (${answers})` : ''
  }
  if (typeof value === 'boolean') return message(value ? 'versionComparison.on' : 'versionComparison.off')
  if (typeof value === 'number') return String(value)
  return typeof value === 'string' ? (/note$/i.test(field) ? excerpt(value) : value) : value === null ? '' : undefined
}

function subjectOf(project: Project, collection: OfModel, id: Id): Message {
  if (collection !== 'nodes')
    return message(`versionComparison.${collection}`, { name: labelOf(project[collection].get(id) ?? { name: '' }) })
  const node = project.nodes.get(id)
  const parent = project.nodes.get(node?.parent ?? '')
  if (!parent) return message('versionComparison.root')
  const name = node?.branch || message('app.unnamed')
  return parent.parent
    ? message('versionComparison.branchAfter', { name, before: parent.branch || message('app.unnamed') })
    : message('versionComparison.branch', { name })
}

/** What differs between two states of a project, in words. A subtree that came or went is told once, by its top. */
export function changesSince(earlier: Project, now: Project): Message[] {
  return patchTo(earlier, now).flatMap(({ collection, id, before, after }) => {
    if (collection === 'reports' || collection === 'letterheads') return reportChanges(collection, id, earlier, now)
    const what = subjectOf(after ? now : earlier, collection, id)
    if (!before || !after) {
      const { parent } = (before ?? after) as Partial<TreeNode>
      const isWithin = collection === 'nodes' && !(before ? now : earlier).nodes.has(parent ?? '')
      return isWithin ? [] : [message(after ? 'versionComparison.added' : 'versionComparison.removed', { what })]
    }
    const fields = Object.keys(after)
      .filter(isTold)
      .filter((field) => !isEqual(Reflect.get(before, field), Reflect.get(after, field)))
      .flatMap((field) => {
        if (field === 'diagram') return diagramChanges(before as Tree, after as Tree, [...now.measures.values()])
        if (field === 'steps') return stepChanges(id, earlier, now)
        const params = { what, field: message(`versionComparison.field-${field}`) }
        const [from, to] = [shown(earlier, field, before), shown(now, field, after)]
        if (from === undefined || to === undefined || from === to) return message('versionComparison.changed', params)
        return message('versionComparison.changedFrom', {
          ...params,
          from: from || message('versionComparison.blank'),
          to: to || message('versionComparison.blank'),
        })
      })
    return collection === 'portfolios' ? [...fields, ...portfolioChanges(what, id, earlier, now)] : fields
  })
}

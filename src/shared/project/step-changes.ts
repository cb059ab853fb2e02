import type { Id } from '../id'
import { message, type Message } from '../message'
import { membersOf } from '../table/steps/groups'
import type { Step, StepOf } from '../table/steps/schema'
import { stepSentence } from '../table/steps/sentences'
import { excerpt } from '../table/text'
import type { Project } from './document'
import { isEqual } from './equal'

const NAMES_LISTED = 20

/** The values that a grouping now treats otherwise. */
function regroupings(before: StepOf<'recode'>, after: StepOf<'recode'>): [value: string, from: Message, to: Message][] {
  const [was, is] = [before, after].map(({ groups }) => new Map(membersOf(groups)))
  const group = (name?: string | null) =>
    name
      ? message('tree.quoted', { name })
      : message(name === undefined ? 'versionComparison.ungrouped' : 'stepList.missing')
  return [...new Set([...was.keys(), ...is.keys()])]
    .filter((value) => was.get(value) !== is.get(value))
    .map((value) => [value, group(was.get(value)), group(is.get(value))])
}

/** Steps have no ids, so one that is not as it was is paired with the first such of its type. */
export function stepChanges(id: Id, earlier: Project, now: Project): Message[] {
  const [{ steps: before }, { steps: after, name }] = [earlier.datasets.get(id)!, now.datasets.get(id)!]
  const gone = new Set(before.keys())
  const pair = (isIt: (former: Step) => boolean) => [...gone].find((at) => isIt(before[at]) && gone.delete(at))
  const places = after
    .map((step) => pair((former) => isEqual({ ...former, off: step.off }, step)))
    .map((place, at) => place ?? pair(({ type }) => type === after[at].type))
  const said = (step: Step, { datasets }: Project) => stepSentence(step, datasets, NAMES_LISTED)
  const subject = (at: number, step: Message) => message('versionComparison.step', { name, number: at + 1, step })

  const changed = after.flatMap((step, at): Message[] => {
    const [place, to] = [places[at], said(step, now)]
    const what = subject(at, to)
    if (place === undefined) return [message('versionComparison.added', { what })]
    const [former, from] = [before[place], said(before[place], earlier)]
    const switched =
      former.off === step.off ? [] : [message(`versionComparison.${step.off ? 'stepOff' : 'stepOn'}`, { what })]
    if (isEqual({ ...former, off: step.off }, step)) return switched
    const values = former.type === 'recode' && step.type === 'recode' ? regroupings(former, step) : []
    const regrouped = values.slice(0, NAMES_LISTED).map(([value, was, is]) => {
      const field = message('tree.quoted', { name: excerpt(value) })
      return message('versionComparison.changedFrom', { what, field, from: was, to: is })
    })
    if (!isEqual(from, to)) return [message('versionComparison.stepWas', { what, from }), ...regrouped, ...switched]
    const isAllTold = values.length > 0 && values.length <= NAMES_LISTED
    return [...(isAllTold ? [] : [message('versionComparison.stepChanged', { what })]), ...regrouped, ...switched]
  })
  const order = places.filter((place) => place !== undefined)
  const all = { what: message('versionComparison.datasets', { name }), field: message('versionComparison.field-steps') }
  return [
    ...changed,
    ...[...gone].map((at) => message('versionComparison.removed', { what: subject(at, said(before[at], earlier)) })),
    ...(order.some((place, at) => place < order[at - 1]) ? [message('versionComparison.changed', all)] : []),
  ]
}

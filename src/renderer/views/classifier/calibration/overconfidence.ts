import { isUnchecked, type FittedModel } from '@shared/bayes/fitted'
import type { Classifier } from '@shared/bayes/model'
import type { Id } from '@shared/id'
import { message, type Message } from '@shared/message'
import { linkedNodes } from '@shared/project/link'
import type { Dataset } from '@shared/table/model'
import { preparedIn } from '@shared/table/steps/plan'
import type { Solution } from '@shared/tree/solution'
import { proxy } from 'comlink'
import { useShallow } from 'zustand/react/shallow'
import { useLinkedProject } from '../../../state/models'
import { useJob, worker } from '../../../state/jobs'
import type { Report } from '../../../worker/drive'

export interface Overconfidence {
  classifier: Id
  warning: Message
}

/** A model is new whenever its data or a setting is, so each is measured once, however many views ask. */
const measurings = new WeakMap<FittedModel, { why: Promise<Message | null>; askers: Report[] }>()

/** Goes on for as long as any of those who asked still wants the answer. */
function measure(classifier: Classifier, dataset: Dataset, model: FittedModel, report: Report) {
  const begun = measurings.get(model)
  if (begun) {
    begun.askers.push(report)
    return begun.why
  }
  const askers = [report]
  const forget = () => measurings.get(model)?.askers === askers && measurings.delete(model)
  async function tellAll(share: number) {
    const isWanted = (await Promise.all(askers.map(async (asker) => asker(share)))).includes(true)
    if (!isWanted) forget()
    return isWanted
  }
  const why = worker.findOverconfidence(classifier, dataset, proxy(tellAll))
  why.catch(forget)
  measurings.set(model, { why, askers })
  return why
}

/** Those of the classifiers that calibrating would help. Typed-in figures have no past cases to be checked against. */
export function useOverconfidence(ids: readonly Id[]): Overconfidence[] {
  const { classifiers, datasets, models } = useLinkedProject(
    useShallow(({ classifiers, datasets, models }) => ({ classifiers, datasets, models })),
  )
  const suspects = ids.flatMap((id) => {
    const classifier = classifiers.get(id)
    const dataset = preparedIn({ datasets }, classifier?.dataset)
    const model = models?.get(id)
    return classifier && dataset && model && !('key' in model) && isUnchecked(model)
      ? { classifier, dataset, model }
      : []
  })
  const job = useJob(
    (report) =>
      Promise.all(suspects.map(({ classifier, dataset, model }) => measure(classifier, dataset, model, report))),
    suspects.map(({ model }) => model),
  )
  return suspects.flatMap(({ classifier: { id, name } }, nth) => {
    const why = job.pending ? undefined : job.value?.[nth]
    return why ? { classifier: id, warning: message('tree.inClassifier', { name, why }) } : []
  })
}

export const useTreeOverconfidence = (solution: Solution): Overconfidence[] =>
  useOverconfidence([...new Set(linkedNodes(solution).flatMap(({ from }) => from?.classifier ?? []))])

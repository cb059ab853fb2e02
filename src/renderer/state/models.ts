import { fitInputs } from '@shared/bayes/fit-inputs'
import type { FittedModel } from '@shared/bayes/fitted'
import type { Classifier } from '@shared/bayes/model'
import { typedModel } from '@shared/bayes/typed'
import type { Id } from '@shared/id'
import { message, type Message } from '@shared/message'
import type { Project } from '@shared/project/document'
import { whyNotFitted } from '@shared/project/fit'
import { linkedClassifiers, type LinkedProject, type Models } from '@shared/project/link'
import { modelIn } from '@shared/project/report-record'
import { loadWorkbookEngine, withWorkbooks } from '@shared/project/workbooks/link'
import type { Dataset } from '@shared/table/model'
import { preparedIn } from '@shared/table/steps/plan'
import { proxy } from 'comlink'
import { shallow } from 'zustand/shallow'
import type { Report } from '../worker/drive'
import { worker } from './jobs'
import { createBehindKeys } from './keystroke'
import { useProject } from './project'
import { useWorkbookWork } from './workbook-work'

interface Fitting {
  /** All that the model depends on. */
  inputs: readonly unknown[]
  model: FittedModel | Message
}

const fittings = new Map<Id, Fitting>()
let models: Models = new Map()
let engine: Promise<void> | undefined

function fit(classifier: Classifier, dataset: Dataset | undefined, inputs: readonly unknown[]): Fitting {
  if (!dataset) {
    try {
      return { inputs, model: typedModel(classifier) }
    } catch (error) {
      return { inputs, model: whyNotFitted(classifier, error) }
    }
  }
  // Until the new model is there the tree has no value, since the old one would be a wrong number.
  const fitting: Fitting = { inputs, model: message('tree.fitting') }
  const isWanted = () => fittings.get(classifier.id) === fitting
  void worker
    .fitClassifier(classifier, dataset, proxy(isWanted))
    .catch((error: unknown) => whyNotFitted(classifier, error))
    .then((model) => {
      fitting.model = model
      if (isWanted()) refresh()
    })
  return fitting
}

/** A classifier's model, for a job that waits for it. */
export const modelOf = async (classifier: Classifier, dataset?: Dataset, report: Report = proxy(() => true)) =>
  dataset ? worker.fitClassifier(classifier, dataset, report) : typedModel(classifier)

function link(project: Project): LinkedProject {
  const wanted = linkedClassifiers(project).map((classifier) => {
    const dataset = preparedIn(project, classifier.dataset)
    const inputs = fitInputs(classifier, dataset)
    const known = fittings.get(classifier.id)
    const fitting = known?.inputs.every((input, nth) => input === inputs[nth])
      ? known
      : fit(classifier, dataset, inputs)
    fittings.set(classifier.id, fitting)
    return [classifier.id, fitting.model] as const
  })
  if (wanted.length !== models.size || wanted.some(([id, model]) => models.get(id) !== model)) models = new Map(wanted)
  if (project.workbooks.size > 0) engine ??= loadWorkbookEngine().then(refresh)
  return { ...withWorkbooks(project), models }
}

/** The project, with the models that its linked nodes need. They are fitted anew as their data and settings change. */
export const useLinkedProject = createBehindKeys<LinkedProject>(() => link(useProject.getState()))

export const linkedProject = (): LinkedProject => useLinkedProject.getState()

/** Resolves once the linked classifiers have learnt and the workbooks are read, so that the trees have values. */
export async function whenFitted(): Promise<void> {
  await engine
  return new Promise((resolve) => {
    function check() {
      if ([...models.values()].some((model) => 'key' in model && model.key === 'tree.fitting')) return
      stop()
      resolve()
    }
    const stop = useLinkedProject.subscribe(check)
    check()
  })
}

function refresh(): void {
  useLinkedProject.setState(link(useProject.getState()), true)
}

useProject.subscribe((project, before) => {
  if (!shallow(modelIn(project), modelIn(before))) return refresh()
  // A report's settings change no figure, so whatever is keyed on the linked project stands.
  Object.assign(linkedProject(), { reports: project.reports, letterheads: project.letterheads })
})
useWorkbookWork.subscribe(({ round }, before) => round !== before.round && refresh())

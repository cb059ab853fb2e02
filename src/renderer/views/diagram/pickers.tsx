import type { DiagramNode } from '@shared/diagram/model'
import { normalise } from '@shared/formula/tokens'
import { refuse } from '@shared/message'
import type { Classifier } from '@shared/bayes/model'
import type { Id } from '@shared/id'
import { inOrder } from '@shared/project/document'
import { DiagramDraft } from '@shared/project/edits/diagram'
import { STATES } from '@shared/project/edits/estimates'
import { linkTo } from '@shared/project/edits/link'
import { addVariable, checkedName } from '@shared/project/edits/variables'
import { preparedIn } from '@shared/table/steps/plan'
import type { Variable } from '@shared/tree/model'
import { labelOf } from '@shared/tree/variable-label'
import { openDialog } from '../../state/dialogs'
import { openTree, select } from '../../state/editor'
import { t } from '../../state/language'
import { linkedProject, modelOf } from '../../state/models'
import { edit } from '../../state/project'
import { choiceOf, Picker, type Choice } from '../../ui/Picker'
import { askForEstimate } from '../variables/EstimateDialog'
import { editDiagram } from './edit'

export function pickTarget(from: DiagramNode): void {
  const choices = (openTree()?.diagram ?? [])
    .filter(({ id }) => id !== from.id)
    .map(({ id, name, type }): Choice => {
      const run = () => editDiagram((diagram) => diagram.connect(from.id, id))
      return { label: name || t('app.unnamed'), detail: t(`shapes.${type}`), run }
    })
  openDialog(<Picker title={t('shapes.arrowFrom', { name: from.name })} choices={choices} />)
}

const outputs = () =>
  new Set(inOrder(linkedProject().workbooks).flatMap((book) => book.outputs.map(({ variable }) => variable)))

/** Offers each variable that no workbook works out, or a new one. */
function pickName(take: (name: string, variable?: Variable) => void): void {
  const derived = outputs()
  const variables = inOrder(linkedProject().variables).filter(({ id }) => !derived.has(id))
  const choices = variables.map((variable) => choiceOf(variable, () => take(variable.name, variable)))
  const create = { label: 'setting.newVariable', run: (name: string) => take(checkedName(name, variables)) } as const
  openDialog(<Picker title={t('shapes.estimateOf')} choices={choices} create={create} empty={t('shapes.typeName')} />)
}

function checkUnset({ shapes }: DiagramDraft, name: string): void {
  const setter = shapes.find(({ branches }) =>
    branches.some(({ sets }) => sets.some((each) => normalise(each.name) === normalise(name))),
  )
  if (setter) refuse('shapes.alreadySet', { shape: setter.name, name })
}

export const pickVariable = ({ id }: DiagramNode): void =>
  pickName((name) =>
    editDiagram((diagram) => {
      checkUnset(diagram, name)
      diagram.updateBranches(id, ({ sets }) => ({ sets: [...sets, { name, value: '', note: '' }] }))
    }),
  )

export const pickEstimate = (): void =>
  pickName((name, variable) => {
    const names = [t('estimate.low'), t('estimate.base'), t('estimate.high')]
    const branches = STATES.map(({ share, p }, nth) => ({
      name: names[nth],
      p,
      sets: [{ name, value: `percentile(${name}, ${share})`, note: '' }],
    }))
    const [shape, estimated] = editDiagram((diagram, draft) => {
      checkUnset(diagram, name)
      return [
        diagram.add('chance', variable ? labelOf(variable) : name, branches),
        variable?.id ?? addVariable(draft, name),
      ]
    })
    select(shape)
    if (!variable?.distribution.trim()) askForEstimate(estimated)
  })

export function pickOutput(): void {
  const derived = outputs()
  const add = (output: Variable) =>
    select(editDiagram((diagram) => diagram.add('value', labelOf(output), [], output.name)))
  const choices = inOrder(linkedProject().variables).flatMap((each) =>
    derived.has(each.id) ? choiceOf(each, () => add(each)) : [],
  )
  openDialog(<Picker title={t('shapes.fromOutput')} choices={choices} empty={t('shapes.noOutputs')} />)
}

/** Gives an uncertainty the classes for states, and the classifier's own case to start with. */
async function linkShape(id: Id, classifier: Classifier): Promise<void> {
  const tree = openTree()?.id ?? ''
  const model = await modelOf(classifier, preparedIn(linkedProject(), classifier.dataset))
  edit((draft) => new DiagramDraft(draft, tree).link(id, linkTo(classifier, model), model.classes))
}

export function pickClassifier({ id }: DiagramNode): void {
  const choices = inOrder(linkedProject().classifiers).map((classifier) => ({
    label: classifier.name,
    detail: classifier.target,
    run: () => linkShape(id, classifier),
  }))
  openDialog(<Picker title={t('shapes.fromClassifier')} choices={choices} empty={t('shapes.noClassifiers')} />)
}

import type { Classifier } from '@shared/bayes/model'
import { linkNode, partnersOf } from '@shared/project/edits/link'
import { mismatchOf, type Fates } from '@shared/project/edits/link-branches'
import { preparedIn } from '@shared/table/steps/plan'
import type { TreeNode } from '@shared/tree/model'
import { useState, type ReactNode } from 'react'
import { closeDialog } from '../../../state/dialogs'
import { t } from '../../../state/language'
import { modelOf } from '../../../state/models'
import { edit, useProject } from '../../../state/project'
import { SelectField } from '../../../ui/choices'
import { MethodNote } from '../../classifier/calibration/CalibrationSwitch'
import { ClassBars } from '../../classifier/ClassBars'
import { Dialog } from '../../../ui/Dialog'
import { JobStatus } from '../../../ui/JobStatus'
import { Notice } from '../../../ui/Notice'
import { Section } from '../../../ui/View'
import { useJob } from '../../../state/jobs'

const DELETE = 'delete'
const NO_FATES: Fates = new Map()

interface FatesProps {
  mismatch: ReturnType<typeof mismatchOf>
  fates: Fates
  onChange: (fates: Fates) => void
}

function BranchFates({ mismatch: { inQuestion, free }, fates, onChange }: FatesProps) {
  const options = [
    ...free.map((name, index) => ({ value: String(index), label: t('link.becomes', { name }) })),
    { value: DELETE, label: t('link.deleteBranch') },
  ]
  function choose(key: string, value: string): void {
    const fate = value === DELETE ? null : free[Number(value)]
    // A class has one branch, so another that had it must be asked about again.
    onChange(new Map([...fates].filter(([, other]) => fate === null || other !== fate)).set(key, fate))
  }
  return (
    <Section title={t('link.yourBranches')} hint={t('link.yourBranchesHint')}>
      {inQuestion.map(({ key, nth, branch }) => {
        const fate = fates.get(key)
        return (
          <SelectField
            key={key}
            label={branch.branch || t('tree.nthBranch', { nth: nth + 1 })}
            value={fate === undefined ? '' : fate === null ? DELETE : String(free.indexOf(fate))}
            options={fate === undefined ? [{ value: '', label: t('classifier.choose') }, ...options] : options}
            onChange={(value) => choose(key, value)}
          />
        )
      })}
    </Section>
  )
}

interface Props {
  node: TreeNode
  /** One that is not yet in the project is added with the link. */
  classifier: Classifier
  /** The fields that choose it. */
  children: ReactNode
}

/** Shows the branches that a link would make, and asks about any that it has no place for. */
export function LinkPreview({ node, classifier, children }: Props) {
  const { nodes, datasets } = useProject()
  const dataset = preparedIn({ datasets }, classifier.dataset)
  const job = useJob((report) => modelOf(classifier, dataset, report), [classifier, dataset])
  const model = job.pending ? undefined : job.value
  const [chosen, setChosen] = useState({ model, fates: NO_FATES })
  const fates = chosen.model === model ? chosen.fates : NO_FATES
  const mismatch = model && mismatchOf(nodes, partnersOf(nodes, node), model.classes)

  function confirm(): void {
    if (!model) return
    edit((draft) => {
      draft.put('classifiers', classifier)
      linkNode(draft, node.id, classifier, model, fates)
    })
    closeDialog()
  }
  const disabled = !mismatch?.inQuestion.every(({ key }) => fates.has(key))
  return (
    <Dialog title={t('link.title')} size="medium" confirm={{ label: t('link.confirm'), disabled, run: confirm }}>
      {children}
      <JobStatus job={job} />
      {model && (
        <Section title={t('link.branches')} hint={t('link.branchesHint')}>
          <ClassBars
            label={t('link.branches')}
            classes={model.classes}
            shares={model.priors}
            details={dataset ? model.counts.map((count) => t('link.cases', { count })) : []}
          />
          <MethodNote model={model} />
          <Notice tone="info" messages={model.warnings} />
        </Section>
      )}
      {mismatch && mismatch.inQuestion.length > 0 && (
        <BranchFates mismatch={mismatch} fates={fates} onChange={(next) => setChosen({ model, fates: next })} />
      )}
    </Dialog>
  )
}

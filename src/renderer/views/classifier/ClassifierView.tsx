import type { Classifier } from '@shared/bayes/model'
import { isTypedIn, typedModel } from '@shared/bayes/typed'
import { rivalsOf } from '@shared/evaluation/rivals'
import { reasonsFor, type Message } from '@shared/message'
import type { Dataset } from '@shared/table/model'
import { preparedIn } from '@shared/table/steps/plan'
import { useMemo, type ComponentType, type ReactNode } from 'react'
import { t } from '../../state/language'
import { show } from '../../state/navigation'
import { edit, useProject } from '../../state/project'
import { UseInTree } from './UseInTree'
import { Button } from '../../ui/Button'
import { JobStatus } from '../../ui/JobStatus'
import { Notice } from '../../ui/Notice'
import { Tabs } from '../../ui/Tabs'
import { View } from '../../ui/View'
import { AccuracyTab } from './accuracy/AccuracyTab'
import { BatchTab } from './BatchTab'
import { CaseTab } from './CaseTab'
import './classifier.css'
import { CompareTab } from './compare/CompareTab'
import { DecisionTab } from './decision/DecisionTab'
import { resetSettings } from './edits'
import { FiguresTab } from './FiguresTab'
import { ChooseData, ChooseTarget } from './FirstSteps'
import { useFitted } from './fitting'
import { GroupClasses } from './ManyClasses'
import { ModelTab } from './ModelTab'
import { RenamedClasses } from './RenamedClasses'
import { RulesTab } from './rules/RulesTab'
import { Note, Settings } from './Settings'
import type { TabProps } from './tab'

/** A tab that `needsData` is hidden for a classifier that is typed in. */
const TABS: readonly { id: string; label: Message['key']; Tab: ComponentType<TabProps>; needsData?: boolean }[] = [
  { id: 'case', label: 'classifier.caseTab', Tab: CaseTab },
  { id: 'decision', label: 'decision.tab', Tab: DecisionTab },
  { id: 'model', label: 'classifier.modelTab', Tab: ModelTab },
  { id: 'rules', label: 'rules.tab', Tab: RulesTab, needsData: true },
  { id: 'accuracy', label: 'accuracy.tab', Tab: AccuracyTab, needsData: true },
  { id: 'compare', label: 'rivals.tab', Tab: CompareTab, needsData: true },
  { id: 'batch', label: 'batch.tab', Tab: BatchTab },
]

interface Props {
  classifier: Classifier
  actions: ReactNode
}

function Actions({ classifier, model, actions }: Props & Pick<TabProps, 'model'>) {
  return (
    <>
      <UseInTree classifier={classifier} model={model} />
      {actions}
    </>
  )
}

function Fitted({ classifier, dataset, actions }: Props & { dataset: Dataset }) {
  const job = useFitted(classifier, dataset)
  const hasRival = useProject(({ classifiers }) => rivalsOf(classifier, classifiers.values()).length > 0)
  const { value: model, pending, reasons, cancelled } = job
  const inspector = <Settings classifier={classifier} dataset={dataset} model={model} />
  const { features, joint, likelihoods, priors, loss } = classifier
  // Resetting would lose the settings and leave the step broken.
  const isStepBroken = reasons.some(({ key }) => key === 'stepProblem.at')
  const canReset = !isStepBroken && [features, joint, likelihoods, priors, loss].some((settings) => settings.length > 0)

  const unfitted = (
    <View answer={pending || cancelled ? undefined : t('classifier.cannotFit')} inspector={inspector}>
      {cancelled && <JobStatus job={job} />}
      {!pending && !model && <RenamedClasses classifier={classifier} dataset={dataset} />}
      {!pending && !cancelled && (
        <Notice tone="error" messages={reasons}>
          {reasons.some(({ key }) => key === 'bayes.tooManyClasses') && (
            <div className="row">
              <GroupClasses classifier={classifier} />
            </div>
          )}
          {isStepBroken && (
            <div className="row">
              <Button onClick={() => show({ kind: 'datasets', id: dataset.id })}>{t('derived.openSteps')}</Button>
            </div>
          )}
          {canReset && (
            <div className="row">
              <Button onClick={() => edit((draft) => resetSettings(draft, classifier.id))}>
                {t('classifier.reset')}
              </Button>
            </div>
          )}
        </Notice>
      )}
    </View>
  )
  const progress = (
    <div className="row hint fitting">
      {t('classifier.fitting')}
      <progress aria-label={t('classifier.fitting')} value={job.progress} />
      <Button variant="quiet" onClick={job.cancel}>
        {t('app.cancel')}
      </Button>
    </div>
  )
  return (
    <div className="classifier" aria-busy={pending}>
      <Tabs
        actions={pending ? progress : model && <Actions actions={actions} classifier={classifier} model={model} />}
        tabs={TABS.filter(({ id }) => id !== 'compare' || hasRival).map(({ id, label, Tab }) => ({
          id,
          label: t(label),
          content: model ? (
            <Tab classifier={classifier} dataset={dataset} model={model} inspector={inspector} />
          ) : (
            unfitted
          ),
        }))}
      />
    </div>
  )
}

function TypedIn({ classifier, actions }: Props) {
  const { model, problems } = useMemo(() => {
    try {
      return { model: typedModel(classifier), problems: [] }
    } catch (error) {
      return { problems: reasonsFor(error) }
    }
  }, [classifier])
  const inspector = <Note classifier={classifier} />
  const unfinished = (
    <View answer={t('typedClassifier.unfinished')} inspector={inspector}>
      <Notice tone="error" messages={problems} />
    </View>
  )
  const tabs = TABS.filter(({ needsData }) => !needsData).map(({ id, label, Tab }) => ({
    id,
    label: t(label),
    content: model ? <Tab classifier={classifier} model={model} inspector={inspector} /> : unfinished,
  }))
  const figures = (
    <FiguresTab classifier={classifier} problems={problems} warnings={model?.warnings ?? []} inspector={inspector} />
  )
  return (
    <div className="classifier">
      <Tabs
        actions={model && <Actions actions={actions} classifier={classifier} model={model} />}
        tabs={tabs.toSpliced(1, 0, { id: 'figures', label: t('typedClassifier.tab'), content: figures })}
      />
    </div>
  )
}

export function ClassifierView({ classifier, actions }: Props) {
  const dataset = useProject((project) => preparedIn(project, classifier.dataset))
  if (isTypedIn(classifier)) return <TypedIn key={classifier.id} actions={actions} classifier={classifier} />
  if (!dataset) return <ChooseData classifier={classifier} />
  if (classifier.target === '') return <ChooseTarget classifier={classifier} dataset={dataset} />
  return <Fitted key={classifier.id} actions={actions} classifier={classifier} dataset={dataset} />
}

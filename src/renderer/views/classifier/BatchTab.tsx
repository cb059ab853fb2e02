import { commonest } from '@shared/evaluation/tree-scores'
import { formatPercent } from '@shared/format'
import { message, type Message } from '@shared/message'
import { optionsOf } from '@shared/options'
import { setOptions } from '@shared/project/edits/options'
import { preparedIn } from '@shared/table/steps/plan'
import { Rows3 } from 'lucide-react'
import { useEffect } from 'react'
import { t, useLanguage } from '../../state/language'
import { useProject } from '../../state/project'
import { DatasetChoice } from '../data/DatasetChoice'
import { JobStatus } from '../../ui/JobStatus'
import { Notice } from '../../ui/Notice'
import { SaveSheet } from '../../ui/SaveSheet'
import { Empty, Section, View } from '../../ui/View'
import { useJob, worker } from '../../state/jobs'
import { CaseColumns, CaseDrift } from './LaterCases'
import { ScoredGrid } from './ScoredGrid'
import type { TabProps } from './tab'

type Scored = Awaited<ReturnType<typeof worker.scoreDataset>>

function answerOf({ model, results, predicted, actions }: Scored): Message {
  const params = { count: results.rows, classes: commonest(model.classes, predicted) }
  if (params.classes.length === 0) return message('batch.nonePossible')
  const chosen = commonest(
    model.loss.map(({ action }) => action),
    actions,
  )
  return chosen.length > 0
    ? message('batch.answerWithActions', { ...params, actions: chosen })
    : message('batch.answer', params)
}

export function BatchTab({ classifier, dataset: past, model }: TabProps) {
  const language = useLanguage()
  const chosen = optionsOf(classifier, 'batch').dataset
  const dataset = useProject((project) => preparedIn(project, chosen) ?? preparedIn(project, classifier.dataset))
  const job = useJob((report) => dataset && worker.scoreDataset(model, dataset, language, report), [model, dataset])
  const scored = job.value
  useEffect(() => () => void worker.dropResults(), [])
  const choice = (
    <DatasetChoice
      label={t('batch.table')}
      value={dataset?.id}
      onEdit={(draft, id) => setOptions(draft, classifier, 'batch', { dataset: id })}
    />
  )

  if (!dataset) {
    return (
      <Empty icon={Rows3} title={t('batch.emptyTitle')} text={t('batch.hint')}>
        <div className="stack">{choice}</div>
      </Empty>
    )
  }
  const inspector = (
    <>
      <Section title={t('batch.cases')} hint={t('batch.hint')}>
        {choice}
      </Section>
      <CaseColumns model={model} past={past} cases={dataset} />
      {scored && (
        <Section
          title={t('batch.reasons')}
          hint={t(scored.model.loss.length > 0 ? 'batch.actionReasonsHint' : 'batch.reasonsHint')}
        />
      )}
      {scored && (
        <Section title={t('batch.save')} hint={t('batch.saveHint')}>
          <SaveSheet
            name={t('batch.fileName', { name: dataset.name })}
            write={(format, report) => worker.writeScores(model, dataset, language, format, report)}
          />
        </Section>
      )}
    </>
  )
  return (
    <View answer={scored && t(answerOf(scored))} inspector={inspector} fills>
      <div className="batch-notes stack">
        <JobStatus job={job} />
        {scored && scored.labelled > 0 && (
          <Notice tone="info">
            {t(scored.dataset.id === classifier.dataset ? 'batch.agreesOnTraining' : 'batch.agrees', {
              agreed: scored.agreed,
              labelled: scored.labelled,
              share: formatPercent(scored.agreed / scored.labelled),
            })}
          </Notice>
        )}
        <Notice tone="warning" messages={scored?.warnings} />
        <CaseDrift model={model} past={past} cases={dataset} />
      </div>
      {scored && (
        <ScoredGrid
          key={JSON.stringify([scored.dataset.id, scored.roles])}
          results={scored.results}
          roles={scored.roles}
        />
      )}
    </View>
  )
}

import { formatPercent } from '@shared/format'
import type { LearnedTree } from '@shared/induction/model'
import { optionsOf } from '@shared/options'
import { setOptions } from '@shared/project/edits/options'
import { preparedIn } from '@shared/table/steps/plan'
import { t, useLanguage } from '../../../state/language'
import { useProject } from '../../../state/project'
import { DatasetChoice } from '../../data/DatasetChoice'
import { JobStatus } from '../../../ui/JobStatus'
import { Notice } from '../../../ui/Notice'
import { SaveSheet } from '../../../ui/SaveSheet'
import { Table, type Cell } from '../../../ui/Table'
import { useJob, worker } from '../../../state/jobs'
import type { TabProps } from '../tab'

/** Scores the table that is chosen in Many cases, so that both opinions are of the same rows. */
export function ScoreTable({
  classifier,
  model,
  tree,
}: Pick<TabProps, 'classifier' | 'model'> & { tree: LearnedTree }) {
  const language = useLanguage()
  const chosen = optionsOf(classifier, 'batch').dataset
  const dataset = useProject((project) => preparedIn(project, chosen) ?? preparedIn(project, classifier.dataset))
  const isTraining = dataset?.id === classifier.dataset
  const job = useJob(
    (report) => dataset && worker.scoreByRules(tree, model, dataset, isTraining, language, report),
    [tree, model, dataset, language],
  )
  const scored = job.pending ? undefined : job.value
  const own = scored?.own ?? 0
  const resultsFirst = <Item,>(items: readonly Item[]) => [...items.slice(own), ...items.slice(0, own)]
  const shown = (value: string | number | null, column: number): Cell =>
    typeof value === 'number' && column >= own + 2 ? { value, shown: formatPercent(value) } : (value ?? '')
  return (
    <div className="stack">
      <div className="row score-choice">
        <DatasetChoice
          label={t('batch.table')}
          value={dataset?.id}
          onEdit={(draft, id) => setOptions(draft, classifier, 'batch', { dataset: id })}
        />
      </div>
      <JobStatus job={job} />
      {scored && dataset && (
        <>
          <Notice tone="info" messages={scored.sentences} />
          <Notice tone="warning" messages={scored.warnings} />
          <SaveSheet
            name={t('rules.fileName', { name: dataset.name })}
            write={(format, report) => worker.writeRuleScores(tree, model, dataset, language, format, report)}
          />
          <Table
            label={t('batch.results')}
            headers={[t('data.row'), ...resultsFirst(scored.headers)]}
            rows={scored.rows.map((cells, row) => [row + 1, ...resultsFirst(cells.map(shown))])}
            listing
          />
          {scored.rows.length < scored.count && (
            <p className="hint">{t('batch.firstRows', { number: scored.rows.length })}</p>
          )}
        </>
      )}
    </div>
  )
}

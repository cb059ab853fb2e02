import { mentionsIn } from '@shared/formula/tokens'
import type { PreparedDataset } from '@shared/table/steps/plan'
import type { Step } from '@shared/table/steps/schema'
import { effectSentence, gapSentences } from '@shared/table/steps/sentences'
import { useJob, worker } from '../../../state/jobs'
import { t } from '../../../state/language'
import { Notice } from '../../../ui/Notice'
import { shortened } from '../grid/shortened'

const MOST_COLUMNS = 5

/** The columns that a step reads, and those that it makes. */
function columnsOf(step: Step): [string[], string[]] {
  if ('formula' in step)
    return [
      [...new Set(mentionsIn(step.formula).map(({ text }) => text))].slice(0, MOST_COLUMNS),
      'name' in step ? [step.name] : [],
    ]
  return step.type === 'lookup' ? [[step.on], step.take.slice(0, MOST_COLUMNS).map(({ name }) => name)] : [[], []]
}

/** What the step would do. `after` is the dataset that ends with it, and is absent while it cannot run. */
export function StepPreview({ step, after }: { step: Step; after: PreparedDataset | undefined }) {
  const [read, made] = columnsOf(step)
  const job = useJob((report) => after && worker.previewStep(after, [...read, ...made], report), [after])
  if (!after) return null
  if (!job.value)
    return job.pending ? <progress aria-label={t('app.working')} /> : <Notice tone="error" messages={job.reasons} />
  const { problem, outcome, columns, rows } = job.value
  if (problem) return <Notice tone="error" messages={[outcome.problem ?? problem]} />
  const classOf = (column: number) => (columns[column].kind === 'number' ? 'numeric' : undefined)

  return (
    <div className="step-preview stack" aria-busy={job.pending}>
      <p role="status">{t(effectSentence(step, outcome))}</p>
      <Notice tone="warning" messages={gapSentences(step, outcome)} />
      {columns.length > 0 && rows.length > 0 && (
        <table className="table" aria-label={t('stepList.firstRows')}>
          <colgroup>
            {columns.map(({ name }) => (
              <col key={name} className={made.includes(name) ? 'made' : undefined} />
            ))}
          </colgroup>
          <thead>
            <tr>
              {columns.map(({ name }, column) => (
                <th key={name} scope="col" className={classOf(column)}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, row) => (
              <tr key={row}>
                {cells.map((text, column) => (
                  <td key={column} className={classOf(column)}>
                    {text === '' ? (
                      <span className="hint">{t('stepList.missing')}</span>
                    ) : classOf(column) && made.includes(columns[column].name) ? (
                      shortened(text)
                    ) : (
                      text
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  )
}

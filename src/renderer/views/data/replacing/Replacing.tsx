import { message, type Message } from '@shared/message'
import type { Consequences } from '@shared/project/consequences'
import type { Unmatched } from '@shared/project/dataset-changes'
import type { Matches } from '@shared/project/edits/datasets'
import { classifiersOn, datasetsReading } from '@shared/project/edits/dependants'
import type { Dataset } from '@shared/table/model'
import { t } from '../../../state/language'
import { useProject } from '../../../state/project'
import { JobStatus } from '../../../ui/JobStatus'
import { Notice } from '../../../ui/Notice'
import { Section } from '../../../ui/View'
import { CategoryMatches } from './CategoryMatches'
import { ColumnMatches } from './ColumnMatches'
import type { Replacement } from './replacement'

interface Props extends Replacement {
  dataset: Dataset
  unmatched: Unmatched
  matches: Matches
  onChange: (matches: Matches) => void
}

const MOST_TOLD = 50

function answerOf({ breaks, turns }: Consequences): Message {
  if (breaks.length > 0) return message('replacing.answerBreaks', { count: breaks.length })
  return turns.length > 0 ? message('replacing.answerTurns', { count: turns.length }) : message('replacing.answerSound')
}

/** What to match in a newer file, and what replacing would do with those matches. */
export function Replacing({ dataset, unmatched, matches, onChange, comparison, outlook, rowChange, pending }: Props) {
  const isLearnt = useProject((project) =>
    datasetsReading(project, dataset.id)
      .flatMap((id) => classifiersOn(project, id))
      .some(({ target }) => target !== ''),
  )
  const { categories = [], changes = [], drift } = comparison.value ?? {}
  const asksOfColumns = unmatched.added.length > 0 && (isLearnt || unmatched.gone.length > 0)
  const foreseen = outlook.value
  return (
    <div className="replacing" aria-busy={pending}>
      <div className="replacing-answer">
        {foreseen && !outlook.pending && <strong role="status">{t(answerOf(foreseen))}</strong>}
        <JobStatus job={outlook} />
      </div>
      {(asksOfColumns || categories.length > 0) && (
        <div className="stack">
          {asksOfColumns && (
            <Section
              title={t('replacing.newColumns')}
              hint={unmatched.gone.length > 0 ? t('replacing.newColumnsHint') : undefined}
            >
              <ColumnMatches {...unmatched} isLearnt={isLearnt} matches={matches} onChange={onChange} />
            </Section>
          )}
          {categories.map((each, nth) => (
            <Section
              key={each.column}
              title={t('replacing.categoriesIn', { column: each.column })}
              hint={nth === 0 ? t('replacing.categoriesHint') : undefined}
            >
              <CategoryMatches
                {...each}
                chosen={matches.categories}
                onChange={(chosen) => onChange({ ...matches, categories: chosen })}
              />
            </Section>
          ))}
        </div>
      )}
      <div className="stack findings">
        {foreseen && (
          <Section title={t('replacing.downstream')}>
            <Notice tone="error" most={MOST_TOLD} messages={foreseen.breaks} />
            <Notice tone="warning" most={MOST_TOLD} messages={[...foreseen.turns, ...foreseen.doubts]} />
            <Notice tone="info" most={MOST_TOLD} messages={foreseen.moves} />
          </Section>
        )}
        <Section title={t('replacing.inData')}>
          {!outlook.pending && <JobStatus job={comparison} />}
          <Notice tone="warning" most={MOST_TOLD} messages={drift} />
          <Notice
            tone="info"
            most={MOST_TOLD}
            messages={[rowChange, ...changes, ...(drift?.length === 0 ? [message('drift.none')] : [])]}
          />
        </Section>
      </div>
    </div>
  )
}

import type { FittedModel } from '@shared/bayes/fitted'
import { matchColumn } from '@shared/project/edits/columns'
import { findColumn } from '@shared/table/columns'
import type { Dataset } from '@shared/table/model'
import { useJob, worker } from '../../state/jobs'
import { t } from '../../state/language'
import { edit } from '../../state/project'
import { Notice } from '../../ui/Notice'
import { Disclosure, Section } from '../../ui/View'
import { MatchRow } from '../data/replacing/MatchRow'

interface Props {
  model: FittedModel
  /** What the model learnt from. */
  past?: Dataset
  cases: Dataset
}

/** Matches the columns that a model needs to those of a table that calls them something else. The table keeps the match. */
export function CaseColumns({ model, past, cases, isTest = false }: Props & { isTest?: boolean }) {
  const { value } = useJob(
    () => (cases.id === past?.id ? undefined : worker.findRenamedColumns(model, past, cases, isTest)),
    [model, cases],
  )
  if (!value || value.gone.length === 0 || value.added.length === 0) return null
  const { gone, added, likely } = value
  const columnFor = (name: string) => cases.columns[findColumn(cases, name)]?.name ?? ''
  return (
    <Section title={t('replacing.matching')} hint={t('replacing.matchingHint')}>
      {gone.map((name) => {
        const guess = likely.find(({ from }) => from === name)
        const taken = gone.filter((other) => other !== name).map(columnFor)
        return (
          <MatchRow
            key={name}
            name={name}
            label={t('replacing.columnFor', { name })}
            value={columnFor(name)}
            others={added.filter((column) => column === columnFor(name) || !taken.includes(column))}
            none={[{ value: '', label: t('replacing.noColumn') }]}
            likely={guess && { other: guess.to, by: guess.by }}
            onChange={(column) => edit((draft) => matchColumn(draft, cases.id, name, column || null))}
          />
        )
      })}
    </Section>
  )
}

/** The features in which a table of cases differs from the past ones. */
export function CaseDrift({ model, past, cases }: Props) {
  const { value, pending } = useJob(
    (report) => (past && past.id !== cases.id ? worker.driftOfCases(model, past, cases, report) : undefined),
    [model, cases],
  )
  if (pending || !value?.length) return null
  const [gravest, ...rest] = value
  return (
    <Notice tone="warning">
      <p>{t('drift.ofCases', { gravest })}</p>
      {rest.length > 0 && (
        <Disclosure title={t('app.andMore', { count: rest.length })}>
          {rest.map((sentence, nth) => (
            <p key={nth}>{t(sentence)}</p>
          ))}
        </Disclosure>
      )}
    </Notice>
  )
}

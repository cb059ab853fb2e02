import { feedKey } from '@shared/project/column-choices'
import type { Feed } from '@shared/analyses/candidates/feeds'
import { likelyNames } from '@shared/table/likeness'
import type { Column } from '@shared/table/model'
import { labelOf } from '@shared/tree/variable-label'
import { Fragment } from 'react'
import { t } from '../../../state/language'
import { Button } from '../../../ui/Button'
import { SelectField } from '../../../ui/choices'
import { Disclosure, Section } from '../../../ui/View'

interface Props {
  columns: readonly Column[]
  feeds: readonly Feed[]
  onChange: (feed: Feed, column: string | null) => void
}

function withoutColumn({ kind, formulas }: Feed): string {
  if (kind === 'variable') return t('candidates.asInTree')
  return formulas.length > 0 ? t('candidates.byFormula', { formulas }) : t('candidates.unknown')
}

/** Which column feeds each feature and variable. */
export function Matching({ columns, feeds, onChange }: Props) {
  const options = columns.map(({ name }, index) => ({ value: String(index), label: name }))
  const likely = likelyNames(
    [...new Set(feeds.filter(({ column, formulas }) => column < 0 && formulas.length === 0).map(({ name }) => name))],
    columns.filter((_, index) => !feeds.some(({ column }) => column === index)).map(({ name }) => name),
  )
  function field(feed: Feed) {
    const guess = feed.column < 0 && likely.find(({ from }) => from === feed.name)
    return (
      <Fragment key={feedKey(feed)}>
        <SelectField
          label={labelOf(feed)}
          value={String(feed.column)}
          options={[{ value: '-1', label: withoutColumn(feed) }, ...options]}
          onChange={(index) => onChange(feed, index === '-1' ? null : columns[Number(index)].name)}
        />
        {guess && <Button onClick={() => onChange(feed, guess.to)}>{t('replacing.use', { name: guess.to })}</Button>}
      </Fragment>
    )
  }
  const features = feeds.filter(({ kind }) => kind === 'feature')
  const variables = feeds.filter(({ kind }) => kind === 'variable')
  const unfed = variables.filter(({ column }) => column < 0)
  return (
    <>
      {features.length > 0 && (
        <Section title={t('candidates.features')} hint={t('candidates.featuresHint')}>
          {features.map(field)}
        </Section>
      )}
      {variables.length > 0 && (
        <Section title={t('candidates.variables')} hint={t('candidates.variablesHint')}>
          {variables.filter(({ column }) => column >= 0).map(field)}
          {unfed.length > 0 && (
            <Disclosure title={t('candidates.unfed', { count: unfed.length })} open={unfed.length === feeds.length}>
              {unfed.map(field)}
            </Disclosure>
          )}
        </Section>
      )}
    </>
  )
}

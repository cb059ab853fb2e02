import { findColumn } from '@shared/table/columns'
import { useEffect, useEffectEvent, useState } from 'react'
import { useJob, worker } from '../../../state/jobs'
import { t } from '../../../state/language'
import { ColumnChoice, TableChoice } from './choices'
import { ColumnTicks } from './ColumnTicks'
import { freeName } from './drafts'
import type { EditorProps, OtherTables } from './editor'

/** A list of codes has a column or two beside its key, and they are what is wanted. */
const TAKEN_UNASKED = 2

export function LookupEditor({ step, before, onChange, tables }: EditorProps<'lookup'> & { tables: OtherTables }) {
  const other = tables.chosen
  const [askedFor] = useState(step.on)
  const besides = (key: string) => other?.columns.toSpliced(findColumn(other, key) >>> 0, 1) ?? []
  const taking = (columns: readonly string[]) =>
    columns.map((column) => {
      const isTaken = findColumn(before, column) >= 0
      const name = freeName(before.columns, isTaken ? `${other?.name} ${column}` : column)
      return step.take.find((each) => each.column === column) ?? { column, name }
    })

  const { value: suggested, pending } = useJob(
    () => (other && step.key === '' ? worker.suggestLookupKey(before, other, askedFor) : undefined),
    [other?.id],
  )
  // The suggestion would take the place of whatever was chosen before it came.
  const isAwaited = step.key === '' && (pending || suggested !== undefined)
  const adopt = useEffectEvent(() => {
    if (!suggested || step.key !== '') return
    const rest = besides(suggested.key).map(({ name }) => name)
    onChange({ ...step, ...suggested, take: taking(rest.length <= TAKEN_UNASKED ? rest : []) })
  })
  useEffect(() => adopt(), [suggested])

  return (
    <>
      <p className="hint">{t('stepList.lookupHint')}</p>
      <TableChoice
        {...tables}
        label={t('stepList.otherTable')}
        onChange={(dataset) => onChange({ ...step, dataset, key: '', take: [] })}
      />
      {other && isAwaited && <progress aria-label={t('app.working')} />}
      {other && !isAwaited && (
        <>
          <div className="pair">
            <ColumnChoice
              label={t('stepList.on', { name: before.name })}
              columns={before.columns}
              value={step.on}
              onChange={(on) => onChange({ ...step, on })}
            />
            <ColumnChoice
              label={t('stepList.key', { name: other.name })}
              columns={other.columns}
              value={step.key}
              onChange={(key) => onChange({ ...step, key, take: step.take.filter(({ column }) => column !== key) })}
            />
          </div>
          <ColumnTicks
            label={t('stepList.take')}
            columns={besides(step.key)}
            ticked={step.take.map(({ column }) => column)}
            onChange={(columns) => onChange({ ...step, take: taking(columns) })}
          />
        </>
      )}
    </>
  )
}

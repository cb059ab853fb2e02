import { formatNumber } from '@shared/format'
import type { Message } from '@shared/message'
import { preparedNameProblem, renamePreparedColumn, updatePreparedColumn } from '@shared/project/edits/prepared-columns'
import type { Column } from '@shared/table/model'
import { COLUMN_KINDS } from '@shared/table/schema'
import { useState } from 'react'
import { t } from '../../../state/language'
import { edit } from '../../../state/project'
import { SelectField } from '../../../ui/choices'
import { CommandButton } from '../../../ui/CommandMenu'
import { EditInput } from '../../../ui/EditInput'
import { Field } from '../../../ui/Field'
import { Section } from '../../../ui/View'
import { columnCommands } from './column-commands'
import { ColumnFilter } from './ColumnFilter'
import { useSummary } from './ColumnHeader'
import type { Sheet } from './sheet'

export function ColumnInspector({ sheet }: { sheet: Sheet }) {
  const { dataset } = sheet
  const { column } = sheet.active
  const { name, kind, decimal, missing } = dataset.columns[column]
  const summary = useSummary(dataset, column)
  const [problem, setProblem] = useState<Message>()
  const update = (fields: Partial<Column>) => edit((draft) => updatePreparedColumn(draft, dataset.id, column, fields))
  const origin = sheet.origins[column]
  const at = 'step' in origin ? origin.step : undefined
  const step = at === undefined ? undefined : dataset.steps[at]
  const other = step && 'dataset' in step ? dataset.source?.others.get(step.dataset) : undefined
  const [lowest, highest] = summary?.ends ?? []
  const statistics = [
    ['filled', summary?.filled],
    ['missing', summary?.missing],
    ['strays', summary?.strays || undefined],
    ['distinct', summary?.values?.distinct],
    ['unreadDates', summary?.dates?.unread || undefined],
    ['mean', summary?.numbers?.mean],
    ['sd', summary?.numbers?.sd],
    [kind === 'date' ? 'earliest' : 'min', lowest ?? summary?.numbers?.min],
    ['median', summary?.numbers?.median],
    [kind === 'date' ? 'latest' : 'max', highest ?? summary?.numbers?.max],
  ] as const

  return (
    <>
      <Section title={t('grid.column')}>
        {at !== undefined && (
          <div className="row">
            <p className="hint grow">
              {other
                ? t('grid.takenByStep', { step: at + 1, table: other.name })
                : t('grid.madeByStep', { step: at + 1 })}
            </p>
            <CommandButton command={columnCommands(sheet, column).editStep} />
          </div>
        )}
        <Field label={t('app.nameField')} error={problem && t(problem)}>
          <EditInput
            afresh
            readOnly={step?.type === 'append'}
            value={name}
            onBlur={() => setProblem(undefined)}
            onEdit={(draft, text) => {
              setProblem(preparedNameProblem(dataset, column, text))
              renamePreparedColumn(draft, dataset.id, column, text)
            }}
          />
        </Field>
        <div className="pair">
          <SelectField
            label={t('grid.kind')}
            value={kind}
            options={COLUMN_KINDS.map((value) => ({ value, label: t(`data.${value}`) }))}
            onChange={(value) => update({ kind: value })}
          />
          {kind === 'number' && (!step || other) && (
            <SelectField
              label={t('data.decimal')}
              value={decimal}
              options={[
                { value: '.', label: '1,234.5' },
                { value: ',', label: '1.234,5' },
              ]}
              onChange={(value) => update({ decimal: value })}
            />
          )}
        </div>
        <Field
          label={t('grid.treatAsMissing')}
          hint={t(kind === 'number' ? 'grid.missingNumbers' : 'grid.missingWords')}
        >
          <EditInput
            value={missing.join('; ')}
            onEdit={(draft, text) => {
              const values = text.split(/[;；]/).map((value) => value.trim())
              updatePreparedColumn(draft, dataset.id, column, { missing: values.filter(Boolean) })
            }}
          />
        </Field>
      </Section>
      <ColumnFilter sheet={sheet} summary={summary} />
      <Section title={t('grid.statistics')}>
        <dl className="sheet-statistics">
          {statistics.map(
            ([key, value]) =>
              value !== undefined && (
                <div key={key} className="sheet-pair">
                  <dt>{t(`grid.${key}`)}</dt>
                  <dd>{typeof value === 'string' ? value : formatNumber(value, 6)}</dd>
                </div>
              ),
          )}
        </dl>
      </Section>
    </>
  )
}

import type { Id } from '@shared/id'
import { findColumn } from '@shared/table/columns'
import { FileUp } from 'lucide-react'
import { t } from '../../../state/language'
import { Button } from '../../../ui/Button'
import { SelectField } from '../../../ui/choices'
import type { OtherTables } from './editor'

interface ColumnProps {
  label: string
  columns: readonly { name: string }[]
  value: string
  onChange: (name: string) => void
}

export function ColumnChoice({ label, columns, value, onChange }: ColumnProps) {
  const found = columns[findColumn({ columns }, value)]?.name
  const unchosen = { value, label: value ? t('stepList.gone', { name: value }) : t('classifier.choose') }
  const options = [...(found ? [] : [unchosen]), ...columns.map(({ name }) => ({ value: name, label: name }))]
  return <SelectField label={label} value={found ?? value} options={options} onChange={onChange} />
}

interface TableProps extends OtherTables {
  label: string
  onChange: (id: Id) => void
}

export function TableChoice({ label, choices, chosen, onChange, onImport }: TableProps) {
  const options = choices.map(({ id, name }) => ({ value: id, label: name }))
  return (
    <div className="step-table row">
      {choices.length > 0 && (
        <SelectField
          label={label}
          value={chosen?.id ?? ''}
          options={chosen ? options : [{ value: '', label: t('classifier.choose') }, ...options]}
          onChange={onChange}
        />
      )}
      <Button variant={choices.length > 0 ? 'plain' : 'primary'} icon={FileUp} onClick={onImport}>
        {t('stepList.import')}
      </Button>
    </div>
  )
}

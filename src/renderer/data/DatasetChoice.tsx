import type { Id } from '@shared/id'
import { inOrder } from '@shared/project/document'
import { Table2 } from 'lucide-react'
import { openDialog } from '../app/dialogs'
import { t } from '../app/language'
import { useProject } from '../app/project'
import { Button } from '../ui/Button'
import { Select } from '../ui/choices'
import { Field } from '../ui/Field'
import { ImportDialog } from './ImportDialog'

/** Picks one of the project's tables, or imports another. */
export function DatasetChoice({ label, value, onChange }: { label: string; value?: Id; onChange: (id: Id) => void }) {
  const datasets = inOrder(useProject((project) => project.datasets))
  return (
    <>
      {datasets.length > 0 && (
        <Field label={label}>
          <Select
            value={value ?? ''}
            options={[
              ...(value ? [] : [{ value: '', label: t('classifier.choose') }]),
              ...datasets.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            onChange={onChange}
          />
        </Field>
      )}
      <Button icon={Table2} onClick={() => openDialog(<ImportDialog onImported={(_, { id }) => onChange(id)} />)}>
        {t('batch.import')}
      </Button>
    </>
  )
}

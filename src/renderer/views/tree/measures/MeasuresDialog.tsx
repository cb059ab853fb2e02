import type { Id } from '@shared/id'
import { inOrder } from '@shared/project/document'
import { addMeasure, removeMeasure, renameMeasure } from '@shared/project/edits/measures'
import type { Measure } from '@shared/tree/model'
import { Trash2 } from 'lucide-react'
import { useRef, useState } from 'react'
import { closeDialog } from '../../../state/dialogs'
import { t } from '../../../state/language'
import { edit, useProject } from '../../../state/project'
import { IconButton } from '../../../ui/Button'
import { Select } from '../../../ui/choices'
import { DoneDialog } from '../../../ui/Dialog'
import { EditInput } from '../../../ui/EditInput'
import { NameInput } from '../../../ui/NameInput'
import './measures.css'

interface RowProps {
  measure: Measure
  isNew: boolean
  /** Leads back to the field for the next measure. */
  onDone: () => void
}

function MeasureRow({ measure: { id, name, unit, objective }, isNew, onDone }: RowProps) {
  return (
    <>
      <NameInput
        aria-label={t('variables.nameOf', { name })}
        value={name}
        onName={(draft, typed) => renameMeasure(draft, id, typed)}
      />
      <EditInput
        autoFocus={isNew}
        aria-label={t('amounts.unitOf', { name })}
        placeholder={isNew ? t('amounts.unitPlaceholder') : undefined}
        value={unit}
        onEdit={(draft, typed) => draft.update('measures', id, { unit: typed.trim() })}
        onKeyDown={({ key }) => key === 'Enter' && onDone()}
      />
      <Select
        aria-label={t('amounts.betterOf', { name })}
        value={objective}
        options={(['min', 'max'] as const).map((value) => ({ value, label: t(`amounts.${value}`) }))}
        onChange={(chosen) => edit((draft) => draft.update('measures', id, { objective: chosen }))}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return
          event.preventDefault()
          onDone()
        }}
      />
      <IconButton
        icon={Trash2}
        label={t('amounts.remove', { name })}
        onClick={() => {
          edit((draft) => removeMeasure(draft, id))
          onDone()
        }}
      />
    </>
  )
}

/** The project's measures. A name and Enter adds one; Enter on no name closes. */
export function MeasuresDialog({ added }: { added?: Id }) {
  const measures = inOrder(useProject((project) => project.measures))
  const [newest, setNewest] = useState(added)
  const [name, setName] = useState('')
  const adder = useRef<HTMLInputElement>(null)

  function add(): Id {
    setName('')
    return edit((draft) => addMeasure(draft, name))
  }

  return (
    <DoneDialog title={t('amounts.title')} size="medium">
      <p className="hint">{t('amounts.about')}</p>
      <div className="measure-list">
        {measures.length > 0 &&
          [t('app.nameField'), t('amounts.unit'), t('amounts.better'), ''].map((heading) => (
            <span key={heading} className="field-label" aria-hidden>
              {heading}
            </span>
          ))}
        {measures.map((measure) => (
          <MeasureRow
            key={measure.id}
            measure={measure}
            isNew={measure.id === newest}
            onDone={() => adder.current?.focus()}
          />
        ))}
        <input
          ref={adder}
          className="input"
          autoFocus={!added}
          spellCheck={false}
          aria-label={t('amounts.newName')}
          placeholder={t(measures.length > 0 ? 'amounts.newName' : 'amounts.newPlaceholder')}
          value={name}
          onChange={({ target }) => setName(target.value)}
          // A name that was typed is not lost to a click on Done.
          onBlur={({ target }) => name.trim() && document.activeElement !== target && add()}
          onKeyDown={(event) => {
            if (event.key === 'Escape') setName('')
            if (event.key !== 'Enter' && !(event.key === 'Tab' && name.trim())) return
            event.preventDefault()
            if (name.trim()) setNewest(add())
            else closeDialog()
          }}
        />
      </div>
    </DoneDialog>
  )
}

import { Plus, Search, type LucideIcon } from 'lucide-react'
import { useState } from 'react'
import {
  Autocomplete,
  Dialog,
  Input,
  Menu,
  MenuItem,
  Modal,
  ModalOverlay,
  TextField,
  useFilter,
} from 'react-aria-components'
import { closeDialog } from '../state/dialogs'
import type { MessageKey } from '@shared/locales/keys'
import type { Variable } from '@shared/tree/model'
import { t } from '../state/language'
import { closeAndRun } from './CommandMenu'
import './picker.css'

const MOST_SHOWN = 60

export interface Choice {
  label: string
  icon?: LucideIcon
  /** Shown beside the label, and not searched. */
  detail?: string
  /** Searched as the label is, and shown under it. */
  note?: string
  run: () => unknown
}

export function choiceOf({ name, label, distribution }: Variable, run: () => unknown): Choice {
  return { label: name, note: label, detail: distribution, run }
}

interface Props {
  title: string
  choices: readonly Choice[]
  /** A last choice, made from what has been typed. */
  create?: { label: MessageKey; run: (name: string) => unknown }
  /** What to say while there is nothing to choose. */
  empty?: string
}

/** A list that narrows as the user types. Shown by `openDialog`. */
export function Picker({ title, choices, create, empty = t('structure.noMatch') }: Props) {
  const [query, setQuery] = useState('')
  const filter = useFilter({ sensitivity: 'base' })
  const wanted = query.trim()
  const words = wanted.split(/\s+/)
  const numbered = choices.map((choice, id) => ({ ...choice, id }))
  const matches = numbered.filter(({ label, note = '' }) =>
    words.every((word) => filter.contains(`${label} ${note}`, word)),
  )
  const leads = ({ label }: Choice) => Number(filter.startsWith(label, wanted))
  const best = matches.toSorted((a, b) => leads(b) - leads(a)).slice(0, MOST_SHOWN)
  const made = create && { id: -1, label: t(create.label, { name: wanted }), icon: Plus, run: () => create.run(wanted) }
  const shown: readonly Choice[] = made && wanted ? [...best, made] : best
  return (
    <ModalOverlay className="overlay" isOpen isDismissable onOpenChange={closeDialog}>
      <Modal>
        <Dialog className="dialog medium picker" aria-label={title}>
          <Autocomplete inputValue={query} onInputChange={setQuery}>
            <TextField className="row picker-field" aria-label={title} autoFocus>
              <Search />
              <Input role="combobox" aria-expanded className="grow" placeholder={title} />
            </TextField>
            <Menu
              className="menu"
              aria-label={title}
              items={shown}
              autoFocus="first"
              renderEmptyState={() => <p className="hint">{empty}</p>}
            >
              {({ label, icon: Icon, detail, note, run }) => (
                <MenuItem
                  className="menu-item"
                  textValue={label}
                  onAction={() => closeAndRun({ label: 'app.more', run })}
                >
                  {Icon ? <Icon /> : <span className="lucide" />}
                  <span className="grow">
                    <span className="ellipsis">{label}</span>
                    {note && <span className="ellipsis hint">{note}</span>}
                  </span>
                  <span className="ellipsis hint picker-detail">{detail}</span>
                </MenuItem>
              )}
            </Menu>
          </Autocomplete>
          {matches.length > MOST_SHOWN && (
            <p className="hint">{t('app.andMore', { count: matches.length - MOST_SHOWN })}</p>
          )}
        </Dialog>
      </Modal>
    </ModalOverlay>
  )
}

import { readNumber } from '@shared/table/number'
import { useState, type ComponentProps, type ReactNode } from 'react'
import { t } from '../state/language'
import { EditInput, type EditInputProps } from './EditInput'

interface Props {
  label: string
  hint?: string
  error?: string
  /** One control, which the label names. */
  children: ReactNode
}

export function Field({ label, hint, error, children }: Props) {
  return (
    <div className="field">
      <label>
        <span className="field-label">{label}</span>
        {children}
      </label>
      {error ? <p className="field-error">{error}</p> : hint && <p className="hint">{hint}</p>}
    </div>
  )
}

type Labels = Omit<Props, 'children'>

export const EditField = ({ label, hint, error, ...input }: Labels & EditInputProps) => (
  <Field {...{ label, hint, error }}>
    <EditInput {...input} />
  </Field>
)

type TextProps = Labels & Omit<ComponentProps<'input'>, 'onChange'> & { onChange: (text: string) => void }

/** For text that is no part of the project. */
export const TextField = ({ label, hint, error, onChange, ...input }: TextProps) => (
  <Field {...{ label, hint, error }}>
    <input className="input" {...input} onChange={({ target }) => onChange(target.value)} />
  </Field>
)

interface WholeProps extends Labels {
  value: number
  low: number
  high: number
  onChange: (value: number) => void
}

/** Text that is out of range stays in the field, with the reason, until the field is left. */
export function WholeField({ value, low, high, onChange, ...labels }: WholeProps) {
  const [entry, setEntry] = useState<{ text: string; value: number } | null>(null)
  // Text stands only while its value does, so that an undo shows.
  const typed = entry?.value === value ? entry.text : null
  const fits = (number: number) => Number.isInteger(number) && number >= low && number <= high
  const invalid = typed !== null && !fits(readNumber(typed))
  return (
    <TextField
      {...labels}
      error={invalid ? t('accuracy.wholeBetween', { low, high }) : undefined}
      inputMode="numeric"
      aria-invalid={invalid}
      value={typed ?? value}
      onBlur={() => setEntry(null)}
      onChange={(text) => {
        const number = readNumber(text)
        setEntry({ text, value: fits(number) ? number : value })
        if (fits(number)) onChange(number)
      }}
    />
  )
}

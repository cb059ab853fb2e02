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

interface NumberProps extends Labels {
  value: number
  shown?: string
  /** The number that a text stands for, or why it will not do. */
  read: (text: string) => number | string
  onChange: (value: number) => void
}

/** Text that will not do stays in the field, with the reason, until the field is left. */
export function NumberField({
  value,
  shown = String(value),
  read,
  onChange,
  ...rest
}: NumberProps & Pick<TextProps, 'inputMode'>) {
  const [entry, setEntry] = useState<{ text: string; value: number; error?: string }>()
  // Text stands only while its value does, so that an undo shows.
  const { text = shown, error } = entry?.value === value ? entry : {}
  function take(typed: string) {
    const found = read(typed)
    if (typeof found === 'string') return setEntry({ text: typed, value, error: found })
    setEntry({ text: typed, value: found })
    onChange(found)
  }
  const input = { value: text, error, 'aria-invalid': error !== undefined }
  return <TextField {...rest} {...input} onBlur={() => setEntry(undefined)} onChange={take} />
}

export function WholeField({ low, high, ...rest }: Omit<NumberProps, 'read'> & { low: number; high: number }) {
  function read(text: string) {
    const number = readNumber(text)
    return Number.isInteger(number) && number >= low && number <= high
      ? number
      : t('accuracy.wholeBetween', { low, high })
  }
  return <NumberField {...rest} inputMode="numeric" read={read} />
}

import { formatInput } from '@shared/analyses/input-format'
import type { Input } from '@shared/analyses/inputs'
import { readInputValue } from '@shared/analyses/typed-input'
import { useState } from 'react'
import { t } from '../../../state/language'
import { SelectField } from '../../../ui/choices'
import { TextField } from '../../../ui/Field'

const MOST_LISTED = 500

interface Props {
  label: string
  inputs: readonly Input[]
  /** One of `inputs`, with the range that is in use. */
  value: Input
  onChange: (input: Input) => void
}

function RangeEnd({ end, value, onChange }: { end: 'low' | 'high' } & Pick<Props, 'value' | 'onChange'>) {
  const [typed, setTyped] = useState<string | null>(null)
  function read(text: string) {
    const found = readInputValue(value, text)
    if (typeof found !== 'number') return { error: t(found) }
    const input = { ...value, [end]: value.whole ? Math.round(found) : found }
    return input.low < input.high ? { input } : { error: t('analysis.rangeBackwards') }
  }
  const error = typed === null ? undefined : read(typed).error
  return (
    <TextField
      label={t(`analysis.${end}`)}
      error={error}
      aria-invalid={error !== undefined}
      value={typed ?? formatInput(value, value[end], 8)}
      onBlur={() => setTyped(null)}
      onChange={(text) => {
        setTyped(text)
        const { input } = read(text)
        if (input) onChange(input)
      }}
    />
  )
}

/** Which number to vary, and from where to where. */
export function InputChoice({ label, inputs, value, onChange }: Props) {
  const listed = inputs.filter(({ id }, nth) => nth < MOST_LISTED || id === value.id)
  return (
    <>
      <SelectField
        label={label}
        hint={t('analysis.now', { value: formatInput(value, value.base) })}
        value={value.id}
        title={t(value.label)}
        options={listed.map((input) => ({ value: input.id, label: t(input.label) }))}
        onChange={(id) => onChange(inputs.find((input) => input.id === id) ?? value)}
      />
      <div key={value.id} className="pair">
        <RangeEnd end="low" value={value} onChange={onChange} />
        <RangeEnd end="high" value={value} onChange={onChange} />
      </div>
    </>
  )
}

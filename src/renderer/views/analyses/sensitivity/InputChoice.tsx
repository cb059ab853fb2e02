import { formatInput } from '@shared/analyses/input-format'
import type { Input } from '@shared/analyses/inputs'
import { readInputValue } from '@shared/analyses/typed-input'
import { t } from '../../../state/language'
import { SelectField } from '../../../ui/choices'
import { NumberField } from '../../../ui/Field'

const MOST_LISTED = 500

interface Props {
  label: string
  inputs: readonly Input[]
  /** One of `inputs`, with the range that is in use. */
  value: Input
  onChange: (input: Input) => void
}

function RangeEnd({ end, value, onChange }: { end: 'low' | 'high' } & Pick<Props, 'value' | 'onChange'>) {
  function read(text: string) {
    const found = readInputValue(value, text)
    if (typeof found !== 'number') return t(found)
    const ends = { ...value, [end]: value.whole ? Math.round(found) : found }
    return ends.low < ends.high ? ends[end] : t('analysis.rangeBackwards')
  }
  const field = { label: t(`analysis.${end}`), value: value[end], shown: formatInput(value, value[end], 8), read }
  return <NumberField {...field} onChange={(number) => onChange({ ...value, [end]: number })} />
}

/** Which number to vary, and from where to where. */
export function InputChoice({ label, inputs, value, onChange }: Props) {
  const listed = inputs.filter(({ id }, nth) => nth < MOST_LISTED || id === value.id)
  return (
    <>
      <SelectField
        label={label}
        hint={t('sensitivity.today', { value: formatInput(value, value.base) })}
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

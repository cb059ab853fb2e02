import type { Suggestion } from '@shared/table/likeness'
import { t } from '../../../state/language'
import { Button } from '../../../ui/Button'
import { Select } from '../../../ui/choices'
import './replacing.css'

interface Props {
  name: string
  label: string
  /** The name that it is matched to, or '' for none. */
  value: string
  /** Those that it may be matched to. */
  others: readonly string[]
  labelOf?: (other: string) => string
  /** What it means to have no match. A second meaning has a value that no name can be. */
  none: { value: string; label: string }[]
  likely?: { other: string; by: Suggestion['by'] | 'share' }
  onChange: (value: string) => void
}

/** One name and what it is matched to, with the likely match a click away. */
export function MatchRow({ name, label, value, others, labelOf = String, none, likely, onChange }: Props) {
  const options = [...none, ...others.map((other) => ({ value: other, label: labelOf(other) }))]
  const offered = likely && others.includes(likely.other) && (likely.other === value || !others.includes(value))
  return (
    <div className="match-row">
      <strong className="ellipsis" title={name}>
        {name}
      </strong>
      <Select aria-label={label} value={value} options={options} onChange={onChange} />
      {offered && (
        <div className="row">
          {likely.other !== value && (
            <Button onClick={() => onChange(likely.other)}>{t('replacing.use', { name: likely.other })}</Button>
          )}
          <span className="hint">{t(`replacing.by-${likely.by}`)}</span>
        </div>
      )}
    </div>
  )
}

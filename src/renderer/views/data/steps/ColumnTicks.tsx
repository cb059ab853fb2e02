import { foldText } from '@shared/table/text'
import { useMemo, useState } from 'react'
import { t } from '../../../state/language'
import { Checkbox } from '../../../ui/choices'
import { SearchInput } from '../../../ui/SearchInput'
import { useFirst } from '../../../ui/show-more'

const SEARCHED_FROM = 20

interface Props {
  label: string
  columns: readonly { name: string }[]
  ticked: readonly string[]
  onChange: (ticked: string[]) => void
}

/** A ticked column that the table no longer has is listed too, so that its tick can be taken away. */
export function ColumnTicks({ label, columns, ticked, onChange }: Props) {
  const [search, setSearch] = useState('')
  const present = useMemo(() => new Map(columns.map(({ name }) => [foldText(name), name])), [columns])
  const chosen = new Map(ticked.map((name) => [foldText(name), name]))
  const needle = foldText(search)
  const [shown, more] = useFirst(
    [...new Map([...present, ...chosen])].filter(([key]) => key.includes(needle)),
    100,
  )
  return (
    <div className="field" role="group" aria-label={label}>
      <span className="field-label">{label}</span>
      {columns.length > SEARCHED_FROM && (
        <SearchInput label={t('data.findColumn')} value={search} onChange={setSearch} />
      )}
      <div className="step-ticks">
        {shown.map(([key, name]) => (
          <Checkbox
            key={key}
            label={present.has(key) ? name : t('stepList.gone', { name })}
            checked={chosen.has(key)}
            onChange={(isOn) => onChange(isOn ? [...ticked, name] : ticked.filter((other) => other !== name))}
          />
        ))}
        {more}
      </div>
    </div>
  )
}

import type { Unmatched } from '@shared/project/dataset-changes'
import type { Renaming } from '@shared/project/edits/categories'
import { t } from '../../../state/language'
import { MatchRow } from './MatchRow'

interface Props extends Unmatched {
  column: string
  /** Of any column. */
  chosen: readonly Renaming[]
  onChange: (chosen: Renaming[]) => void
}

/** What each category that is gone from a column is called now. */
export function CategoryMatches({ column, gone, added, likely, chosen, onChange }: Props) {
  return gone.map((from) => {
    const own = chosen.find((each) => each.column === column && each.from === from)
    const rest = chosen.filter((each) => each !== own)
    const guess = likely.find((each) => each.from === from)
    return (
      <MatchRow
        key={from}
        name={from}
        label={t('replacing.nowCalled', { name: from })}
        value={own?.to ?? ''}
        others={added.filter((name) => !rest.some((each) => each.column === column && each.to === name))}
        labelOf={(name) => t('replacing.now', { name })}
        none={[{ value: '', label: t('replacing.isGone') }]}
        likely={guess && { other: guess.to, by: guess.by === 'contents' ? 'share' : guess.by }}
        onChange={(to) => onChange(to ? [...rest, { column, from, to }] : rest)}
      />
    )
  })
}

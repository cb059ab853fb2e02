import type { Unmatched } from '@shared/project/dataset-changes'
import type { Matches } from '@shared/project/edits/datasets'
import { t } from '../../../state/language'
import { MatchRow } from './MatchRow'

/** No column's name starts with a space. */
const ADMITTED = ' admitted'
const MOST_LISTED = 200

interface Props extends Unmatched {
  /** Whether a classifier learns from the dataset. */
  isLearnt: boolean
  matches: Matches
  onChange: (matches: Matches) => void
}

/** What each new column of a file is: an old one under another name, or new, and then in or out of the models. */
export function ColumnMatches({ gone, added, likely, isLearnt, matches, onChange }: Props) {
  const none = isLearnt
    ? [
        { value: '', label: t('replacing.staysOut') },
        { value: ADMITTED, label: t('replacing.comesIn') },
      ]
    : [{ value: '', label: t('replacing.isNew') }]

  return added.slice(0, MOST_LISTED).map((to) => {
    const own = matches.columns.find((each) => each.to === to)
    const rest = matches.columns.filter((each) => each !== own)
    const taken = new Set(rest.map(({ from }) => from))
    const guess = likely.find((each) => each.to === to)
    const choose = (from: string) =>
      onChange({
        columns: gone.includes(from) ? [...rest, { from, to }] : rest,
        categories: matches.categories.filter(({ column }) => column !== to),
        admitted: [...matches.admitted.filter((name) => name !== to), ...(from === ADMITTED ? [to] : [])],
      })
    return (
      <MatchRow
        key={to}
        name={to}
        label={t('replacing.whatIs', { name: to })}
        value={own?.from ?? (matches.admitted.includes(to) ? ADMITTED : '')}
        others={gone.filter((name) => !taken.has(name))}
        labelOf={(name) => t('replacing.was', { name })}
        none={none}
        likely={guess && { other: guess.from, by: guess.by }}
        onChange={choose}
      />
    )
  })
}

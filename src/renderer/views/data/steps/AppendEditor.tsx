import { findColumn } from '@shared/table/columns'
import type { PreparedDataset } from '@shared/table/steps/plan'
import { foldText } from '@shared/table/text'
import { useJob, worker } from '../../../state/jobs'
import { t } from '../../../state/language'
import { useFirst } from '../../../ui/show-more'
import { MatchRow } from '../replacing/MatchRow'
import { TableChoice } from './choices'
import type { EditorProps, OtherTables } from './editor'

/** Says which column of the other table holds the column `name` of this one. Null is none. */
type Match = (name: string, column: string | null) => void

function namesOnlyIn(one: PreparedDataset, other: PreparedDataset): string[] {
  const others = new Set(other.columns.map(({ name }) => foldText(name)))
  return one.columns.map(({ name }) => name).filter((name) => !others.has(foldText(name)))
}

function LineUp({ before, other, onMatch }: Record<'before' | 'other', PreparedDataset> & { onMatch: Match }) {
  const [lacking, extra] = [namesOnlyIn(before, other), namesOnlyIn(other, before)]
  const [shown, more] = useFirst(lacking.length > 0 ? extra : [], 20)
  const likely = useJob(() => (shown.length > 0 ? worker.suggestLineUp(before, lacking, other, extra) : []), [before])
  const holder = new Map(lacking.map((name) => [name, other.columns[findColumn(other, name)]?.name]))
  const all = before.columns.length
  return (
    <>
      <p>{t('stepList.linedUp', { count: all - lacking.filter((name) => !holder.get(name)).length, all })}</p>
      {shown.map((column) => {
        const value = lacking.find((name) => holder.get(name) === column) ?? ''
        const guess = likely.value?.find(({ to }) => to === column)
        return (
          <MatchRow
            key={column}
            name={column}
            label={t('replacing.whatIs', { name: column })}
            value={value}
            others={lacking.filter((name) => name === value || !holder.get(name))}
            labelOf={(name) => t('stepList.goesUnder', { name })}
            none={[{ value: '', label: t('replacing.isNew') }]}
            likely={guess && { other: guess.from, by: guess.by }}
            onChange={(name) => {
              if (value) onMatch(value, null)
              if (name) onMatch(name, column)
            }}
          />
        )
      })}
      {more}
    </>
  )
}

interface Props extends EditorProps<'append'> {
  tables: OtherTables
  onMatch: Match
}

export const AppendEditor = ({ step, before, onChange, tables, onMatch }: Props) => (
  <>
    <p className="hint">{t('stepList.appendHint')}</p>
    <TableChoice {...tables} label={t('stepList.toAppend')} onChange={(dataset) => onChange({ ...step, dataset })} />
    {tables.chosen && <LineUp key={step.dataset} before={before} other={tables.chosen} onMatch={onMatch} />}
  </>
)

import { message } from '@shared/message'
import { findColumn } from '@shared/table/columns'
import type { PreparedDataset } from '@shared/table/steps/plan'
import { someOf } from '@shared/table/steps/sentences'
import { t } from '../../../state/language'
import { Notice } from '../../../ui/Notice'
import { TableChoice } from './choices'
import type { EditorProps, OtherTables } from './editor'

interface Props extends EditorProps<'append'> {
  tables: OtherTables
}

function LineUp({ before, other }: Record<'before' | 'other', PreparedDataset>) {
  const places = before.columns.map(({ name }) => findColumn(other, name))
  const lacking = before.columns.filter((_, column) => places[column] < 0).map(({ name }) => name)
  const extra = other.columns.filter((_, column) => !places.includes(column)).map(({ name }) => name)
  const gaps = [
    lacking.length > 0 && message('stepList.lacking', { name: other.name, columns: someOf(lacking, 8) }),
    extra.length > 0 && message('stepList.extra', { name: other.name, columns: someOf(extra, 8) }),
  ].filter((each) => !!each)
  const lined = message('stepList.linedUp', { count: places.length - lacking.length, all: places.length })
  return <Notice tone={gaps.length > 0 ? 'warning' : 'info'} messages={[lined, ...gaps]} />
}

export const AppendEditor = ({ step, before, onChange, tables }: Props) => (
  <>
    <p className="hint">{t('stepList.appendHint')}</p>
    <TableChoice {...tables} label={t('stepList.toAppend')} onChange={(dataset) => onChange({ ...step, dataset })} />
    {tables.chosen && <LineUp before={before} other={tables.chosen} />}
  </>
)

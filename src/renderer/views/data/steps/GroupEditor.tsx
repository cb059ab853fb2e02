import { formatNumber } from '@shared/format'
import { foldText, isSameName } from '@shared/table/text'
import { sum } from 'd3-array'
import { ArrowRight, Plus, X } from 'lucide-react'
import { useMemo, useState, type DragEvent, type ReactNode } from 'react'
import { useJob, worker } from '../../../state/jobs'
import { t } from '../../../state/language'
import { Button } from '../../../ui/Button'
import { Checkbox } from '../../../ui/choices'
import { Notice } from '../../../ui/Notice'
import { SearchInput } from '../../../ui/SearchInput'
import { useFirst } from '../../../ui/show-more'
import { ColumnChoice } from './choices'
import type { EditorProps } from './editor'
import { groupingOf, mappingOf, moved, sorted, type Grouping, type Value } from './grouping'

const MEMBERS_SHOWN = 12

const labelOf = ({ value }: Value) => value || t('stepList.emptyCells')
const rowsIn = (values: readonly Value[]) => t('data.rows', { count: sum(values, ({ rows }) => rows) })
const groupName = (number: number) => t('stepList.groupName', { number })

function Groups({ step, before, onChange }: EditorProps<'recode'>) {
  const job = useJob(() => worker.countValues(before, step.column), [before])
  const [grouping, setGrouping] = useState(() => groupingOf(step.groups, [1, 2].map(groupName)))
  const [search, setSearch] = useState('')
  const [ticked, setTicked] = useState<ReadonlySet<Value>>(new Set())
  const [drag, setDrag] = useState<{ values: readonly Value[]; over?: number }>()
  const { names } = grouping
  const byGroup = useMemo(() => sorted(grouping, job.value?.values ?? []), [grouping, job.value])
  const needle = foldText(search)
  const found = (group: number) => byGroup.get(group)?.filter(({ key }) => key.includes(needle)) ?? []
  const [loose, looseFound] = [byGroup.get(-1) ?? [], found(-1)]
  const [shown, more] = useFirst(looseFound, 100)

  function change(next: Grouping) {
    setGrouping(next)
    onChange({ ...step, groups: mappingOf(next) })
  }
  function move(values: readonly Value[], group: number) {
    change(moved(grouping, values, group < 0 ? undefined : group))
    tick(values, false)
  }
  function tick(values: readonly Value[], isOn: boolean) {
    const next = new Set(ticked)
    for (const value of values) next[isOn ? 'add' : 'delete'](value)
    setTicked(next)
  }

  const dragging = (value: Value) => ({
    draggable: true,
    onDragStart: () => setDrag({ values: ticked.has(value) ? [...ticked] : [value] }),
    onDragEnd: () => setDrag(undefined),
  })
  const dropping = (group: number) => ({
    'data-drop': drag?.over === group || undefined,
    onDragOver(event: DragEvent) {
      if (!drag) return
      event.preventDefault()
      if (drag.over !== group) setDrag({ ...drag, over: group })
    },
    onDrop() {
      if (drag) move(drag.values, group)
      setDrag(undefined)
    },
  })

  function drawGroup(group: number) {
    const [name, members] = [names[group], found(group)]
    const label = name ?? t('stepList.toMissing')
    return (
      <div key={group} className="value-group stack" role="group" aria-label={label} {...dropping(group)}>
        <div className="row">
          <Button
            icon={ArrowRight}
            aria-label={t('stepList.putIn', { name: label })}
            aria-disabled={ticked.size === 0}
            onClick={() => ticked.size > 0 && move([...ticked], group)}
          >
            {t('stepList.putHere')}
          </Button>
          {name === null ? (
            <span className="grow">{label}</span>
          ) : (
            <input
              className="input grow"
              aria-label={t('stepList.nameOfGroup', { number: group })}
              aria-invalid={name.trim() === '' && byGroup.has(group)}
              value={name}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) => change({ ...grouping, names: names.with(group, target.value) })}
            />
          )}
          <span className="hint">{rowsIn(byGroup.get(group) ?? [])}</span>
        </div>
        {members.length > 0 && (
          <div className="row wrap">
            {members.slice(0, MEMBERS_SHOWN).map((value) => (
              <span key={value.key} className="value-chip row" title={rowsIn([value])} {...dragging(value)}>
                <span className="ellipsis">{labelOf(value)}</span>
                <button
                  type="button"
                  aria-label={t('stepList.takeOut', { name: labelOf(value) })}
                  onClick={() => move([value], -1)}
                >
                  <X />
                </button>
              </span>
            ))}
            {members.length > MEMBERS_SHOWN && (
              <span className="hint">{t('data.others', { count: members.length - MEMBERS_SHOWN })}</span>
            )}
          </div>
        )}
      </div>
    )
  }
  const [groups, moreGroups] = useFirst([...names.keys()].slice(1).reverse(), 30)

  if (!job.value)
    return job.pending ? <progress aria-label={t('app.working')} /> : <Notice tone="error" messages={job.reasons} />
  const { passedOver } = job.value
  return (
    <>
      <div className="grouping pair">
        <div className="value-group stack" role="group" aria-label={t('stepList.loose')} {...dropping(-1)}>
          <SearchInput label={t('stepList.findValue')} value={search} onChange={setSearch} />
          {looseFound.length > 1 && (
            <Checkbox
              label={t('stepList.tickAll', { count: looseFound.length })}
              checked={looseFound.every((value) => ticked.has(value))}
              onChange={(isOn) => tick(looseFound, isOn)}
            />
          )}
          <ul>
            {shown.map((value) => (
              <li key={value.key} className="row" {...dragging(value)}>
                <Checkbox label={labelOf(value)} checked={ticked.has(value)} onChange={(isOn) => tick([value], isOn)} />
                <span className="hint">{formatNumber(value.rows)}</span>
              </li>
            ))}
            {more && <li>{more}</li>}
          </ul>
        </div>
        <div className="stack">
          {moreGroups}
          {groups.toReversed().map(drawGroup)}
          {drawGroup(0)}
          <Button
            variant="quiet"
            icon={Plus}
            onClick={() => change({ ...grouping, names: [...names, groupName(names.length)] })}
          >
            {t('stepList.addGroup')}
          </Button>
        </div>
      </div>
      <p role="status">
        {grouping.members.size === 0
          ? t('stepList.groupHint')
          : loose.length > 0
            ? t('stepList.stayLoose', { count: loose.length, rows: rowsIn(loose) })
            : passedOver === 0 && t('stepList.allGrouped')}{' '}
        {passedOver > 0 && t('stepList.passedOver', { count: passedOver })}
      </p>
    </>
  )
}

export function GroupEditor({ nameField, ...props }: EditorProps<'recode'> & { nameField: ReactNode }) {
  const { step, before, onChange } = props
  // Groups outlast a change of column only where theirs is gone, as when a newer file calls it something else.
  const isGone = !before.columns.some(({ name }) => isSameName(name, step.column))
  return (
    <>
      <div className="pair">
        <ColumnChoice
          label={t('stepList.toGroup')}
          columns={before.columns}
          value={step.column}
          onChange={(column) => onChange({ ...step, column, groups: isGone ? step.groups : [] })}
        />
        {nameField}
      </div>
      <Groups key={step.column} {...props} />
    </>
  )
}

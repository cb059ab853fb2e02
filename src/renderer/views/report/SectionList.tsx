import type { Id } from '@shared/id'
import { removeChart, setReport, setSection } from '@shared/project/edits/reports'
import type { AddedChart } from '@shared/project/report-record'
import type { Part } from '@shared/report/report'
import { GripVertical, X } from 'lucide-react'
import { useState, type KeyboardEvent } from 'react'
import { t } from '../../state/language'
import { edit } from '../../state/project'
import { IconButton } from '../../ui/Button'
import { Checkbox } from '../../ui/choices'
import { useReorder } from '../../ui/reorder'
import { Section } from '../../ui/View'

const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 }

/** Which sections a report holds, and in what order. The last, its sources, stays last. */
export function SectionList({ id, parts, charts }: { id: Id; parts: readonly Part[]; charts: readonly AddedChart[] }) {
  const order = parts.slice(0, -1).map((part) => part.id)
  const [said, say] = useState('')
  function move(from: number, to: number): void {
    if (to < 0 || to >= order.length) return
    edit((draft) => setReport(draft, id, { order: order.toSpliced(from, 1).toSpliced(to, 0, order[from]) }))
    say(t('reportSetUp.moved', { name: parts[from].title, place: to + 1, all: parts.length }))
  }
  const dragging = useReorder(move)
  function onKey(event: KeyboardEvent, at: number): void {
    const step = STEPS[event.key]
    if (!step) return
    event.preventDefault()
    move(at, at + step)
  }
  return (
    <Section title={t('report.sections')}>
      <ol className="report-parts">
        {parts.map(({ id: part, title, onRequest }, at) => (
          <li key={part} {...(at < order.length && dragging(at))}>
            <Checkbox
              label={title}
              checked={!onRequest}
              onChange={(shown) => edit((draft) => setSection(draft, id, part, { shown }))}
            />
            {charts.some((chart) => chart.id === part) && (
              <IconButton
                icon={X}
                label={t('reportSetUp.remove', { name: title })}
                onClick={({ currentTarget }) => {
                  currentTarget.closest('li')?.nextElementSibling?.querySelector('input')?.focus()
                  edit((draft) => removeChart(draft, id, part))
                }}
              />
            )}
            {at < order.length && (
              <IconButton
                icon={GripVertical}
                className="handle"
                label={t('reportSetUp.move', { name: title })}
                title={t('reportSetUp.moveHint')}
                onKeyDown={(event) => onKey(event, at)}
              />
            )}
          </li>
        ))}
      </ol>
      <p className="hint" aria-live="polite">
        {said}
      </p>
    </Section>
  )
}

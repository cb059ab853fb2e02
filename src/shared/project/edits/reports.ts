import type { Id } from '../../id'
import { isEqual } from '../equal'
import type { Draft } from '../patch'
import { letterheadOf, settingsOf, type AddedChart, type Letterhead, type ReportSettings } from '../report-record'

export function setReport(draft: Draft, id: Id, fields: Partial<ReportSettings>): void {
  const before = settingsOf(draft.project, id)
  const after = { ...before, ...fields, id }
  if (!isEqual(before, after)) draft.put('reports', after)
}

export const setLetterhead = (draft: Draft, fields: Partial<Letterhead>): void =>
  void draft.put('letterheads', { ...letterheadOf(draft.project), ...fields })

export function setSection(draft: Draft, id: Id, section: string, fields: { shown?: boolean; comment?: string }): void {
  const { sections } = settingsOf(draft.project, id)
  const before = sections.find((each) => each.id === section) ?? { id: section, shown: null, comment: '' }
  const after = { ...before, ...fields }
  const others = sections.filter((each) => each !== before)
  setReport(draft, id, { sections: after.shown === null && !after.comment ? others : [...others, after] })
}

export const chartId = (nth: number) => `chart-${nth}`

export function addChart(draft: Draft, id: Id, chart: Omit<AddedChart, 'id'>): void {
  const { charts } = settingsOf(draft.project, id)
  let nth = 1
  while (charts.some((each) => each.id === chartId(nth))) nth++
  setReport(draft, id, { charts: [...charts, { id: chartId(nth), ...chart }] })
}

export function removeChart(draft: Draft, id: Id, chart: string): void {
  const { charts, sections, order } = settingsOf(draft.project, id)
  setReport(draft, id, {
    charts: charts.filter((each) => each.id !== chart),
    sections: sections.filter((each) => each.id !== chart),
    order: order.filter((each) => each !== chart),
  })
}

export function copyReport(draft: Draft, from: Id, to: Id): Id {
  // Its title would name the original.
  setReport(draft, to, { ...settingsOf(draft.project, from), title: '' })
  return to
}

/** A report goes with what it is about. */
export function forgetReport(draft: Draft, id: Id): void {
  if (draft.project.reports.has(id)) draft.remove('reports', id)
}

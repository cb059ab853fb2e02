import type { Id } from '../id'
import { message, type Message } from '../message'
import type { Project } from './document'
import { isEqual } from './equal'
import { letterheadOf, settingsOf } from './report-record'

const FIELDS = {
  reports: ['title', 'paper', 'orientation', 'order', 'sections', 'charts'],
  letterheads: ['author', 'logo'],
} as const

/** A report that came or went with its subject is not told apart from it. */
export function reportChanges(collection: keyof typeof FIELDS, id: Id, earlier: Project, now: Project): Message[] {
  const [was, is] = [earlier, now].map(
    (each) => each.trees.get(id) ?? each.portfolios.get(id) ?? each.classifiers.get(id),
  )
  if (collection === 'reports' && !(was && is)) return []
  const what = message(`versionComparison.${collection}`, { name: is?.name ?? '' })
  const [before, after] = [earlier, now].map((project) => ({ ...settingsOf(project, id), ...letterheadOf(project) }))
  const blank = message('versionComparison.blank')
  return FIELDS[collection]
    .filter((field) => !isEqual(before[field], after[field]))
    .map((field) => {
      const params = { what, field: message(`versionComparison.report-${field}`) }
      return field === 'title' || field === 'author'
        ? message('versionComparison.changedFrom', {
            ...params,
            from: before[field] || blank,
            to: after[field] || blank,
          })
        : message('versionComparison.changed', params)
    })
}

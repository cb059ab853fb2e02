import { constantIn } from '@shared/formula/compile'
import type { Test } from '@shared/analyses/survey/survey'
import { t } from '../../../../state/language'

/** A row of headings, then a row for each result: its name, and its chance under each state. */
export type Grid = readonly (readonly string[])[]

export const headings = (states: readonly string[]): string[] => ['', ...states]

/** A test that names the true state four times in five. */
export function startingGrid(states: readonly string[]): Grid {
  const share = 20 / (states.length - 1)
  const wrong = Number.isInteger(share * 100) ? `${share}%` : `20% / ${states.length - 1}`
  const rows = states.map((state, row) => [
    t('survey.pointsTo', { state }),
    ...states.map((_, column) => (row === column ? '80%' : wrong)),
  ])
  return [headings(states), ...rows]
}

export const resultsIn = (grid: Grid): Test['results'] =>
  grid.slice(1).map(([name, ...cells]) => ({ name, reliability: cells.map(constantIn) }))

/** A pasted table that is headed by the states, across or down and in any order, makes the whole grid. */
export function arrangeByStates(states: readonly string[], block: Grid): Grid | undefined {
  const turned = block[0].map((_, column) => block.map((row) => row[column]))
  for (const [head, ...rows] of [block, turned]) {
    const found = head.map((text) => text.toLowerCase())
    const columns = states.map((state) => found.indexOf(state.toLowerCase(), 1))
    if (rows.length === 0 || columns.includes(-1) || new Set(columns).size < states.length) continue
    return [headings(states), ...rows.map((row) => [row[0], ...columns.map((column) => row[column])])]
  }
  return undefined
}

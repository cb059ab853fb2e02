import type { Id } from '../../id'
import { message, type Message } from '../../message'
import type { Amounts, Measure } from '../../tree/model'
import type { Draft } from '../patch'
import type { Clip } from './clip'
import { addMeasure } from './measures'

/** The clip in terms of this project's measures. One of its name in another unit is another measure. */
export function withMeasuresHere(draft: Draft, clip: Clip): { clip: Clip; notes: Message[] } {
  const ids = new Map<Id, Id>()
  const names: string[] = []
  for (const { id, name, objective, unit, note } of clip.measures) {
    const alike = [...draft.project.measures.values()].filter((each) => each.unit.trim() === unit.trim())
    const isNumbered = (each: Measure) => each.name.replace(/ \d+$/, '') === name
    const isFree = (each: Measure) => !clip.measures.some((other) => other.id === each.id || other.name === each.name)
    const hasNamesake = [...draft.project.measures.values()].some((each) => each.name === name)
    const known =
      alike.find((each) => each.id === id) ??
      alike.find((each) => each.name === name) ??
      // An earlier paste of the same clip brought it under a number.
      alike.find((each) => hasNamesake && isNumbered(each) && isFree(each))
    const here = known?.id ?? addMeasure(draft, name, { objective, unit, note })
    if (!known) names.push(draft.get('measures', here).name)
    ids.set(id, here)
  }
  const moved = (amounts: Amounts): Amounts =>
    amounts.flatMap(({ measure, amount }) => (ids.has(measure) ? { measure: ids.get(measure)!, amount } : []))
  const { nodes, settings } = clip
  return {
    clip: {
      ...clip,
      measures: [...ids.values()].map((id) => draft.get('measures', id)),
      nodes: nodes.map((node) => ({ ...node, measures: moved(node.measures) })),
      settings: { ...settings, endMeasures: moved(settings.endMeasures), prices: moved(settings.prices) },
    },
    notes: names.length > 0 ? [message('measure.brought', { names })] : [],
  }
}

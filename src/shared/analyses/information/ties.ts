import type { Steps } from '../../steps'
import type { Solution } from '../../tree/solution'
import { groupsAmong } from '../groups'
import { numbering } from '../numbering'
import { placesLeadingTo, possibleChildren, type Events } from './events'

/** For each event, a number that it shares with the events that it is tied to, directly or through others. */
export interface Links {
  /** The tree gives one of them other probabilities after different states of another. */
  shown: Int32Array
  /** Also where an event's probabilities vary and it follows only some states of another, which may be the cause. */
  suspected: Int32Array
  /** The numbers in `suspected` that several events share. */
  shared: Set<number>
}

/** Compares whole patterns of probabilities, not their means, since a dependence can cancel out on average. */
export function* linksOf(solution: Solution, events: Events): Steps<Links> {
  const shown: [number, number][] = []
  const suspected: [number, number][] = []
  for (const event of events.list) {
    if (event.places.size < 2) continue
    const numberOf = numbering()
    const patterns = new Map<number, number>()
    const partly: number[] = []
    let varies = false
    for (const place of placesLeadingTo(solution, events, event.places.keys())) {
      const states = event.places.get(place)
      if (states) {
        patterns.set(place, numberOf(`p${states.map((state) => solution.probability[state].toPrecision(10)).join()}`))
        continue
      }
      const below = possibleChildren(solution, events, place).map((child) => patterns.get(child) ?? 0)
      const distinct = [...new Set(below.filter(Boolean))]
      const other = events.at.get(place)
      patterns.set(place, distinct.length === 1 ? distinct[0] : numberOf(`${other?.nth}:${below.join()}`))
      varies ||= distinct.length > 1
      if (other && distinct.length > 1) shown.push([event.nth, other.nth])
      else if (other && below.includes(0)) partly.push(other.nth)
    }
    if (varies) for (const other of partly) suspected.push([event.nth, other])
    yield event.nth / events.list.length
  }
  const count = events.list.length
  const groups = groupsAmong(count, shown.concat(suspected))
  const shared = new Set(groups.filter((group, nth) => group !== nth))
  return { shown: groupsAmong(count, shown), suspected: groups, shared }
}

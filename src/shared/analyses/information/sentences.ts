import { formatHeadline } from '../../format'
import type { Language } from '../../locales/translator'
import { message, type Message } from '../../message'
import type { Tree } from '../../tree/model'
import { quoted } from '../../tree/names'
import type { Information } from './information'
import type { EventInformation } from './worth'

/** The most valuable first, and those without a value last. */
export const rankedEvents = ({ events }: Information): EventInformation[] =>
  events.toSorted((a, b) => (b.evpi ?? -1) - (a.evpi ?? -1))

export function informationAnswer(result: Information, tree: Tree, language: Language): Message {
  const ranked = rankedEvents(result)
  const best = ranked.at(0)
  if (!best) return message('information.noEvents')
  if (tree.rule !== 'expected') return message('information.needsExpected')
  if (best.evpi === null) return message('information.answerUndefined', { count: ranked.length })
  const complete = ranked.every(({ evpi }) => evpi !== null)
  if (best.evpi === 0) return message(complete ? 'information.answerNothing' : 'information.answerNothingKnown')
  const event = typeof best.label === 'string' ? quoted(best.label) : best.label
  return message('information.answer', { event, amount: formatHeadline(best.evpi, tree, language) })
}

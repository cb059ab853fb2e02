import { message, type Message } from '../../message'
import type { Steps } from '../../steps'
import type { Subject } from '../definition'
import { flipSentence } from '../sensitivity/sentences'
import { closestCall, tornadoOf } from '../tornado/tornado'

/** The input, of all the tornado's, that changes any decision of the plan soonest. */
export function* nearestChange(subject: Pick<Subject, 'project' | 'tree'>): Steps<Message> {
  const result = yield* tornadoOf(subject)
  const call = closestCall(result.bars)
  if (call) return message('plan.nearest', { change: flipSentence(result, call.input, call.flips[0]) })
  return message(result.skipped > 0 ? 'plan.steadySoFar' : 'plan.steady')
}

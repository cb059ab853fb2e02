import { formatHeadline } from '../../format'
import type { Language } from '../../locales/translator'
import { message, type Message } from '../../message'
import type { Tree } from '../../tree/model'
import { quoted } from '../../tree/names'
import { formatInput, inputInSentence } from '../input-format'
import type { Input } from '../inputs'
import type { OneWay } from '../one-way/one-way'
import { flipsFrom, type Flip, type Stretch } from './sweep'
import type { Today } from './today'
import { closestCall, swingOf, withFirstFlips, type Bar, type Tornado } from '../tornado/tornado'
import { andThen, choiceAt, choiceNamed } from '../plan/plan'

const MOST_NAMED = 3

type Names = Pick<Today, 'names'>

export function choiceOf({ names }: Names, best: readonly number[]): Message {
  const choices = best.slice(0, MOST_NAMED).map((place) => quoted(names[place]))
  if (best.length > MOST_NAMED) return message('sensitivity.many', { number: best.length })
  return message('sensitivity.choices', { choices })
}

const winning = (names: Names, best: readonly number[]): Message =>
  message(best.length > 1 ? 'sensitivity.tie' : 'sensitivity.wins', { choice: choiceOf(names, best) })

/** As many as it takes to tell a break-even point from today's value. */
function digitsFor(input: Input, at: number): number {
  let digits = 4
  while (digits < 10 && formatInput(input, at, digits) === formatInput(input, input.base, digits)) digits++
  return digits
}

export const formatBreakEven = (input: Input, at: number): string => formatInput(input, at, digitsFor(input, at))

const directionOf = ({ whole }: Input, { rising }: Flip) =>
  whole ? (rising ? 'reaches' : 'dropsTo') : rising ? 'passes' : 'fallsBelow'

export const flipSentence = (names: Names, input: Input, flip: Flip): Message =>
  message(`sensitivity.${directionOf(input, flip)}`, {
    outcome: flip.later
      ? message('plan.switches', { choice: choiceNamed(flip.later), decision: flip.later.label })
      : winning(names, flip.best),
    input: input.label,
    at: inputInSentence(input, flip.at, digitsFor(input, flip.at)),
    base: inputInSentence(input, input.base),
  })

/** A flip in a few words, for a label or a cell. */
export const flipNote = (names: Names, input: Input, flip: Flip): Message =>
  message(`sensitivity.${directionOf(input, flip)}Note`, {
    choice: flip.later ? choiceAt(flip.later) : choiceOf(names, flip.best),
    at: formatBreakEven(input, flip.at),
  })

export function tornadoAnswer(result: Tornado, tree: Tree, language: Language): Message {
  const [widest] = result.bars
  if (!widest) return message('sensitivity.nothingToVary')
  const [nearest, flip] = [result.bars, result.bars.map(withFirstFlips)].map((bars) => {
    const call = closestCall(bars)
    return call && flipSentence(result, call.input, call.flips[0])
  })
  const later = closestCall(result.bars)?.flips[0].later && nearest
  if (swingOf(widest) === 0) return nearest ?? message('sensitivity.nothingMatters')
  const lead = message('sensitivity.mattersMost', {
    input: widest.input.label,
    least: formatHeadline(widest.least.value, tree, language),
    most: formatHeadline(widest.most.value, tree, language),
  })
  // A tie may hold at today's values alone, so nothing is claimed of it.
  if (!flip && result.best.length !== 1) return andThen(lead, later)
  const steady = message(result.skipped > 0 ? 'sensitivity.steadySoFar' : 'sensitivity.steady', {
    outcome: winning(result, result.best),
  })
  return andThen(andThen(lead, flip ?? steady), later)
}

/** Says which parts of a bar's range could not be used. */
export function barWarnings({ input, low, high, gaps }: Bar): Message[] {
  const pulledIn = (asked: number, at: number) =>
    asked === at
      ? []
      : message('sensitivity.pulledIn', {
          input: input.label,
          asked: formatInput(input, asked),
          at: formatInput(input, at),
        })
  return [
    pulledIn(input.low, low.at),
    pulledIn(input.high, high.at),
    gaps ? message('sensitivity.gaps', { input: input.label }) : [],
  ].flat()
}

export const spanOf = (input: Input, { from, to }: Pick<Stretch, 'from' | 'to'>) => ({
  input: input.label,
  low: inputInSentence(input, from),
  high: inputInSentence(input, to),
})

export function oneWayAnswer(result: OneWay, tree: Tree, language: Language): Message {
  const later = flipsFrom(result.input.base, [], result.planChanges).at(0)
  return andThen(firstChoiceAnswer(result, tree, language), later && flipSentence(result, result.input, later))
}

function firstChoiceAnswer(result: OneWay, tree: Tree, language: Language): Message {
  const { input, stretches, curve } = result
  const valid = stretches.filter((stretch) => stretch.valid)
  if (valid.length === 0) return message('sensitivity.invalid', spanOf(input, { from: input.low, to: input.high }))
  const flips = flipsFrom(input.base, stretches)
  if (flips.length > 0) {
    const [nearest, ...others] = flips
    const first = flipSentence(result, input, nearest)
    if (others.length === 0) return first
    const second =
      others.length === 1
        ? flipSentence(result, input, others[0])
        : message('sensitivity.moreFlips', { number: others.length })
    return message('decision.both', { first, second })
  }
  const span = spanOf(input, { from: valid[0].from, to: valid[valid.length - 1].to })
  if (result.best.length > 0)
    return message('sensitivity.throughout', { ...span, outcome: winning(result, valid[0].best) })
  const values = curve.map(({ value }) => value).filter(Number.isFinite)
  const [least, most] = [Math.min(...values), Math.max(...values)].map((value) => formatHeadline(value, tree, language))
  return message('sensitivity.noChoice', { ...span, least, most })
}

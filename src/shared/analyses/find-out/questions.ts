import type { Cases } from '../../bayes/cases'
import { madeFrom } from '../../bayes/derived'
import { distributionOf, gridOf, massBetween, sumOf, type Curves } from '../../bayes/distribution'
import type { Feature, FittedModel } from '../../bayes/fitted'
import { kindOf } from '../../bayes/kinds'
import { agreeingWith, jointName, readParts, type JointFeature } from '../../bayes/kinds/joint'
import { likelihoodOf } from '../../bayes/kinds/levels'
import type { Steps } from '../../steps'

/** A level, a range of numbers, or null for any value that a typed-in table does not list. */
export type AnswerLabel = string | { from: number; to: number } | null

export interface Answer {
  label: AnswerLabel
  /** P(answer | class, the case so far), by class. */
  likelihoods: number[]
}

/** Something about a case that is not yet known. */
type Question = { name: string } & ({ answers: Answer[] } | { curves: Curves })

/** Each unknown column alone, then all of them together, since they may only tell anything in combination. */
function jointQuestions(feature: JointFeature, classes: readonly string[], known: Cases): Question[] {
  const { parts } = feature
  const given = readParts(feature, known, () => {}).map(([level]) => level)
  const massOf = (levels: readonly number[]) => {
    const agreeing = agreeingWith(feature, levels)
    return classes.map((_, label) => sumOf(agreeing.map((level) => likelihoodOf(feature, level, label))))
  }
  const before = massOf(given)
  const unknown = [...parts.keys()].filter((part) => given[part] < 0)
  const groups = [...unknown.map((part) => [part]), ...(unknown.length > 1 ? [unknown] : [])]
  return groups.map((asked) => ({
    name: jointName(asked.map((part) => parts[part].name)),
    answers: asked
      .reduce(
        (all, part) => all.flatMap((each) => parts[part].levels.map((_, level) => each.with(part, level))),
        [given],
      )
      .map((levels) => ({
        label: asked.map((part) => parts[part].levels[levels[part]]).join(' · '),
        likelihoods: massOf(levels).map((mass, label) => (mass > 0 ? mass / before[label] : 0)),
      })),
  }))
}

/** A value that the classifier cannot use is as good as unknown. */
export const isUnknown = (feature: Feature, known: Cases): boolean =>
  !known.has(feature.name) || !kindOf(feature.kind).describe(feature, known)

/** Text makes no question, since the model does not say how likely a whole text is. */
function questionsOn(feature: Feature, classes: readonly string[], known: Cases): Question[] {
  if (feature.kind === 'joint') return jointQuestions(feature, classes, known)
  const { name } = feature
  const distribution = isUnknown(feature, known) ? distributionOf(feature, classes) : null
  if (!distribution) return []
  if (distribution.form === 'curves') return [{ name, curves: distribution }]
  const levels = 'likelihoods' in feature ? feature.levels : []
  return [
    { name, answers: distribution.rows.map((likelihoods, nth) => ({ label: levels.at(nth) ?? null, likelihoods })) },
  ]
}

type Placed = Question & {
  /** Its feature's place in the model. */
  feature: number
  /** The added column whose values the answers are, where `name` is what that still lacks. */
  for?: string
  /** The answer also completes added columns. */
  completes?: boolean
}

/** An added column cannot be found out itself, so its question goes to the inputs that it lacks. */
export function questionsAbout(model: FittedModel, known: Cases): Placed[] {
  const { features, classes } = model
  const all = features.flatMap((each, feature) =>
    questionsOn(each, classes, known).map((question): Placed => ({ ...question, feature })),
  )
  // The answers of other kinds are intervals or combinations, which no step can be worked out from.
  const hasValues = ({ feature }: Placed) => ['categorical', 'gaussian', 'kernel'].includes(features[feature].kind)
  return all.flatMap((question) => {
    const lacking = madeFrom(model, question.name)?.filter((name) => !known.has(name))
    if (!lacking) return question
    const input = lacking.length === 1 && all.find((each) => each.name === lacking[0] && hasValues(each))
    if (input) input.completes = true
    return input || lacking.length === 0 ? [] : { ...question, name: lacking.join(' + '), for: question.name }
  })
}

/** A value that stands for an answer: the middle of a slice, or the end of a tail. */
export function valueFor(label: AnswerLabel): string {
  if (label === null || typeof label === 'string') return label ?? ''
  const ends = [label.from, label.to].filter(Number.isFinite)
  return String(sumOf(ends) / ends.length)
}

/** In standard deviations. */
const REACH = 8
const BISECTIONS = 40

/**
 * A number's whole range in thin slices, each with its exact area in every class. Slices also end wherever the best
 * plan changes, found by bisection, so that none straddles a change.
 */
export function* slicesOf(curves: Curves, planAt: (value: number) => string): Steps<Answer[]> {
  const grid = gridOf(curves, REACH)
  const ends = [-Infinity, grid[0]]
  let plan = planAt(grid[0])
  for (let nth = 1; nth < grid.length; nth++) {
    const next = planAt(grid[nth])
    for (let low = grid[nth - 1]; plan !== next; plan = planAt(low)) {
      let high = grid[nth]
      for (let step = 0; step < BISECTIONS; step++) {
        const middle = low / 2 + high / 2
        if (planAt(middle) === plan) low = middle
        else high = middle
      }
      ends.push((low = high))
    }
    ends.push(grid[nth])
    yield nth / grid.length
  }
  return ends.map((from, nth) => {
    const to = ends.at(nth + 1) ?? Infinity
    return { label: { from, to }, likelihoods: curves.bumps.map((_, label) => massBetween(curves, label, from, to)) }
  })
}

import { planChangeJson, scanPlan } from '@shared/analyses/plan/changes'
import { choiceNamed } from '@shared/analyses/plan/plan'
import { choiceOf } from '@shared/analyses/sensitivity/sentences'
import { changesIn, probeOf, spaced, type Range } from '@shared/analyses/sensitivity/sweep'
import { todayOf, withInputs } from '@shared/analyses/sensitivity/today'
import { formatAmount, formatNumber } from '@shared/format'
import { evaluateFormula } from '@shared/formula/compile'
import { message, Refusal, refuse } from '@shared/message'
import { finish } from '@shared/steps'
import { doubtAboutValue, feedsOf } from '@shared/tree/variable-doubts'
import { messagesOf } from '@shared/tree/solution'
import { FormulaScope } from '@shared/tree/formula-scope'
import type { Solver } from '@shared/tree/solver'
import { headed, labelNamed, withUnit } from '@shared/tree/variable-label'
import { figuresFirst } from './aligned'
import { defineCommand, UsageError } from './command'
import { TREE_OPTIONS } from './model'
import { loadTree } from './tree'
import { fromStudied, STUDY_OPTIONS } from './studied'

/** Visits to a node that locating later changes may cost. Unbounded, it grows with the square of the tree. */
const WORK = 3e8
const MOST_POINTS = 100_000

function variedFrom(text = '') {
  const [, name, ...ends] = /^\s*([^=]+?)\s*=([^:]+):([^:]+)$/.exec(text) ?? []
  const [low, high] = ends.map((end) => evaluateFormula(end))
  if (typeof low !== 'number' || typeof high !== 'number') throw new UsageError('sensitivity.badVary')
  if (low >= high) throw new UsageError('sensitivity.backwards', { low, high })
  return { name, low, high, ends }
}

function countFrom(text = '11'): number {
  const count = Number(text)
  if (Number.isInteger(count) && count >= 2 && count <= MOST_POINTS) return count
  throw new UsageError('sensitivity.badSteps', { most: MOST_POINTS })
}

/** Runs the tree with a variable at a value, and refuses a value at which `solve` would list errors. */
function strictRunner(solver: Solver, name: string) {
  return (at: number): number => {
    const overrides = { variables: new Map([[name, at]]) }
    const value = solver.run(overrides)
    // The pessimistic and optimistic rules give a value whatever the probabilities are.
    if (Number.isFinite(value) && !solver.branches.probability.includes(NaN)) return value
    const errors = messagesOf(solver.solve(overrides), 'error')
    if (errors.length === 0) return value
    throw new Refusal(errors.map((problem) => message('sensitivity.invalidAt', { name, at, problem })))
  }
}

export const sweep = defineCommand({
  positionals: ['MODEL'],
  options: { ...TREE_OPTIONS, ...STUDY_OPTIONS, vary: { type: 'string' }, steps: { type: 'string' } },
  usage: 'sensitivity.usage',
  async run({ positionals: [path], values, t }) {
    const { name, low, high, ends } = variedFrom(values.vary)
    const count = countFrom(values.steps)
    const { project, tree, warnings } = fromStudied(await loadTree(path, values))
    const variables = [...project.variables.values()]
    if (!variables.some((variable) => variable.name === name)) refuse('sensitivity.unknownVariable', { name })
    if (new FormulaScope(variables, project.nodes, []).isText(name)) refuse('variables.textNotVaried', { name })

    const { solver, inputs } = withInputs({ project, tree })
    const today = todayOf(solver)
    const input = inputs.find((each) => each.kind === 'variable' && each.name === name)
    const doubts = ends.flatMap((end) => doubtAboutValue(end, feedsOf(solver.compiled, name)) ?? [])
    if (doubts.length > 0) throw new Refusal(doubts.map((why) => message('variables.faultIn', { name, why })))
    const range: Range = { low, high, whole: input?.whole ?? false }
    const run = strictRunner(solver, name)
    const probe = probeOf(solver, run)
    // The ends go first, so that a refusal names a value that the user typed.
    for (const end of [low, high]) probe(end)
    const points = spaced(range, count).map((at) => probe(at))
    const { stretches, planChanges, unlocated } = finish(
      scanPlan(solver, run, range, { base: input?.base, work: WORK }),
    )
    const changes = changesIn(stretches)
    if (unlocated > 0) warnings.push(message('plan.unlocated'))
    if (!input) warnings.push(message('sensitivity.unused', { name }))
    if (range.whole && values.steps && points.length < count)
      warnings.push(message('sensitivity.fewerPoints', { name, number: points.length }))

    function text(): string {
      const label = labelNamed(variables, name)
      const thresholds = changes.map(({ below, above }) =>
        t('sensitivity.threshold', {
          name: label,
          at: withUnit(formatNumber(above.from, 9), input?.unit),
          below: choiceOf(today, below.best),
          above: choiceOf(today, above.best),
        }),
      )
      const later = planChanges.map(({ at, below, above }) =>
        t('plan.threshold', {
          name: label,
          at: withUnit(formatNumber(at, 9), input?.unit),
          decision: above.label,
          below: choiceNamed(below),
          above: choiceNamed(above),
        }),
      )
      const table = figuresFirst([
        [headed(label, input?.unit), t(`sensitivity.${today.measure}`), ''],
        ...points.map(({ at, value, best }) => [
          formatNumber(at, 6),
          formatAmount(value, tree),
          t(choiceOf(today, best)),
        ]),
      ])
      return [
        ...(changes.length + later.length > 0 ? [...thresholds, ...later] : [t('sensitivity.noThreshold')]),
        '',
        ...table,
      ].join('\n')
    }

    const namesOf = (best: number[]) => best.map((place) => solver.compiled.shape.branch[place].branch)
    const json = {
      points: points.map(({ at, value, best }) => ({ at, value, best: namesOf(best) })),
      thresholds: changes.map(({ below, above }) => ({
        at: above.from,
        below: namesOf(below.best),
        above: namesOf(above.best),
      })),
      planChanges: planChanges.map((change) => planChangeJson(change, t)),
    }
    return { json, text, warnings }
  },
})

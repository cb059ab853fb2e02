import { certainGain, LEAST_GAIN } from '../information/gain'
import { oneCase } from '../../bayes/cases'
import { completeCase } from '../../bayes/derived'
import { evidenceAt, sumOf, type Curves } from '../../bayes/distribution'
import type { FittedModel } from '../../bayes/fitted'
import type { Evidence } from '../../bayes/kinds/kind'
import { evidenceFor, scoreRun } from '../../bayes/score'
import { refuse, type Message } from '../../message'
import { asPart, type Steps } from '../../steps'
import { foldText } from '../../table/text'
import type { Overrides } from '../../tree/branches'
import { childrenOf } from '../../tree/expand'
import { signOf, type Tree } from '../../tree/model'
import { branchName, describeBranch } from '../../tree/names'
import type { Solution } from '../../tree/solution'
import type { Solver } from '../../tree/solver'
import type { LinkedProject } from '../../project/link'
import { solverFor } from '../../project/solve'
import { linkedCases, type LinkedCase } from './cases'
import { coherent } from './coherent'
import { isUnknown, questionsAbout, slicesOf, valueFor, type Answer, type AnswerLabel } from './questions'

/** The answers that lead to one other plan. */
export interface Change {
  choose: (string | Message)[]
  answers: { label: AnswerLabel; p: number }[]
}

export interface Worth {
  /** The most that it is worth paying, in the tree's money. */
  worth: number
  /** That the answer changes a choice. */
  chance: number
  changes: Change[]
}

export interface CaseFindings {
  /** The first node that has this case. */
  node: Message
  /** The most valuable first. */
  unknowns: (Worth & { name: string; for?: string })[]
  /** Of learning the class itself. */
  perfect: Worth
  /** Unknown text features, which cannot be valued. */
  texts: string[]
}

export interface Findings {
  cases: CaseFindings[]
  riskAverse: boolean
}

/** Solves the tree with other probabilities for the classes of one case, and compares that with today's plan. */
class Replanner {
  private readonly branches: { place: number; label: number }[]
  private readonly probabilities = new Map<number, number>()
  private readonly overrides: Overrides

  constructor(
    private readonly solver: Solver,
    private readonly today: Solution,
    private readonly choices: Int32Array,
    { states, model }: LinkedCase,
  ) {
    const classes = model.classes.map(foldText)
    this.branches = states.map(({ name, at }) => ({ place: at, label: classes.indexOf(foldText(name)) }))
    this.overrides = solver.compiled.origin ? { values: this.probabilities } : { probabilities: this.probabilities }
  }

  /** The best value, and the alternatives that replace today's at the first decisions where those fall behind. */
  replan(posterior: ArrayLike<number>): { best: number; switched: number[] } {
    const { solver, today, choices, probabilities } = this
    for (const { place, label } of this.branches) probabilities.set(place, posterior[label])
    const best = solver.run(this.overrides)
    const switched: number[] = []
    const reached = [0]
    for (const place of reached) {
      if (today.node[place].type !== 'decision') {
        for (const child of childrenOf(today, place)) if (solver.branches.probability[child] > 0) reached.push(child)
      } else if (solver.pruned[choices[place]]) switched.push(solver.choice[place])
      else reached.push(choices[place])
    }
    return { best, switched }
  }

  /** Σ P(answer) × (best value − value of today's plan), or the same gap between certainty equivalents. */
  *worthOf(answers: readonly { label: AnswerLabel; p: number; posterior: ArrayLike<number> }[]): Steps<Worth> {
    const { solver, today, choices, overrides } = this
    const sign = signOf(today.tree)
    const outcomes: { p: number; best: number; kept: number }[] = []
    const changes = new Map<string, Change>()
    for (const { label, p, posterior } of answers) {
      if (!(p > 0)) continue
      const { best, switched } = this.replan(posterior)
      outcomes.push({ p, best, kept: switched.length > 0 ? solver.run({ ...overrides, choices }) : best })
      if (switched.length > 0) {
        const change = changes.get(switched.join()) ?? { choose: switched.map((at) => this.nameOf(at)), answers: [] }
        changes.set(switched.join(), change)
        addAnswer(change, label, p)
      }
      yield outcomes.length / answers.length
    }
    const valueOf = (plan: 'best' | 'kept') =>
      certainGain(
        outcomes.map((outcome) => ({ p: outcome.p, gain: sign * outcome[plan] })),
        today.riskTolerance,
      )
    const worth = valueOf('best') - valueOf('kept')
    if (!Number.isFinite(worth)) refuse('formula.tooLarge')
    const scale = sumOf(outcomes.map(({ p, best, kept }) => p * (Math.abs(best) + Math.abs(kept))))
    if (worth <= LEAST_GAIN * scale) return { worth: 0, chance: 0, changes: [] }
    const chance = sumOf([...changes.values()].flatMap((change) => change.answers.map(({ p }) => p)))
    return { worth, chance: Math.min(1, chance), changes: [...changes.values()] }
  }

  private nameOf(place: number): string | Message {
    return this.today.parent[place] === 0 ? branchName(this.today, place) : describeBranch(this.today, place)
  }
}

/** Slices of a number that touch become one range. */
function addAnswer({ answers }: Change, label: AnswerLabel, p: number): void {
  const last = answers.at(-1)
  const isRange = (each: AnswerLabel) => each !== null && typeof each === 'object'
  if (last && isRange(last.label) && isRange(label) && last.label.to === label.from) {
    last.label = { from: last.label.from, to: label.to }
    last.p += p
  } else answers.push({ label, p })
}

function scorerOf(model: FittedModel, soFar: readonly (Evidence | null)[]) {
  const present = scoreRun(model, soFar, 0, 1).posterior
  /** More evidence takes its feature's own place, where it gets that feature's weight. */
  function given(feature: number, more: Evidence) {
    const both: Evidence = (sums) => {
      soFar[feature]?.(sums)
      more(sums)
    }
    return scoreRun(model, soFar.with(feature, both), 0, 1).posterior
  }
  /** P(answer | case) = Σ P(class | case) × P(answer | class, case). */
  function weigh(feature: number, answers: readonly Answer[], inFull?: (value: string) => ArrayLike<number>) {
    const weighed = answers.map(({ label, likelihoods }) => ({
      label,
      p: sumOf(likelihoods.map((likelihood, nth) => likelihood * present[nth])),
      posterior:
        inFull?.(valueFor(label)) ??
        given(feature, ({ byClass }) =>
          likelihoods.forEach((likelihood, nth) => (byClass[nth] += Math.log(likelihood))),
        ),
    }))
    return model.weighting || inFull ? coherent(weighed, present) : weighed
  }
  return { given, present, weigh }
}

function* findingsOf({ model, answers }: LinkedCase, planner: Replanner): Steps<Omit<CaseFindings, 'node'>> {
  const known = oneCase(completeCase(model, answers))
  const { given, present, weigh } = scorerOf(
    model,
    evidenceFor(model, known, () => {}),
  )
  const questions = questionsAbout(model, known)
  const parts = 2 * questions.length + 1
  const unknowns: CaseFindings['unknowns'] = []
  for (const [nth, question] of questions.entries()) {
    const { name, feature, completes } = question
    // The posterior that the tree will show once the answer is filled in, added columns and all.
    function posteriorWith(value: string) {
      const cases = oneCase(completeCase(model, [...answers, { feature: name, value }]))
      return scoreRun(
        model,
        evidenceFor(model, cases, () => {}),
        0,
        1,
      ).posterior
    }
    const inFull = completes ? posteriorWith : undefined
    const planAt = (curves: Curves) => (value: number) =>
      planner
        .replan(inFull?.(String(value)) ?? given(feature, evidenceAt(curves, Float64Array.of(value))))
        .switched.join()
    const possible =
      'answers' in question
        ? question.answers
        : yield* asPart(slicesOf(question.curves, planAt(question.curves)), 2 * nth, parts)
    unknowns.push({
      name,
      ...(question.for && { for: question.for }),
      ...(yield* asPart(planner.worthOf(weigh(feature, possible, inFull)), 2 * nth + 1, parts)),
    })
  }
  const certainties = model.classes.map((label, nth) => ({
    label,
    p: present[nth],
    posterior: present.map((_, other) => Number(other === nth)),
  }))
  return {
    unknowns: unknowns.sort((a, b) => b.worth - a.worth),
    perfect: yield* asPart(planner.worthOf(certainties), parts - 1, parts),
    texts: model.features.filter((each) => each.kind === 'text' && isUnknown(each, known)).map(({ name }) => name),
  }
}

/** What it is worth to learn each unknown feature of each linked case, alone, before the first decision. */
export function* findOut(project: LinkedProject, tree: Tree): Steps<Findings> {
  if (tree.rule !== 'expected') refuse('information.needsExpected')
  const solver = solverFor(project, tree)
  const today = solver.solve()
  if (Number.isNaN(today.onward[0])) refuse('analysis.unsolvedTitle')
  const choices = solver.choice.slice()
  const linked = linkedCases(project, solver)
  const cases: CaseFindings[] = []
  for (const [nth, each] of linked.entries()) {
    const found = yield* asPart(findingsOf(each, new Replanner(solver, today, choices, each)), nth, linked.length)
    cases.push({ node: each.node, ...found })
  }
  return { cases, riskAverse: today.riskTolerance < Infinity }
}

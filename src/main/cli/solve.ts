import { formatAmount, formatPercent } from '@shared/format'
import type { Language, Translate } from '@shared/locales/translator'
import { message, nameInWords, Refusal, type Message } from '@shared/message'
import { inOrder } from '@shared/project/document'
import { fitLinked, warningsOfModels } from '@shared/project/fit'
import { solveTree, withOverrides } from '@shared/project/solve'
import { childrenOf } from '@shared/tree/expand'
import { measureTotal } from '@shared/tree/measures'
import type { Measure } from '@shared/tree/model'
import { branchName } from '@shared/tree/names'
import { bestAt, policyOf, riskProfileOf } from '@shared/tree/policy'
import { leadOf, recommendation } from '@shared/tree/recommendation'
import { rulesOf } from '@shared/tree/rules'
import { treeSchema } from '@shared/tree/schema'
import { messagesOf, type Problem, type Solution } from '@shared/tree/solution'
import { figuresFirst } from './aligned'
import { defineCommand, UsageError } from './command'
import { chosenTrees, overridesFrom, TREE_OPTIONS } from './model'
import { loadModel } from '../store/model-file'

const MOST_LINES = 20

function ruleFrom(text: string | undefined) {
  const { options } = treeSchema.shape.rule
  const rule = options.find((option) => option === text)
  if (text !== undefined && !rule) throw new UsageError('tree.unknownRule', { rule: text, known: options })
  return rule
}

const totalAt = ({ upstream, onward }: Solution, index: number) => upstream[index] + onward[index]

function asJson(solution: Solution, measures: readonly Measure[]) {
  const totalsAt = (index: number) =>
    measures.length === 0
      ? undefined
      : Object.fromEntries(
          measures.map(({ id, name }) => {
            const values = solution.measures.find(({ measure }) => measure.id === id)
            return [name, values ? measureTotal(values, index) : 0]
          }),
        )
  const nameOf = (index: number) => solution.branch[index].branch
  return {
    name: solution.tree.name,
    value: totalAt(solution, 0),
    measures: totalsAt(0),
    best: bestAt(solution, 0).map(nameOf),
    branches: childrenOf(solution, 0).map((child) => ({
      name: nameOf(child),
      value: totalAt(solution, child),
      measures: totalsAt(child),
      pruned: solution.pruned[child] === 1,
    })),
    policy: policyOf(solution).map(({ path, choose }) => ({ path: path.map(nameOf), choose: choose.map(nameOf) })),
    riskProfile: riskProfileOf(solution),
  }
}

function asText(solution: Solution, t: Translate, language: Language): string {
  const amount = (value: number) => formatAmount(value, solution.tree)
  const nameOf = (index: number) => nameInWords(branchName(solution, index), t)

  function section<Item>(heading: string, items: Item[], row: (item: Item) => [figure: string, words: string]) {
    if (items.length === 0) return []
    const lines = figuresFirst(items.slice(0, MOST_LINES).map(row))
    if (items.length > MOST_LINES) lines.push(`  ${t('tree.solveMore', { number: items.length - MOST_LINES })}`)
    return ['', heading, ...lines]
  }

  const deciding = solution.node[0].type === 'decision'
  const branches = section(
    t(deciding ? 'tree.solveAlternatives' : 'tree.solveStates'),
    childrenOf(solution, 0),
    (child) => {
      const verdict = solution.pruned[child] ? 'editor.pruned' : 'tree.solveBest'
      const note = deciding ? t(verdict) : formatPercent(solution.probability[child])
      return [amount(totalAt(solution, child)), t('tree.solveNoted', { name: nameOf(child), note })]
    },
  )
  const { rules, total } = rulesOf(solution, language, MOST_LINES)
  const steps = rules.map(({ sentence }, nth) => `  ${nth + 1}. ${t(sentence)}`)
  if (total > rules.length) steps.push(`  ${t('tree.solveMore', { number: total - rules.length })}`)
  const plan = rules.some(({ index }) => index > 0) ? ['', t('report.plan'), ...steps] : []
  const outcomes = section(t('tree.solveOutcomes'), riskProfileOf(solution), ({ payoff, p }) => [
    amount(payoff),
    formatPercent(p),
  ])
  const answer = [recommendation(solution, language), leadOf(solution, language)].flatMap((line) =>
    line ? t(line) : [],
  )
  return [solution.tree.name, ...answer, ...plan, ...branches, ...outcomes].join('\n').trimStart()
}

function messagesOfAll(solutions: Solution[], severity: Problem['severity']): Message[] {
  return solutions.flatMap((solution, nth) =>
    messagesOf(solution, severity).map((problem) =>
      solutions.length > 1 ? message('tree.inTree', { name: solution.tree.name || nth + 1, problem }) : problem,
    ),
  )
}

export const solve = defineCommand({
  positionals: ['MODEL'],
  options: { ...TREE_OPTIONS, rule: { type: 'string' } },
  usage: 'tree.solveUsage',
  async run({ positionals: [path], values, t, language }) {
    const rule = ruleFrom(values.rule)
    const model = await loadModel(path)
    const trees = chosenTrees(model.project, values.tree).map((tree) => ({ ...tree, rule: rule ?? tree.rule }))
    const project = {
      ...withOverrides(fitLinked(model.project, model.chunks), overridesFrom(model.project, values.set)),
      trees: new Map(trees.map((tree) => [tree.id, tree])),
    }
    const solutions = trees.map(({ id }) => solveTree(project, id))
    const errors = messagesOfAll(solutions, 'error')
    if (errors.length > 0) throw new Refusal(errors)
    return {
      json: { trees: solutions.map((solution) => asJson(solution, inOrder(project.measures))) },
      text: () => solutions.map((solution) => asText(solution, t, language)).join('\n\n'),
      warnings: [...model.warnings, ...warningsOfModels(project), ...messagesOfAll(solutions, 'warning')],
    }
  },
})

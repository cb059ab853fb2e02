import { formatMoney, moneyUnit } from '../../format'
import { nameInWords } from '../../message'
import { optionsOf } from '../../options'
import { solverFor } from '../../project/solve'
import { asPart } from '../../steps'
import { quoted } from '../../tree/names'
import { headed } from '../../tree/variable-label'
import { chart, hint, notice, section, sentence, type Blocks } from '../blocks'
import { defineAnalysis, type Audience } from '../definition'
import { amountCell } from '../input-format'
import { hasDistribution } from '../simulation/sampling'
import { isUncertain, simulateTree } from '../simulation/subject'
import { doubtSection } from '../simulation/summary'
import { cumulativeChart, profileChart, toleranceChart } from './charts'
import { byAlternative, figureTables, PERCENTILE_NAMES } from './figures'
import { outcomesJson } from './profile'
import { analyseRisk, type Risk } from './risk'
import { dominanceSentences, riskAnswer, toleranceSentences } from './sentences'

/** What the figures rest on, and how they stand to the tree's own, which takes each input at its usual value. */
function basis({ sampled, hasChoice, leavesOutInputs }: Risk, { tree, t, language }: Audience): Blocks {
  if (!sampled) return [leavesOutInputs && notice('info', [t('simulation.needsExpected')])]
  const { doubt, usual } = sampled
  const params = { name: quoted(usual.name), value: formatMoney(usual.value, tree, language) }
  return [
    notice(
      'warning',
      doubt.warnings.map((warning) => t(warning)),
    ),
    hasChoice && !usual.isBest && notice('info', [t('risk.usualDiffers', params)]),
    hint(t('risk.sampled', { ...params, draws: doubt.draws - doubt.invalid, seed: String(doubt.seed) })),
  ]
}

function blocks(result: Risk, audience: Audience): Blocks {
  const { tree, t, language } = audience
  const { count, listed, drawn, binWidth, attitude, tolerance, sampled } = result
  const amount = (value: number) => amountCell(value, tree)
  const premiums = byAlternative(
    result,
    t,
    t('risk.certain'),
    [t('risk.mean'), t('risk.certain'), t('risk.premium')],
    ({ mean, value, premium }) => [mean, value, premium].map(amount),
  )
  const hasSpread = drawn.some(({ isCertain }) => !isCertain)
  return [
    ...basis(result, audience),
    count > drawn.length &&
      notice('info', [t('risk.capped', { total: count, drawn: drawn.length, listed: listed.length })]),
    hasSpread &&
      section(
        t('risk.cumulative'),
        [
          chart(cumulativeChart(result, t)),
          ...(count > 1 ? dominanceSentences(result) : []).map((each) => sentence(t(each))),
        ],
        { hint: t(`risk.${tree.objective}CurveHint`) },
      ),
    section(headed(t('risk.figures'), moneyUnit(tree, language)), figureTables(result, audience), {
      hint: t('risk.figuresHint'),
    }),
    hasSpread &&
      section(t('risk.profile'), [chart(profileChart(result, t))], {
        hint: t(binWidth ? 'risk.binnedHint' : 'risk.profileHint', { width: formatMoney(binWidth, tree, language) }),
      }),
    attitude &&
      (hasSpread || tolerance < Infinity || count > drawn.length) &&
      section(
        t('risk.caution'),
        [
          ...toleranceSentences(result, language).map((each) => sentence(t(each))),
          chart(toleranceChart(result, attitude, t)),
          ...(tolerance < Infinity ? [premiums, hint(t('risk.premiumHint'))] : []),
        ],
        { hint: t('risk.cautionHint') },
      ),
    sampled && doubtSection(sampled.doubt, sampled.order, audience),
  ]
}

export const risk = defineAnalysis({
  id: 'risk',
  title: 'analysis.risk',
  applies({ project, tree, solution: { node, probability } }) {
    if (node.some(({ type }) => type === 'chance')) return !probability.some((p, index) => index > 0 && Number.isNaN(p))
    const mayDraw = tree.rule === 'expected' && [...project.variables.values()].some(hasDistribution)
    return mayDraw && isUncertain(project, solverFor(project, tree))
  },
  options: (tree) => optionsOf(tree, 'simulation'),
  *run({ project, tree, options }) {
    const solver = solverFor(project, tree)
    const hasDraws = isUncertain(project, solver)
    // A tree that does not solve is refused with its own problems, and not those of a draw.
    if (!hasDraws || tree.rule !== 'expected' || Number.isNaN(solver.run() + solver.branches.riskTolerance)) {
      return { ...(yield* analyseRisk(solver)), leavesOutInputs: hasDraws }
    }
    const simulation = yield* asPart(simulateTree(project, solver, options), 0, 1.1)
    return yield* asPart(analyseRisk(solver, simulation), 10, 11)
  },
  answer: (result, { language }) => riskAnswer(result, language),
  blocks,
  inReport: { isKey: () => true },
  json: ({ count, listed, dominance, sampled }, { tree, t }) => ({
    count,
    draws: sampled?.doubt.draws ?? 0,
    alternatives: listed.map(({ name, percentiles, ...figures }) => ({
      name: nameInWords(name, t),
      ...figures,
      outcomes: outcomesJson({ ...figures, percentiles }, tree),
      percentiles: new Map(PERCENTILE_NAMES.map((label, nth) => [label, percentiles[nth]])),
    })),
    dominance: dominance.map(({ winner, loser, order }) => ({
      winner: nameInWords(winner, t),
      loser: nameInWords(loser, t),
      order,
    })),
  }),
})

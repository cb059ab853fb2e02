import { Posed } from '../../analyses/portfolio/conditions'
import { curveOf } from '../../analyses/portfolio/curve'
import { curveBlocks } from '../../analyses/portfolio/curve-blocks'
import { choosePortfolio, costOfForcing } from '../../analyses/portfolio/portfolio'
import type { Curve, Forced, PortfolioResult, Slate } from '../../analyses/portfolio/result'
import { totalRiskAccount } from '../../analyses/portfolio/risk/account'
import { totalRisk } from '../../analyses/portfolio/risk/risk'
import { moreSentence } from '../../analyses/portfolio/sentences'
import { slateOf } from '../../analyses/portfolio/slate'
import { translator, type Language } from '../../locales/translator'
import { Refusal } from '../../message'
import { inOrder } from '../../project/document'
import { amountOf } from '../../project/edits/measures'
import type { LinkedProject } from '../../project/link'
import type { Portfolio } from '../../project/portfolio-record'
import type { Measure } from '../../tree/model'
import type { Outline, Part, Runner, Tables } from '../report'
import { groundsOfChoice } from './assumptions'
import { limitsUsed, passedOver, whatIsForced, whatIsLeftOut, whatToFund } from './choice'

const MOST_LISTED = { trees: 40, rows: 12 }
/** Each project that is left out takes a search of its own, to say what forcing it in would cost. */
const MOST_FOR_COSTS = 40

/** Its sections share one search. A portfolio that has no choice refuses them all. */
export function portfolioOutline(
  project: LinkedProject,
  portfolio: Portfolio,
  language: Language,
  mostListed = portfolio.rows ? MOST_LISTED.rows : MOST_LISTED.trees,
): Outline {
  const t = translator(language)
  const reader = { t, language }
  const { rows, rules, forced } = portfolio
  const tableIn = (tables: Tables) => tables.get(rows?.dataset ?? '')
  let slate: Slate
  let result: PortfolioResult

  function part(id: string, title: string, build: Part['build'], more?: (runner: Runner) => Promise<void>): Part {
    return {
      id,
      title,
      datasets: rows ? [rows.dataset] : [],
      async search(tables, runner) {
        slate ??= await runner.drive(slateOf(project, portfolio, tableIn(tables)))
        result ??= await choosePortfolio(slate, runner.optimiser)
        await more?.(runner)
      },
      build,
    }
  }
  const inWords = (all: typeof rules | typeof forced) => new Posed(slate).conditions(all).map(({ words }) => words)

  const costs = new Map<string, Forced | null>()
  async function findCosts({ optimiser }: Runner): Promise<void> {
    for (const { key } of slate.prospects.length > MOST_FOR_COSTS ? [] : passedOver(result).listed) {
      const cost = costOfForcing(slate, { choose: { project: key, alternative: null }, way: 'in' }, optimiser)
      costs.set(key, await cost.catch((error: unknown) => (error instanceof Refusal ? null : Promise.reject(error))))
    }
  }

  function curvePart({ id, name }: Measure, nth: number): Part {
    let curve: Curve | null
    const build = () =>
      curve
        ? {
            answer: t(moreSentence(curve, slate, language)),
            isKey: nth === 0,
            blocks: curveBlocks(curve, slate, t, language),
          }
        : { answer: t('portfolioView.uncounted', { name }), blocks: [] }
    const search = async ({ optimiser }: Runner) => void (curve = await curveOf(slate, id, optimiser))
    return { ...part(`curve-${id}`, t('portfolioView.curve', { name }), build, search), onRequest: nth > 0 }
  }
  // A budget's curve comes before a target's.
  const limited = inOrder(project.measures)
    .filter(({ id }) => amountOf(portfolio.limits, id).trim())
    .sort((a, b) => Number(a.objective === 'max') - Number(b.objective === 'max'))

  const parts = [
    part('recommendation', t('portfolioView.choice'), () => whatToFund(result, reader, mostListed)),
    limited.length > 0 && part('limits', t('portfolioView.limits'), () => limitsUsed(result, reader)),
    part('leftOut', t('portfolioView.notFunded'), () => whatIsLeftOut(result, costs, reader), findCosts),
    ...limited.map(curvePart),
    forced.length > 0 &&
      part('forced', t('portfolioReport.forcedTitle'), () => whatIsForced(result, inWords(forced), reader)),
    part('risk', t('totalRisk.title'), function* (tables) {
      return { ...totalRiskAccount(yield* totalRisk(project, result, tableIn(tables)), t, language), isKey: true }
    }),
    part('assumptions', t('portfolioReport.assumptions'), () =>
      groundsOfChoice(project, result, inWords(rules), reader),
    ),
  ]
  return { title: portfolio.name, subtitle: t('portfolioReport.title'), parts: parts.filter((each) => !!each) }
}

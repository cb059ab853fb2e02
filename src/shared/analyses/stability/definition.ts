import { formatAmount, formatPercent } from '../../format'
import { nameInWords, type Message } from '../../message'
import { optionsOf } from '../../options'
import { chart, hint, notice, section, sentence, table } from '../blocks'
import { defineAnalysis, type Audience } from '../definition'
import { histogramBars } from '../histogram'
import { stabilityAnswer } from './sentences'
import { learnedIn, stabilityOf, type Estimate, type Stability } from './stability'

const MOST_BARS = 36
const MOST_ALTERNATIVES = 50

function histogram({ values, alternatives: [{ value, low, high }] }: Stability, title: string, { tree, t }: Audience) {
  // Few distinct values get a bar each, where more bars would leave a comb.
  const distinct = new Set(Array.from(values, (each) => each.toPrecision(10))).size
  const width = (values[values.length - 1] - values[0]) / Math.min(MOST_BARS, Math.max(1, distinct - 1))
  const end = (at: number) => ({ at, label: formatAmount(at, tree) })
  const row = {
    bars: histogramBars(values, values[0], width),
    guides: [{ at: value, label: `${t('stability.asIs')} ${formatAmount(value, tree)}` }],
    band: { from: end(low), to: end(high) },
  }
  return chart({ kind: 'histograms', title, x: {}, rows: [row] })
}

export const stability = defineAnalysis({
  id: 'stability',
  title: 'analysis.enoughData',
  applies: ({ project, tree, solution }) => tree.rule === 'expected' && learnedIn(project, solution).length > 0,
  options: (tree) => optionsOf(tree, 'stability'),
  datasets: ({ project, solution }) => learnedIn(project, solution).flatMap(({ dataset }) => dataset ?? []),
  run: ({ project, tree, tables, options }) => stabilityOf(project, tree, tables, options),
  answer: (result, { language }) => stabilityAnswer(result, language),
  blocks(result, audience) {
    const { tree, t } = audience
    const { alternatives, deciding, planStands, values } = result
    const amount = (value: number) => formatAmount(value, tree)
    const words = (messages: Message[]) => messages.map((each) => t(each))
    const rowOf = (each: Estimate, format: (value: number) => string) => [
      nameInWords(each.name, t),
      ...[each.value, each.low, each.high].map((value) => ({ value, shown: format(value) })),
    ]
    const name = nameInWords(alternatives[0].name, t)
    const title = deciding ? t('stability.spreadOf', { name }) : t('stability.spread')
    const varies = amount(values[0]) !== amount(values[values.length - 1])
    const figures = [t('stability.asIs'), t('stability.low'), t('stability.high')]
    return [
      notice('warning', words(result.cautions)),
      section(
        title,
        [
          varies && histogram(result, title, audience),
          table({
            title: t('stability.alternatives'),
            headers: [t('money.alternative'), ...figures, ...(deciding ? [t('stability.wins')] : [])],
            rows: alternatives
              .slice(0, MOST_ALTERNATIVES)
              .map((each) => [
                ...rowOf(each, amount),
                ...(deciding ? [{ value: each.wins, shown: formatPercent(each.wins) }] : []),
              ]),
            marked: deciding ? [0] : [],
          }),
          planStands !== null && sentence(t('stability.plan', { share: formatPercent(planStands, 0) })),
        ],
        { hint: t(varies ? 'stability.spreadHint' : 'stability.constant') },
      ),
      section(t('stability.probabilities'), [
        result.probabilities.length > 0 &&
          table({
            title: t('stability.probabilities'),
            headers: [t('information.state'), ...figures],
            rows: result.probabilities.map((each) => rowOf(each, formatPercent)),
          }),
        hint(t('stability.basis', { resamples: result.solved, seed: String(result.seed) })),
      ]),
      notice('info', words(result.notes)),
    ]
  },
  inReport: { title: 'report.enoughData', isSlow: true },
  json({ resamples, seed, solved, alternatives, planStands, probabilities }, { t }) {
    const named = (each: Estimate) => ({ ...each, name: nameInWords(each.name, t) })
    const estimates = { alternatives: alternatives.map(named), probabilities: probabilities.map(named) }
    return { resamples, seed, solved, planStands, ...estimates }
  },
})

import { chart, hint, section, table, type Blocks } from '../../analyses/blocks'
import { answerTo, oneCase } from '../../bayes/cases'
import { completeCase } from '../../bayes/derived'
import { sumOf } from '../../bayes/distribution'
import { weighEvidence } from '../../bayes/explain'
import type { FittedModel } from '../../bayes/fitted'
import { wordEvidence } from '../../bayes/kinds/text'
import type { Classifier } from '../../bayes/model'
import { evidenceFor, weighCase } from '../../bayes/score'
import { formatLogged } from '../../bayes/sentences'
import type { Working } from '../../bayes/working'
import { formatNumber } from '../../format'
import type { Translate } from '../../locales/translator'
import { leftOut, titledTable } from '../wording'

export const STEPS_SHOWN = 10

/** The likeliest class against the runner-up, or against the rival that is `chosen`. */
export function contrastOf(model: FittedModel, answers: Classifier['case'], working: Working, chosen?: string) {
  const { classes } = model
  const { likeliest, logWeights, terms } = working
  if (likeliest.length === 0 || classes.length < 2 || terms.length === 0) return null
  const [label] = likeliest
  const rivals = [...classes.keys()].filter((each) => each !== label).sort((a, b) => logWeights[b] - logWeights[a] || 0)
  const rival = rivals.find((each) => classes[each] === chosen) ?? rivals[0]
  const weighing = weighEvidence(model, answers, label, rival)
  const valueOf = new Map(terms.map(({ feature, value }) => [feature.name, value]))
  const known = weighing.weights
    .filter(({ feature }) => valueOf.has(feature))
    .map(({ feature, weight }) => ({ name: `${feature}: ${valueOf.get(feature)}`, weight }))
  const names = { name: classes[label], rival: classes[rival] }
  return { model, answers: completeCase(model, answers), working, label, rival, rivals, weighing, known, names }
}

export type Contrast = NonNullable<ReturnType<typeof contrastOf>>

/** From the prior odds to the posterior, with all but the `most` weightiest features as one step. */
export function waterfallOf(
  { known, weighing: { prior, correction, posterior } }: Contrast,
  most: number,
  t: Translate,
) {
  const rest = known.slice(most).map(({ weight }) => weight)
  // The infinite come last, so that the finite steps before them can still be seen.
  const steps = [
    ...known.slice(0, most),
    ...(rest.length > 0 ? [{ name: t('decision.otherFeatures', { count: rest.length }), weight: sumOf(rest) }] : []),
    ...(correction === 0 ? [] : [{ name: t('calibration.correction'), weight: correction }]),
  ].sort((a, b) => Number(a.weight === Infinity) - Number(b.weight === Infinity))

  const bars = [{ name: t('decision.prior'), weight: prior, from: 0, to: prior }]
  for (const step of steps) {
    const from = bars[bars.length - 1].to
    bars.push({ ...step, from, to: from + step.weight })
  }
  bars.push({ name: t('decision.posterior'), weight: posterior, from: 0, to: posterior })

  const oddsOf = (log: number) =>
    log === Infinity
      ? t('decision.ruledOut')
      : log >= 0
        ? `${formatLogged(log, 3)} : 1`
        : `1 : ${formatLogged(-log, 3)}`
  return bars.map((bar) => ({
    ...bar,
    signed: (bar.weight > 0 ? '+' : '') + formatNumber(Math.abs(bar.weight) < 1e-12 ? 0 : bar.weight),
    odds: oddsOf(bar.to),
  }))
}

/** Takes each text's step of the waterfall apart. */
export function wordsOf({ model, answers, label, rival }: Contrast) {
  if (!model.features.some(({ kind }) => kind === 'text')) return []
  const evidence = evidenceFor(model, oneCase(answers), () => {})
  return weighCase(model, evidence).terms.flatMap(({ feature: place, weight }) => {
    const feature = model.features[place]
    if (feature.kind !== 'text') return []
    const words = wordEvidence(feature, answerTo(answers, feature.name), label, rival).map(({ word, times, log }) => {
      const favoured = log < 0 ? rival : label
      const size = Number.isFinite(log) ? Math.abs(log) * weight : Infinity
      const factor = { value: Math.exp(size), shown: size === Infinity ? '∞' : `×${formatLogged(size, 3)}` }
      return { log, favoured, factor, cells: [word, size === 0 ? '–' : model.classes[favoured], times] }
    })
    return { feature: feature.name, words }
  })
}

export const wordHeaders = (t: Translate) => [
  t('batch.word'),
  t('batch.speaksFor'),
  t('batch.times'),
  t('batch.factor'),
]

export function fourForms({ model: { weighting }, working, weighing, label, rival, names }: Contrast, t: Translate) {
  const { posterior, logWeights, likeliest } = working
  const { prior, weights, correction } = weighing
  const logRatio = correction + sumOf(weights.map(({ weight }) => weight))
  const [above, below] = likeliest.includes(rival) ? ['=', '='] : ['>', '<']
  const plain = (value: number) => formatNumber(value, 5)
  const about = [t('decision.fourFormsHint', names), ...(weighting ? [t('calibration.fourFormsNote')] : [])].join(' ')
  const title = t('decision.fourForms')
  const headers = [t('decision.form'), t('decision.chooseIf'), t('classifier.thisCase')]
  const rows = [
    [t('classifier.posterior'), 'P(ω₁|x) > P(ω₂|x)', `${plain(posterior[label])} ${above} ${plain(posterior[rival])}`],
    [
      t('decision.formJoint'),
      'p(x|ω₁) P(ω₁) > p(x|ω₂) P(ω₂)',
      `${formatLogged(logWeights[label])} ${above} ${formatLogged(logWeights[rival])}`,
    ],
    [
      t('decision.formRatio'),
      'l(x) = p(x|ω₁) / p(x|ω₂) > P(ω₂) / P(ω₁)',
      `${formatLogged(logRatio)} ${above} ${formatLogged(-prior)}`,
    ],
    [t('decision.formLog'), '−ln l(x) < ln(P(ω₁) / P(ω₂))', `${plain(-logRatio)} ${below} ${plain(prior)}`],
  ]
  return section(title, [table({ title, headers, rows })], { hint: about, folded: true })
}

export function why(
  model: FittedModel,
  answers: Classifier['case'],
  working: Working,
  t: Translate,
  { withForms = true } = {},
): Blocks {
  const contrast = contrastOf(model, answers, working)
  if (!contrast) return []
  const { names, label, rival, weighing } = contrast
  const title = t('decision.why', names)
  const steps = waterfallOf(contrast, STEPS_SHOWN, t)
  const edge = 1.25 * Math.max(1, ...steps.map(({ to }) => Math.abs(to)).filter(Number.isFinite))
  const place = (log: number) => (Number.isFinite(log) ? log : edge)
  const bars = steps.map(({ name, weight, from, to, signed, odds }) => ({
    name,
    from: place(from),
    value: place(to),
    shown: `${signed} → ${odds}`,
    series: weight < 0 ? rival : label,
  }))
  const picture = [
    chart({ kind: 'bars', title, x: { label: `${t('decision.weight')} → ${t('decision.odds')}` }, bars }),
    weighing.posterior === Infinity && hint(t('decision.infiniteHint')),
    model.weighting && hint(t('calibration.formsNote')),
  ]
  return [
    section(title, picture, { hint: t('decision.whyHint', names) }),
    ...wordsOf(contrast).map(({ feature, words }) => {
      const rows = words.slice(0, STEPS_SHOWN).map(({ cells, factor }) => [...cells, factor])
      const data = { title: t('batch.words', { feature }), headers: wordHeaders(t), rows }
      return titledTable(data, t('batch.wordsHint', names), [leftOut(words.length - rows.length, t)])
    }),
    withForms && fourForms(contrast, t),
  ]
}

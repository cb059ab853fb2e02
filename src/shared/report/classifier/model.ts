import { hint, list, section } from '../../analyses/blocks'
import { answerTo, tableCases } from '../../bayes/cases'
import { dependenceAmong } from '../../bayes/dependence'
import { completeCase } from '../../bayes/derived'
import { sumOf } from '../../bayes/distribution'
import { rankFeatures } from '../../bayes/explain'
import type { FittedModel } from '../../bayes/fitted'
import { histogramOf } from '../../bayes/histogram'
import { inputsOf } from '../../bayes/kinds'
import { areJoined, jointName } from '../../bayes/kinds/joint'
import type { Classifier } from '../../bayes/model'
import { formatNumber } from '../../format'
import type { Translate } from '../../locales/translator'
import { asPart } from '../../steps'
import type { Table } from '../../table/model'
import { readNumber } from '../../table/number'
import { largest, leftOut, notices } from '../wording'
import { shareBars } from './case'
import { featureBlock } from './features'

export const CLASSES_SHOWN = 6
export const FEATURES_SHOWN = 24
export const PAIRS_SHOWN = 3

export const modelAnswer = ({ target, counts, features }: FittedModel, isLearned: boolean, t: Translate) =>
  t(isLearned ? 'classifier.modelAnswer' : 'typedClassifier.modelAnswer', {
    target,
    cases: t('classifier.pastCases', { count: sumOf(counts) }),
    features: t('classifier.featureCount', { count: features.length }),
  })

function* ranking(model: FittedModel, t: Translate) {
  if (model.features.length < 2 || model.classes.length < 2) return null
  const { ranked, unranked } = yield* rankFeatures(model)
  const title = t('decision.ranking')
  const bits = ranked.map((each) => t('decision.bits', { bits: formatNumber(each.bits, 3) }))
  const bars = shareBars(
    title,
    ranked.map(({ feature }) => feature),
    ranked.map(({ share }) => share),
    bits,
    t,
    0,
  )
  const others = unranked.length > 0 && hint(t('decision.unranked', { features: unranked }))
  return section(title, [...bars, others], { hint: t('decision.rankingHint') })
}

function* dependence({ joint }: Classifier, model: FittedModel, rows: Table | undefined, t: Translate) {
  const inputs = inputsOf(model.features).filter(({ takes }) => takes !== 'text')
  if (!rows || (inputs.length < 2 && joint.length === 0)) return null
  const { pairs, compared, passedOver } = yield* dependenceAmong(inputs, tableCases(rows), model.target)
  const apart = pairs.filter(({ names }) => !areJoined(joint, names))
  const points = [
    ...joint.map((group) => t('featureKinds.joined', { name: jointName(group) })),
    ...apart
      .slice(0, PAIRS_SHOWN)
      .map(({ names: [first, second], strength }) =>
        [
          t('featureKinds.pair', { first, second }),
          t('featureKinds.strength', { strength: formatNumber(Number(strength.toFixed(2))) }),
        ].join(' · '),
      ),
  ]
  return section(
    t('featureKinds.dependence'),
    [
      list(points),
      leftOut(apart.length - PAIRS_SHOWN, t),
      passedOver > 0 && hint(t('featureKinds.passedOver', { compared, others: passedOver })),
    ],
    { hint: t(apart.length > 0 ? 'featureKinds.dependenceHint' : 'featureKinds.noDependence') },
  )
}

export function* whatItLearned(classifier: Classifier, model: FittedModel, rows: Table | undefined, t: Translate) {
  const { classes, counts, priors, priorsAreShares, features } = model
  const labels = largest(counts, CLASSES_SHOWN)
  const shown = labels.map((label) => classes[label])
  const cases = rows ? counts.map((count) => t('classifier.pastCases', { count })) : []
  const blocks = [
    notices('info', model.warnings, t),
    section(t('classifier.priors'), shareBars(t('classifier.priors'), classes, priors, cases, t), {
      hint: rows && t(priorsAreShares ? 'classifier.priorsHint' : 'classifier.priorsSetHint'),
    }),
    yield* asPart(ranking(model, t), 0, 2),
    yield* asPart(dependence(classifier, model, rows, t), 1, 2),
    labels.length < classes.length && hint(t('classifier.largestShown', { count: labels.length })),
    ...features
      .slice(0, FEATURES_SHOWN)
      .map((feature) =>
        featureBlock(
          feature,
          classes,
          labels,
          readNumber(answerTo(completeCase(model, classifier.case), feature.name)),
          t,
          () => rows && histogramOf(tableCases(rows), feature.name, model.target, shown),
        ),
      ),
    leftOut(features.length - FEATURES_SHOWN, t),
  ]
  return { answer: modelAnswer(model, !!rows, t), blocks }
}

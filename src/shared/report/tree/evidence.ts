import { hint, list, section, table, type Blocks } from '../../analyses/blocks'
import type { Subject } from '../../analyses/definition'
import { completeCase, fieldsOf, madeFrom } from '../../bayes/derived'
import { isUnchecked, type FittedModel } from '../../bayes/fitted'
import { methodOf } from '../../bayes/method'
import type { Classifier } from '../../bayes/model'
import { outlierWarning } from '../../bayes/outliers'
import { prepareSteps } from '../../bayes/train'
import { shownPosterior } from '../../bayes/verdict'
import { workCase } from '../../bayes/working'
import { overconfidenceOf } from '../../evaluation/overconfidence'
import { formatNumber } from '../../format'
import type { Id } from '../../id'
import type { Translate } from '../../locales/translator'
import { message, type Message } from '../../message'
import { caseAt, linkedNodes } from '../../project/link'
import { asPart, type Steps } from '../../steps'
import { foldText } from '../../table/text'
import { describeNode, quoted } from '../../tree/names'
import { why } from '../classifier/why'
import type { Tables } from '../report'
import { leftOut, notices, shareCell } from '../wording'

const MOST_CASES = 6
const MOST_CLASSES = 20
const MOST_UNKNOWNS = 12

interface Case {
  classifier: Classifier
  model: FittedModel
  answers: Classifier['case']
  nodes: Message[]
}

/** Nodes that ask one classifier about the same case share their evidence. */
export function casesOf({ project, solution }: Subject): Case[] {
  const cases = new Map<string, Case>()
  for (const node of linkedNodes(solution)) {
    const id = node.from?.classifier ?? ''
    const [classifier, model] = [project.classifiers.get(id), project.models?.get(id)]
    if (!classifier || !model || 'key' in model) continue
    const answers = caseAt(project, solution, node).filter(({ value }) => value.trim() !== '')
    const key = JSON.stringify([id, answers])
    const found = cases.get(key) ?? { classifier, model, answers, nodes: [] }
    const place = solution.indexOf(node.id) ?? solution.node.indexOf(node)
    found.nodes.push(place < 0 ? quoted(node.name) : describeNode(solution, place))
    cases.set(key, found)
  }
  return [...cases.values()]
}

/** The classifiers whose probabilities have not been tried on past cases. */
export const uncheckedIn = (cases: readonly Case[]): Classifier[] => [
  ...new Set(cases.flatMap(({ classifier, model }) => (classifier.dataset && isUnchecked(model) ? classifier : []))),
]

/** A warning for each that calibrating would help. */
export function* overconfident(classifiers: readonly Classifier[], tables: Tables): Steps<Map<Id, Message>> {
  const warnings = new Map<Id, Message>()
  for (const [nth, classifier] of classifiers.entries()) {
    const rows = tables.get(classifier.dataset ?? '')
    if (!rows) continue
    const training = yield* asPart(prepareSteps(classifier, rows), 2 * nth, 2 * classifiers.length)
    const cause = yield* asPart(overconfidenceOf(training), 2 * nth + 1, 2 * classifiers.length)
    if (cause) warnings.set(classifier.id, message('tree.inClassifier', { name: classifier.name, why: cause }))
  }
  return warnings
}

function oneCase(
  { project }: Subject,
  { classifier, model, answers, nodes }: Case,
  doubt: Message | undefined,
  t: Translate,
) {
  const dataset = project.datasets.get(classifier.dataset ?? '')
  const { name, note } = classifier
  const working = workCase(model, answers)
  const posterior = shownPosterior(working)
  const complete = completeCase(model, answers).filter(({ value }) => value !== '')
  const given = new Set(complete.map(({ feature }) => foldText(feature)))
  const unknown = fieldsOf(model).flatMap((input) => (given.has(foldText(input.name)) ? [] : input.name))
  const known = complete
    .map(
      ({ feature, value }) =>
        `${feature} = ${madeFrom(model, feature) && Number(value) ? formatNumber(Number(value)) : value}`,
    )
    .join('; ')
  const count = model.counts.reduce((sum, each) => sum + each, 0)
  const labels = [...model.classes.keys()].sort((a, b) => posterior[b] - posterior[a]).slice(0, MOST_CLASSES)
  const points = [
    dataset ? t('report.learned', { name, count, dataset: dataset.name }) : t('report.typed', { name }),
    note,
    dataset?.note,
    known ? t('report.known', { known }) : t('report.nothingKnown'),
    unknown.length > MOST_UNKNOWNS
      ? t('report.manyUnknown', { number: unknown.length })
      : unknown.length > 0 && t('report.unknown', { unknown }),
  ]
  const method = methodOf(model.calibration)
  return section(t('report.caseOf', { nodes }), [
    list(points.flatMap((point) => point || [])),
    table({
      title: t('report.shift'),
      headers: [t('information.state'), t('report.prior'), t('report.posterior')],
      rows: labels.map((label) => [model.classes[label], shareCell(model.priors[label]), shareCell(posterior[label])]),
    }),
    leftOut(model.classes.length - labels.length, t),
    notices('warning', working.outliers.map(outlierWarning), t),
    doubt ? notices('warning', [doubt], t) : method && hint(t(method)),
    ...why(model, answers, working, t, { withForms: false }),
  ])
}

export const evidence = (subject: Subject, cases: readonly Case[], doubts: Map<Id, Message>, t: Translate): Blocks => [
  ...cases.slice(0, MOST_CASES).map((each) => oneCase(subject, each, doubts.get(each.classifier.id), t)),
  leftOut(cases.length - MOST_CASES, t),
]

import { section, sentence, table } from '../../analyses/blocks'
import type { FittedModel } from '../../bayes/fitted'
import { methodOf } from '../../bayes/method'
import type { Classifier } from '../../bayes/model'
import { isPitfall } from '../../bayes/pitfalls'
import { fitSteps, prepareSteps } from '../../bayes/train'
import { typedModel } from '../../bayes/typed'
import { awaitedBy } from '../../evaluation/later'
import { contest, rivalsOf } from '../../evaluation/rivals'
import { treeSettings } from '../../evaluation/tree-method'
import { compare, findingsOf, testBayes, testTree, trialOf, type Trial } from '../../evaluation/trial'
import { learnTree } from '../../induction/learn'
import { prepareInduction } from '../../induction/prepare'
import { ruleBook } from '../../induction/rules'
import type { Translate } from '../../locales/translator'
import { optionsOf } from '../../options'
import { inOrder, type Project } from '../../project/document'
import { asPart, type Steps } from '../../steps'
import type { Table } from '../../table/model'
import { preparedIn } from '../../table/steps/plan'
import { contentOf, type Content, type Outline, type Part, type Tables } from '../report'
import { notices } from '../wording'
import { classCurves, headline, learning, mistakes, rarestClass, trust } from './accuracy'
import { theCase } from './case'
import { whatItLearned } from './model'
import { preparation } from './preparation'
import { comparison } from './rivals'
import { learnedRules, readingOf } from './rules'

function* accuracy(trial: Trial, model: FittedModel, t: Translate): Steps<Content> {
  const bayes = yield* asPart(testBayes(trial), 0, 4)
  const learned = yield* asPart(testTree(trial), 1, 4)
  const { metrics } = bayes
  const findings = { metrics, ...findingsOf(trial, bayes) }
  const tree = { metrics: learned.metrics, comparison: compare(trial, bayes, learned) }
  const blocks = [
    notices('warning', model.warnings.filter(isPitfall), t),
    ...headline(findings, tree, t),
    section(t('accuracy.trust'), trust(metrics, tree, t)),
    ...mistakes(metrics, trial.tested.classes, t),
    ...(yield* asPart(classCurves(trial, [bayes, learned], rarestClass(metrics), t), 2, 4)),
    section(t('accuracy.learning'), yield* asPart(learning(trial, metrics, t), 3, 4)),
  ]
  return { answer: t(findings.answer), blocks }
}

function losses({ classes, loss }: FittedModel, t: Translate): Content {
  const rows = loss.map(({ action, values, formulas }) => [
    action,
    ...values.map((value, label) => formulas?.[label] ?? value),
  ])
  return { blocks: [table({ title: t('decision.lossTable'), headers: [t('classifier.action'), ...classes], rows })] }
}

export function classifierOutline(project: Project, classifier: Classifier, t: Translate): Outline {
  const dataset = preparedIn(project, classifier.dataset)
  const plan = optionsOf(classifier, 'accuracy')
  const later = plan.method === 'table' ? preparedIn(project, plan.dataset) : undefined
  const rivals = rivalsOf(classifier, inOrder(project.classifiers))
  const rival = rivals.find(({ id }) => id === optionsOf(classifier, 'compare').classifier) ?? rivals.at(0)
  const datasets = [dataset, later].flatMap((each) => each?.id ?? [])

  let fitted: FittedModel | undefined
  function* fit(rows: Table | undefined): Steps<FittedModel> {
    if (!rows) return typedModel(classifier)
    return yield* asPart(fitSteps(yield* asPart(prepareSteps(classifier, rows), 0, 2)), 1, 2)
  }
  type Given = { model: FittedModel; rows?: Table; other?: { name: string; table: Table } }
  const part = (id: string, title: string, build: (given: Given) => Content | Steps<Content>): Part => ({
    id,
    title,
    datasets,
    *build(tables: Tables) {
      const [rows, tested] = [dataset, later].map((each) => tables.get(each?.id ?? ''))
      const model = (fitted ??= yield* fit(rows))
      return yield* contentOf(build({ model, rows, other: later && tested && { name: later.name, table: tested } }))
    },
  })
  const NOTHING: Content = { blocks: [] }
  const awaited = awaitedBy(plan, !!later)

  const parts = [
    part('sources', t('report.sources'), ({ model, rows }) => {
      const about = dataset
        ? t('report.learnedFrom', { name: dataset.name, rows: (rows ?? dataset).rows, alpha: classifier.alpha })
        : t('report.typedIn')
      const method = methodOf(model.calibration)
      return {
        blocks: [classifier.note, about, method && t(method), dataset?.note].flatMap((text) =>
          text ? sentence(text) : [],
        ),
      }
    }),
    dataset?.steps.some(({ off }) => !off) && {
      id: 'steps',
      title: t('stepList.reportTitle'),
      build: () => preparation(dataset, project, t),
    },
    classifier.case.some(({ value }) => value) &&
      part('case', t('report.case'), ({ model }) => theCase(model, classifier.case, t)),
    classifier.loss.length > 0 && part('losses', t('decision.lossTable'), ({ model }) => losses(model, t)),
    dataset &&
      part('accuracy', t('report.accuracy'), ({ model, rows, other }) =>
        awaited
          ? { ...NOTHING, answer: t(awaited) }
          : rows
            ? accuracy(trialOf(classifier, rows, plan, other), model, t)
            : NOTHING,
      ),
    rival &&
      part('rivals', t('rivals.tab'), function* ({ rows, other }) {
        const result = rows && (yield* contest(classifier, rival, rows, plan, other))
        return {
          answer: result && t(result.answer),
          blocks: comparison([classifier, rival], rows?.columns ?? [], result, t),
        }
      }),
    part('model', t('report.model'), ({ model, rows }) => whatItLearned(classifier, model, rows, t)),
    dataset &&
      part('rules', t('report.rules'), function* ({ model, rows }) {
        if (!rows) return NOTHING
        const tree = yield* learnTree(prepareInduction(rows, treeSettings(model, classifier)))
        return learnedRules(readingOf(tree, ruleBook(tree), model, classifier.case), model, t)
      }),
  ]
  return { title: classifier.name, subtitle: t('report.classifierReport'), parts: parts.filter((each) => !!each) }
}

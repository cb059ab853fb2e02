import { scoredSheet } from '@shared/bayes/batch'
import { tableCases, type Warn } from '@shared/bayes/cases'
import type { FittedModel } from '@shared/bayes/fitted'
import { casesFor, mismatchesOf } from '@shared/bayes/matching'
import { outlierMark, outlierReader, outliersJson } from '@shared/bayes/outliers'
import { reasonReader, type Reason } from '@shared/bayes/reasons'
import { scoreCases, type Scores } from '@shared/bayes/score'
import { fit, prepare } from '@shared/bayes/train'
import { typedModel } from '@shared/bayes/typed'
import { shownPosterior, verdictAt, type Verdict } from '@shared/bayes/verdict'
import { formatNumber, formatPercent } from '@shared/format'
import type { Translate } from '@shared/locales/translator'
import { message, refuse, type Message } from '@shared/message'
import { aligned } from './aligned'
import { defineCommand, UsageError } from './command'
import { OUT_OPTIONS, tableWriter } from './out-table'
import { loadSource, SOURCE_OPTIONS } from './source'
import { CASES_OPTIONS, readCases } from './table-options'

type OutliersAt = ReturnType<typeof outlierReader>

function summarise({ classes }: FittedModel, runs: Iterable<Scores>, t: Translate) {
  const counts = classes.map(() => 0)
  for (const { predicted } of runs)
    for (let row = 0; row < predicted.length; row++) if (predicted[row] >= 0) counts[predicted[row]]++
  const rows = classes.map((name, label) => [name, formatNumber(counts[label])])
  return {
    json: { counts: new Map(classes.map((name, label) => [name, counts[label]])) },
    text: aligned([[t('classifier.predictedHeader'), t('classifier.rows')], ...rows], 1),
  }
}

function caseJson({ classes, loss }: FittedModel, { likeliest, posterior, logJoint, decision }: Verdict) {
  return {
    predicted: classes[likeliest[0]] ?? null,
    posterior: new Map(classes.map((name, label) => [name, posterior[label]])),
    joint: new Map(classes.map((name, label) => [name, Math.exp(logJoint[label])])),
    ...(loss.length > 0 && {
      action: decision && loss[decision.action].action,
      risk: decision && new Map(loss.map(({ action }, index) => [action, decision.risks[index]])),
    }),
  }
}

function casesText(
  { classes, loss, features }: FittedModel,
  verdicts: readonly Verdict[],
  outliersAt: OutliersAt,
  reasons: readonly Reason[][] | undefined,
  t: Translate,
): string {
  const decides = loss.length > 0
  const header = [
    t('classifier.caseHeader'),
    t('classifier.predictedHeader'),
    ...(decides ? [t('classifier.action')] : []),
    ...(outliersAt ? [t('bayes.outlierHeader')] : []),
    ...(reasons ? [t('batch.reasons')] : []),
    ...classes.map((name) => `P(${name})`),
    ...loss.map(({ action }) => t('classifier.riskOf', { action })),
  ]
  const rows = verdicts.map((verdict, index) => {
    const { likeliest, decision } = verdict
    if (likeliest.length === 0) return [String(index + 1), t('classifier.noVerdict')]
    return [
      String(index + 1),
      likeliest.map((label) => classes[label]).join(' = '),
      ...(decides ? [decision ? loss[decision.action].action : '–'] : []),
      ...(outliersAt ? [outlierMark(outliersAt(index))] : []),
      ...(reasons ? [reasons[index].map(({ feature }) => features[feature].name).join(', ')] : []),
      ...shownPosterior(verdict).map((p) => formatPercent(p)),
      ...(decision?.risks.map((risk) => formatNumber(risk)) ?? []),
    ]
  })
  return aligned(
    [header, ...rows],
    2 + Number(decides) + Number(outliersAt !== undefined) + Number(reasons !== undefined),
  )
}

function listCases(
  model: FittedModel,
  runs: readonly Scores[],
  outliersAt: OutliersAt,
  reasons: readonly Reason[][] | undefined,
  t: Translate,
  warn: Warn,
) {
  const verdicts = runs.flatMap((run) => Array.from(run.predicted, (_, index) => verdictAt(model, run, index)))
  const isTie = ({ likeliest }: Verdict) => likeliest.length > 1
  const count = verdicts.filter(isTie).length
  if (count > 0) warn(message('bayes.ties', { count, row: verdicts.findIndex(isTie) + 1 }))
  return {
    json: {
      cases: {
        toJSON: () =>
          verdicts.map((verdict, row) => ({
            ...caseJson(model, verdict),
            reasons: reasons?.[row].map(({ feature, weight }) => ({ feature: model.features[feature].name, weight })),
            ...outliersJson(outliersAt?.(row)),
          })),
      },
    },
    text: () => casesText(model, verdicts, outliersAt, reasons, t),
  }
}

export const classify = defineCommand({
  positionals: ['SOURCE'],
  options: {
    ...SOURCE_OPTIONS,
    ...CASES_OPTIONS,
    ...OUT_OPTIONS,
    summary: { type: 'boolean' },
    reasons: { type: 'string' },
  },
  usage: 'classifier.usage',
  async run({ positionals: [path], values, t }) {
    const write = tableWriter(values)
    const most = Number(values.reasons ?? 0)
    if (values.reasons !== undefined && !(Number.isInteger(most) && most > 0))
      throw new UsageError('batch.badReasons', { text: values.reasons })
    const source = await loadSource(path, values)
    const training = source.table && prepare(source.classifier, source.table)
    const model = training ? fit(training) : typedModel(source.classifier)
    const warnings: Message[] = [...source.warnings, ...model.warnings]

    let { table } = source
    let cases = training?.cases
    let warn: Warn = (warning) => warnings.push(warning)
    const other =
      values.cases === undefined
        ? source.savedCases?.()
        : await readCases(values.cases, values, 'cases-', source.table, warnings)
    if (other) {
      const added = casesFor(model, other.table)
      table = added.table
      cases = tableCases(table)
      warnings.push(...added.warnings, ...mismatchesOf(model, table, other.name))
      warn = (problem) => warnings.push(message('cli.inFile', { path: other.name, problem }))
    }
    if (!table || !cases) return refuse('typedClassifier.needsCases', { name: source.classifier.name })

    const runs = scoreCases(model, cases, warn)
    const listed = values.summary ? undefined : [...runs]
    const reasons = most > 0 ? listed?.flatMap(reasonReader(model, cases, most)) : undefined
    const answer = listed
      ? listCases(model, listed, outlierReader(model, cases), reasons, t, warn)
      : summarise(model, runs, t)
    await write?.(scoredSheet(model, table, t, most, 'class'))
    const written = write && { text: t('batch.written', { path: values.out ?? '' }) }
    // Scoring the training rows meets the same stray cells as fitting did.
    return {
      ...answer,
      json: { calibrated: model.calibration.calibrated, ...answer.json },
      ...written,
      warnings: [...new Map(warnings.map((warning) => [t(warning), warning])).values()],
    }
  },
})

import { curveOf } from '@shared/analyses/portfolio/curve'
import { choosePortfolio } from '@shared/analyses/portfolio/portfolio'
import type { Curve, Slate, Switch, Switches } from '@shared/analyses/portfolio/result'
import { riskWarnings, totalRiskAnswer, totalRiskBlocks, totalRiskJson } from '@shared/analyses/portfolio/risk/account'
import { totalRisk } from '@shared/analyses/portfolio/risk/risk'
import { inThisThread } from '@shared/analyses/portfolio/search/this-thread'
import {
  measureText,
  moreSentence,
  projectHeading,
  worthHeading,
  switchesInWords,
} from '@shared/analyses/portfolio/sentences'
import { portfolioSheet } from '@shared/analyses/portfolio/sheet'
import { slateOf } from '@shared/analyses/portfolio/slate'
import { formatAmount } from '@shared/format'
import type { Language, Translate } from '@shared/locales/translator'
import { nameInWords, refuse, tried } from '@shared/message'
import { inOrder, type Project } from '@shared/project/document'
import { setPortfolioTrees, withForcing } from '@shared/project/edits/portfolios'
import { fitLinked, warningsOfModels } from '@shared/project/fit'
import { Draft } from '@shared/project/patch'
import { newPortfolio, type Portfolio, type PortfolioPick } from '@shared/project/portfolio-record'
import { withOverrides } from '@shared/project/solve'
import { finish } from '@shared/steps'
import { tableOf } from '@shared/table/dataset'
import { preparedIn } from '@shared/table/steps/plan'
import { loadModel } from '../store/model-file'
import { aligned, figuresFirst } from './aligned'
import { paragraphsOf } from './block-text'
import { defineCommand } from './command'
import { chosenTrees, overridesFrom, TREE_OPTIONS } from './model'
import { OUT_OPTIONS, tableWriter } from './out-table'
import { LIMIT_OPTIONS, limitsFrom, measureCalled, selectionJson, selectionText } from './selection'

export function portfolioCalled(project: Project, name: string | undefined): Portfolio {
  const all = inOrder(project.portfolios)
  if (name !== undefined) return all.find((each) => each.name === name) ?? refuse('portfolio.unknown', { name })
  return all.at(0) ?? newPortfolio({ trees: chosenTrees(project, undefined).map(({ id }) => id) })
}

function withOnly(project: Project, whole: Portfolio, names: readonly string[] | undefined): Portfolio {
  if (!names) return whole
  const draft = new Draft(project)
  const trees = names.map((name) => chosenTrees(project, name)[0].id)
  setPortfolioTrees(draft, draft.put('portfolios', whole), trees)
  return draft.get('portfolios', whole.id)
}

/** PROJECT, or PROJECT=ALTERNATIVE. A row also goes by its number, as #12. */
function pickFrom({ prospects }: Slate, text: string): PortfolioPick {
  const called = (name: string) => {
    const [found, namesake] = prospects.filter((each) =>
      [each.name, each.key, each.row === undefined ? each.key : `#${each.row + 1}`].includes(name.trim()),
    )
    return namesake ? refuse('exchange.repeatedName', { name }) : found
  }
  const whole = called(text)
  if (whole) return { project: whole.key, alternative: null }
  const [tree, name = ''] = text.split(/=(.*)/s)
  const { key, alternatives } = called(tree) ?? refuse('portfolio.unknownProject', { name: tree })
  const { id } =
    alternatives.find((each) => each.name === name.trim()) ?? refuse('portfolio.unknownAlternative', { tree, name })
  return { project: key, alternative: id }
}

const switchJson = ({ name, to }: Switch, t: Translate) => ({
  tree: nameInWords(name, t),
  choose: nameInWords(to.name, t),
})

const withSwitches = <T extends Switches>(each: T, t: Translate) => ({
  ...each,
  enters: each.enters.map((one) => switchJson(one, t)),
  leaves: each.leaves.map((one) => switchJson(one, t)),
})

function curveText(curve: Curve, slate: Slate, t: Translate, language: Language): string {
  const rows = curve.steps.map((step) => [
    measureText(step.limit, curve.measure),
    formatAmount(step.value, slate.style),
    nameInWords(switchesInWords(step), t),
  ])
  const more = curve.measure.limit === null ? [] : [t(moreSentence(curve, slate, language))]
  const table = figuresFirst([[curve.measure.name, t('portfolio.total'), ''], ...rows])
  return [...more, ...(curve.sampled ? [t('portfolio.sampled')] : []), ...table].join('\n')
}

export const portfolio = defineCommand({
  positionals: ['MODEL'],
  options: {
    portfolio: { type: 'string' },
    tree: { type: 'string', multiple: true },
    in: { type: 'string', multiple: true },
    without: { type: 'string', multiple: true },
    curve: { type: 'string' },
    set: TREE_OPTIONS.set,
    ...LIMIT_OPTIONS,
    ...OUT_OPTIONS,
  },
  usage: 'portfolio.usage',
  async run({ positionals: [path], values, t, language }) {
    const write = tableWriter(values)
    const model = await loadModel(path)
    const project = withOverrides(fitLinked(model.project, model.chunks), overridesFrom(model.project, values.set))
    const saved = withOnly(project, portfolioCalled(project, values.portfolio), values.tree)
    const along = values.curve === undefined ? undefined : measureCalled(project, values.curve)
    const dataset = preparedIn(project, saved.rows?.dataset ?? null)
    const table = dataset && tableOf(dataset, model.chunks)
    const limited = { ...saved, limits: limitsFrom(project, saved.limits, values.limit) }
    const valued = finish(slateOf(project, limited, table))
    let { forced } = saved
    for (const text of values.in ?? []) forced = withForcing(forced, pickFrom(valued, text), 'in')
    for (const text of values.without ?? []) forced = withForcing(forced, pickFrom(valued, text), 'out')
    const slate = { ...valued, portfolio: { ...limited, forced } }

    const result = await choosePortfolio(slate, inThisThread)
    const curve =
      along && ((await curveOf(slate, along.id, inThisThread)) ?? refuse('portfolio.uncounted', { name: along.name }))
    await write?.(portfolioSheet(result, t, table))
    // A fault in an estimate leaves the choice standing.
    const { value: risk, reasons = [] } = tried(() => finish(totalRisk(project, result, table)))
    const { leftOut, forcing, style, objective } = result
    const choices = result.prospects.map(({ name, row, alternatives, chosen }) => ({
      tree: nameInWords(name, t),
      row: row === undefined ? undefined : row + 1,
      choose: nameInWords(alternatives[chosen].name, t),
      value: alternatives[chosen].value,
      funded: alternatives[chosen].funded,
    }))

    function listing(): string {
      if (write) return t('batch.written', { path: values.out ?? '' })
      const worth = t(worthHeading(objective))
      const rows = choices
        .filter(({ funded }) => funded || !table)
        .map(({ tree, choose, value }) => [tree, choose, formatAmount(value, style)])
      return aligned([[t(projectHeading(result)), t('portfolio.chosen'), worth], ...rows], 2)
    }

    return {
      json: {
        ...selectionJson(result),
        currency: style.currency,
        unit: style.unit,
        choices,
        leftOut: leftOut && { ...switchJson(leftOut, t), gain: leftOut.gain },
        forcing: forcing && withSwitches(forcing, t),
        risk: risk ? totalRiskJson(risk, t) : null,
        curve: curve && {
          sampled: curve.sampled,
          steps: curve.steps.map((step) => withSwitches(step, t)),
          more: curve.more && withSwitches(curve.more, t),
        },
      },
      text: () =>
        [
          selectionText(result, t, language),
          listing(),
          ...(curve ? [curveText(curve, slate, t, language)] : []),
          ...(risk
            ? [t(totalRiskAnswer(risk, language)), ...totalRiskBlocks(risk, t, language).flatMap(paragraphsOf)]
            : []),
        ].join('\n\n'),
      warnings: [
        ...model.warnings,
        ...warningsOfModels(project),
        ...result.warnings,
        ...(risk ? riskWarnings(risk) : reasons),
      ],
    }
  },
})

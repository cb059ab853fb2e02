import { formatAmount, formatMoney } from '../../format'
import { amountInField } from '../../formula/amount'
import { message, nameInWords, type Message } from '../../message'
import { solverFor } from '../../project/solve'
import { overruled, withoutBands } from '../../tree/estimates'
import type { Variable } from '../../tree/model'
import { labelNamed, withUnit } from '../../tree/variable-label'
import { chart, list, sentence, table, type Cell } from '../blocks'
import type { ChartData } from '../charts'
import { defineAnalysis, type Audience, type Subject } from '../definition'
import { amountCell } from '../input-format'
import { withInputs } from '../sensitivity/today'
import { extremeCase } from './extreme-case'
import {
  compareScenarios,
  scenariosAnswer,
  type Case,
  type ScenarioComparison,
  type ScenarioOutcome,
} from './scenarios'
import { laterJson, namesInWords } from '../plan/plan'

const MOST_BARS = 6
const MOST_GROUPS = 12

function inWords({ name, value }: Case['overrides'][number], variables: readonly Variable[]): string {
  const unit = variables.find((variable) => variable.name === name)?.unit
  const amount = amountInField(value)
  const isBare = amount && !amount.currency && !amount.scale
  return `${labelNamed(variables, name)} = ${isBare ? withUnit(value, unit) : value}`
}

/** Compares the project's scenarios or, before it has any, two that are made from the variables' ranges. */
function* run({ project, tree }: Subject) {
  const suggested: Case[] = []
  const exceptions: Message[] = []
  const variables = [...project.variables.values()]
  if (project.scenarios.size > 0) {
    const given = [...project.scenarios.values()].flatMap(({ overrides }) => overrides)
    const names = new Set(given.map(({ name }) => name))
    const known = { ...project, nodes: withoutBands(project.nodes, names) }
    exceptions.push(...overruled(solverFor(known, tree).compiled, names))
    return { ...(yield* compareScenarios(project, tree)), suggested, exceptions, variables }
  }
  const { solver, inputs } = withInputs({ project, tree })
  for (const way of [-1, 1] as const) {
    const scenario = message(way < 0 ? 'scenarios.pessimistic' : 'scenarios.optimistic')
    const { moved, stayed } = yield* extremeCase(solver, inputs, way)
    const overrides = [...moved].map(([{ name }, value]) => ({ name, value: String(Number(value.toPrecision(15))) }))
    if (overrides.length > 0) suggested.push({ name: scenario, overrides })
    for (const [why, alike] of Map.groupBy(stayed, (variable) => variable.why))
      exceptions.push(
        message(`scenarios.stayed-${why}`, {
          scenario,
          names: alike.map(({ name }) => labelNamed(variables, name)),
        }),
      )
  }
  return { ...(yield* compareScenarios(project, tree, suggested)), suggested, exceptions, variables }
}

function picture({ alternatives, outcomes }: ScenarioComparison, { t, tree, language }: Audience): ChartData {
  const solved = outcomes.filter(({ value }) => !Number.isNaN(value)).slice(0, MOST_GROUPS)
  const winnersFirst = new Set([...solved.flatMap(({ best }) => best), ...alternatives.keys()])
  const drawn = [...winnersFirst].slice(0, MOST_BARS).toSorted((a, b) => a - b)
  const money = (value: number) => formatMoney(value, tree, language)
  const bars = solved.flatMap(({ name, value, values, best }) =>
    drawn.length === 0
      ? [{ name: nameInWords(name, t), value, shown: money(value) }]
      : drawn.map((nth, series) => ({
          group: nameInWords(name, t),
          name: nameInWords(alternatives[nth], t),
          value: values[nth],
          shown: money(values[nth]) + (best.includes(nth) ? ' ✓' : ''),
          series,
          faded: !best.includes(nth),
        })),
  )
  return { kind: 'bars', title: t('scenarios.chart'), x: { money: tree }, bars }
}

export const scenariosAnalysis = defineAnalysis({
  id: 'scenarios',
  title: 'analysis.scenarios',
  applies: ({ project }) => project.scenarios.size > 0,
  run,
  answer: (result, { tree, language }) => scenariosAnswer(result, tree, language),
  blocks(result, audience) {
    const { t, tree, language, medium } = audience
    const { outcomes } = result
    const names = result.alternatives.map((name) => nameInWords(name, t))
    const amount = (value: number, isBest: boolean): Cell =>
      isBest ? { value, shown: `✓ ${formatAmount(value, tree)}`, tone: 'best' } : amountCell(value, tree)
    const total = ({ value, errors: [error] }: ScenarioOutcome): Cell =>
      error ? { value: t(error), shown: t(error), tone: 'fault' } : { value, shown: formatMoney(value, tree, language) }
    const choice = ({ best }: ScenarioOutcome) => best.map((nth) => names[nth]).join(' = ') || '–'
    const rows = [
      ...names.map((name, nth) => [
        name,
        ...outcomes.map(({ values, best }) => amount(values[nth], best.includes(nth))),
      ]),
      ...(names.length > 0 ? [[t('sensitivity.best'), ...outcomes.map(choice)]] : []),
      ...result.decisions.map((decision, nth) => [
        t(decision),
        ...outcomes.map(({ later }) => namesInWords(later[nth]?.best ?? [], t).join(' = ') || '–'),
      ]),
      [t(`sensitivity.${tree.objective}Axis`), ...outcomes.map(total)],
    ]
    const assumptions = outcomes.flatMap(({ name, overrides }) => {
      const changes = overrides.map((change) => inWords(change, result.variables)).join('; ')
      return changes ? t('scenarios.overrides', { name, changes }) : []
    })
    return [
      // The window says these beside its controls.
      medium !== 'window' && result.suggested.length > 0 && sentence(t('scenarios.suggestedHint')),
      medium !== 'window' && list([...assumptions, ...result.exceptions.map((exception) => t(exception))]),
      table({
        title: t('scenarios.sideBySide'),
        headers: [t('scenarios.scenario'), ...outcomes.map(({ name }) => nameInWords(name, t))],
        rows,
        marked: [...rows.keys()].slice(names.length),
      }),
      chart(picture(result, audience)),
    ]
  },
  forView: ({ suggested, exceptions }) => ({ suggested, exceptions }),
  json({ alternatives, outcomes, suggested }, { t }) {
    const names = alternatives.map((name) => nameInWords(name, t))
    return {
      suggested: suggested.length > 0,
      scenarios: outcomes.map(({ name, value, values, best, later, errors }) => ({
        name: nameInWords(name, t),
        value,
        best: best.map((nth) => names[nth]),
        alternatives: values.map((worth, nth) => ({ name: names[nth], value: worth })),
        later: later.flatMap((each) => (each ? laterJson(each, t) : [])),
        errors: errors.map((error) => t(error)),
      })),
    }
  },
})

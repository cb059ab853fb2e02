import { message } from '../../message'
import { optionsOf, type Options } from '../../options'
import { chart, hint, notice, section, table } from '../blocks'
import type { ChartData } from '../charts'
import { defineAnalysis, type Audience, type Job } from '../definition'
import { amountCell, formatInput, inputAxis, inputCell } from '../input-format'
import type { Input } from '../inputs'
import { choiceOf, formatBreakEven, oneWayAnswer, spanOf } from '../sensitivity/sentences'
import { changesIn } from '../sensitivity/sweep'
import { choiceNames, inputJson, withInputs } from '../sensitivity/today'
import { closestCall, tornadoOf } from '../tornado/tornado'
import { oneWay, type OneWay } from './one-way'
import { planChangeJson } from '../plan/changes'
import { choiceNamed } from '../plan/plan'

const MOST_STRETCHES = 50
/** The share of the axis that one break-even label needs. */
const LABEL_ROOM = 0.1

/** A probability is shown over all that it could be, and a zero over something. */
function withFullRange(input: Input): Input {
  if (input.kind === 'probability') return { ...input, low: 0, high: 1 }
  return input.low < input.high ? input : { ...input, high: input.low + 1 }
}

/** With nothing picked, varies the input that is closest to changing the choice. No `sweep` where nothing can vary. */
function* run(job: Job<Options['oneWay']>) {
  const { solver, inputs: found } = withInputs(job)
  const picked = job.options.input
  const inputs = found.map(withFullRange)
  const chosen = inputs.find(({ id }) => id === picked?.id)
  if (chosen) return { inputs, sweep: yield* oneWay(solver, { ...chosen, ...picked }) }
  const { bars } = yield* tornadoOf(job)
  const input = (closestCall(bars) ?? bars.at(0))?.input ?? found.at(0)
  return { inputs, sweep: input && (yield* oneWay(solver, withFullRange(input))) }
}

function picture(
  { input, curve, breakEvens, planChanges, measure, lines, best }: OneWay,
  names: string[],
  { t, tree }: Audience,
): ChartData {
  const { base, low, high } = input
  const hasRoom = (nth: number) => nth === 0 || breakEvens[nth].at - breakEvens[nth - 1].at > LABEL_ROOM * (high - low)
  return {
    kind: 'lines',
    title: t('sensitivity.oneWayChart'),
    x: { ...inputAxis(input, t(input.label)), money: input.kind === 'payoff' ? tree : undefined },
    y: { label: t(`sensitivity.${measure}`), money: tree },
    // The best choice comes first, and so has the colour that it has in the other charts.
    series: [...names.keys()]
      .sort((a, b) => Number(lines[b] === best[0]) - Number(lines[a] === best[0]))
      .map((nth) => ({
        name: names[nth],
        points: curve.map(({ at, values }) => [at, values[nth]]),
        dotted: input.whole && curve.length <= MOST_STRETCHES,
      })),
    guides: [
      ...(base >= low && base <= high
        ? [{ at: base, label: t('sensitivity.today', { value: formatInput(input, base) }) }]
        : []),
      ...planChanges.slice(0, MOST_STRETCHES).map(({ at }) => ({ at })),
    ],
    marks: breakEvens.map(({ at, value }, nth) => ({
      at: [at, value],
      shape: 'diamond',
      label: hasRoom(nth) ? formatBreakEven(input, at) : undefined,
    })),
  }
}

/** A percentage reads 61.11%, unless it takes more figures to tell two of the tables' settings apart. */
function digitsOf({ input, rows, stretches, planChanges }: OneWay): number {
  const settings = [
    input.base,
    ...stretches.flatMap(({ from, to }) => [from, to]),
    ...[...rows, ...planChanges].map(({ at }) => at),
  ]
  const distinct = (digits: number) => new Set(settings.map((at) => formatInput(input, at, digits))).size
  return input.percent && distinct(4) === distinct(6) ? 4 : 6
}

export const oneWayAnalysis = defineAnalysis({
  id: 'oneWay',
  title: 'analysis.oneWay',
  options: (tree) => optionsOf(tree, 'oneWay'),
  run,
  answer: ({ sweep }, { tree, language }) =>
    sweep ? oneWayAnswer(sweep, tree, language) : message('sensitivity.nothingToVary'),
  blocks({ sweep }, audience) {
    const { t, tree } = audience
    if (!sweep?.stretches.some(({ valid }) => valid)) return []
    const { input, lines, stretches } = sweep
    const deciding = sweep.best.length > 0
    const names = deciding ? choiceNames(sweep, lines, t) : [t(`sensitivity.${sweep.measure}`)]
    const digits = digitsOf(sweep)
    const setting = (value: number) => inputCell(input, value, digits)
    const valid = stretches.filter((stretch) => stretch.valid).slice(0, MOST_STRETCHES)
    const total = sweep.names.length - 1
    const values = table({
      title: t('sensitivity.values'),
      headers: [t(input.label), ...names],
      rows: sweep.rows.map((row) => [setting(row.at), ...row.values.map((value) => amountCell(value, tree))]),
    })
    return [
      chart(picture(sweep, names, audience)),
      deciding && total > lines.length && hint(t('sensitivity.someLines', { shown: lines.length, total })),
      notice(
        'warning',
        stretches.flatMap((stretch) => (stretch.valid ? [] : t('sensitivity.invalid', spanOf(input, stretch)))),
      ),
      deciding &&
        table({
          title: t('sensitivity.whoWins'),
          headers: [t('sensitivity.best'), t('analysis.low'), t('analysis.high')],
          rows: valid.map(({ from, to, best }) => [t(choiceOf(sweep, best)), setting(from), setting(to)]),
          marked: valid.flatMap(({ from, to }, row) => (from <= input.base && input.base <= to ? row : [])),
        }),
      sweep.planChanges.length > 0 &&
        section(t('plan.changes'), [
          table({
            title: t('plan.changes'),
            headers: [t('plan.decision'), t('plan.at'), t('plan.below'), t('plan.above')],
            rows: sweep.planChanges.map(({ at, below, above }) => [
              t(above.label),
              setting(at),
              ...[below, above].map((side) => t(choiceNamed(side))),
            ]),
          }),
          sweep.unlocated > 0 && hint(t('plan.unlocated')),
        ]),
      audience.medium !== 'paper' && section(t('sensitivity.values'), [values], { folded: true }),
    ]
  },
  forView: ({ inputs, sweep }) => ({ inputs, varied: sweep?.input }),
  inReport: { isWanted: ({ input }) => !!input },
  json: ({ sweep }, { t }) => ({
    input: sweep ? inputJson(sweep.input, t) : null,
    points: sweep?.rows.map(({ at, value, best }) => ({ at, value, best: choiceNames(sweep, best, t) })) ?? [],
    planChanges: sweep?.planChanges.map((change) => planChangeJson(change, t)) ?? [],
    thresholds: sweep
      ? changesIn(sweep.stretches).map(({ below, above }) => ({
          at: above.from,
          below: choiceNames(sweep, below.best, t),
          above: choiceNames(sweep, above.best, t),
        }))
      : [],
  }),
})

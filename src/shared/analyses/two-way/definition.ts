import { range } from 'd3-array'
import { formatMoney } from '../../format'
import { message } from '../../message'
import { optionsOf, type Options } from '../../options'
import { chart, hint, list, section, sentence, table, type Cell } from '../blocks'
import type { ChartData, MapChart } from '../charts'
import { defineAnalysis, type Audience, type Job } from '../definition'
import { amountCell, formatInput, inputAxis, inputCell } from '../input-format'
import { inputJson, withInputs } from '../sensitivity/today'
import { valueContours } from './contours'
import { labelPoint, outline } from './outlines'
import { defaultPair, IMPOSSIBLE, twoWayAnswer, twoWayMap, type Region, type TwoWayMap } from './two-way'
import { choiceAt, namesInWords } from '../plan/plan'

const MOST_LABELLED = 12
const TABLE_STEPS = 8

/** Maps the two inputs that were picked or, failing that, those that matter most. No `axes` where fewer than two can vary. */
function* run(job: Job<Options['twoWay']>) {
  const { solver, inputs } = withInputs(job)
  const picked = job.options.axes.flatMap((axis) =>
    inputs.filter(({ id }) => id === axis.id).map((input) => ({ ...input, ...axis })),
  )
  const axes = picked.length === 2 ? picked : yield* defaultPair(solver, inputs)
  const isDrawable = axes.length === 2 && axes.every(({ low, high }) => low < high)
  return { inputs, axes, map: isDrawable ? yield* twoWayMap(solver, axes[0], axes[1]) : null }
}

function nameOf(region: Region | undefined, { t, tree, language }: Audience): string {
  if (!region) return t('twoWay.impossible')
  if ('best' in region) {
    const parts = [namesInWords(region.best, t).join(' = '), ...region.later.map((later) => t(choiceAt(later)))]
    return parts.filter(Boolean).join('; ') || t('plan.onMapPlan')
  }
  const [from, to] = [region.from, region.to].map((value) => formatMoney(value, tree, language))
  return from === to ? from : t('decision.between', { from, to })
}

/** The later choices that tell regions apart. The map has room only for their numbers in this list. */
const laterChoices = ({ regions }: TwoWayMap, { t }: Audience) => [
  ...new Set(regions.flatMap((region) => ('later' in region ? region.later.map((later) => t(choiceAt(later))) : []))),
]

function shortName(map: TwoWayMap, region: Region | undefined, audience: Audience): string {
  if (!region || !('later' in region) || region.later.length === 0) return nameOf(region, audience)
  const { t } = audience
  const listed = laterChoices(map, audience)
  const numbers = region.later.map((later) => listed.indexOf(t(choiceAt(later))) + 1).join(', ')
  return t('plan.numbered', { choice: nameOf({ ...region, later: [] }, audience), numbers })
}

function picture(map: TwoWayMap, audience: Audience): ChartData {
  const { t, tree, language } = audience
  const { x, y, regions, region } = map
  const hatched = region.includes(IMPOSSIBLE)
  const areas = [...(hatched ? [IMPOSSIBLE] : []), ...regions.keys()].map((index, nth) => ({
    name: shortName(map, regions[index], audience),
    series: index === IMPOSSIBLE ? undefined : index,
    polygons: outline(map, index),
    nameAt: nth < MOST_LABELLED ? labelPoint(map, index) : undefined,
  }))
  const marks: MapChart['marks'] = [x, y].every(({ base, low, high }) => base >= low && base <= high)
    ? [{ at: [x.base, y.base], label: t('sensitivity.now') }]
    : []
  const money = (value: number) => formatMoney(value, tree, language)
  const taken = [...areas.flatMap(({ nameAt }) => (nameAt ? [nameAt] : [])), ...marks.map(({ at }) => at)]
  // Bands of value are contours already.
  const isBanded = regions.some((each) => 'from' in each)
  const contours = isBanded ? [] : valueContours(map, taken, money)
  const valid = map.value.filter(Number.isFinite)
  const isLevel = valid.length > 0 && money(Math.min(...valid)) === money(Math.max(...valid))
  const measure = message(`sensitivity.${tree.objective}Measure`)
  return {
    kind: 'map',
    title: t('twoWay.chart', { x: x.label, y: y.label }),
    x: inputAxis(x, t(x.label)),
    y: inputAxis(y, t(y.label)),
    regions: areas,
    contours,
    marks,
    caption:
      [
        contours.length > 0
          ? t('twoWay.contourHint', { measure })
          : isLevel && t('twoWay.level', { measure, value: money(valid[0]) }),
        hatched && t('twoWay.impossibleHint'),
      ]
        .filter(Boolean)
        .join(' ') || undefined,
  }
}

const sampled = (values: number[]) =>
  range(0, values.length, (values.length - 1) / TABLE_STEPS).filter(
    (at, nth, all) => nth === 0 || values[at] !== values[all[nth - 1]],
  )

export const twoWayAnalysis = defineAnalysis({
  id: 'twoWay',
  title: 'analysis.twoWay',
  options: (tree) => optionsOf(tree, 'twoWay'),
  run,
  answer: ({ axes, map }, { tree, language }) =>
    map ? twoWayAnswer(map, tree, language) : message(axes.length > 0 ? 'twoWay.needsRange' : 'twoWay.tooFew'),
  blocks({ map }, audience) {
    if (!map) return []
    const { t, tree, medium } = audience
    const { x, y, xs, ys, regions, region, value } = map
    const cell = (at: number): Cell => {
      if (region[at] === IMPOSSIBLE) return t('twoWay.impossible')
      const found = regions[region[at]]
      return { ...amountCell(value[at], tree), detail: 'best' in found ? shortName(map, found, audience) : undefined }
    }
    const title = t('twoWay.table', { x: x.label, y: y.label })
    const columns = sampled(xs)
    const headers = [t(y.label), ...columns.map((column) => formatInput(x, xs[column]))]
    const rows = sampled(ys)
      .toReversed()
      .map((row) => [inputCell(y, ys[row]), ...columns.map((column) => cell(row * xs.length + column))])
    return [
      chart(picture(map, audience)),
      map.nearest && hint(t('plan.onMapKey')),
      list(laterChoices(map, audience), true),
      map.unmapped > 0 && hint(t('plan.notOnMap', { number: map.unmapped })),
      // Nine columns with a name in each cell do not fit a page, and the contours give the values.
      medium !== 'paper' &&
        section(
          t('sensitivity.showTable'),
          [(medium === 'terminal' ? sentence : hint)(title), table({ title, headers, rows })],
          { folded: true },
        ),
    ]
  },
  forView: ({ inputs, axes }) => ({ inputs, axes }),
  inReport: { isWanted: () => false },
  json: ({ axes, map }, audience) => ({
    inputs: axes.map((input) => inputJson(input, audience.t)),
    regions: map?.regions.map((region) => ({ name: nameOf(region, audience), share: region.share })) ?? [],
    values: map
      ? sampled(map.ys).flatMap((row) =>
          sampled(map.xs).map((column) => ({
            x: map.xs[column],
            y: map.ys[row],
            value: map.value[row * map.xs.length + column],
          })),
        )
      : [],
  }),
})

import { formatAmount, formatMoney } from '../../format'
import { chart, hint, notice, section, table } from '../blocks'
import type { ChartData } from '../charts'
import { defineAnalysis, type Audience } from '../definition'
import { amountCell, formatInput, inputCell, inputTitle } from '../input-format'
import { leftOutOf } from '../sensitivity/left-out'
import { barWarnings, flipNote, tornadoAnswer } from '../sensitivity/sentences'
import { choiceNames, inputJson, withInputs } from '../sensitivity/today'
import { closestCall, swingOf, tornadoOf, withFirstFlips, type Bar, type Tornado } from './tornado'
import { laterJson } from '../plan/plan'

const MOST_BARS = 12
const MOST_LATER = 3
const MOST_ROWS = 200
const HEADERS = ['input', 'low', 'now', 'high', 'atLow', 'atHigh', 'swing', 'changes'] as const

const notesOf = (result: Tornado, { input, flips }: Bar, { t }: Audience) =>
  flips.filter(({ later }, nth) => !later || nth < MOST_LATER).map((flip) => t(flipNote(result, input, flip)))

function picture(result: Tornado, audience: Audience): ChartData {
  const { t, tree, language } = audience
  // The closest call is drawn even if it is narrow, since the answer names it.
  const call = closestCall(result.bars)
  const drawn = result.bars.filter((bar, nth) => bar === call || (nth < MOST_BARS && (nth === 0 || swingOf(bar) > 0)))
  return {
    kind: 'tornado',
    title: t('sensitivity.tornadoChart'),
    x: { label: t(`sensitivity.${result.measure}`), money: tree },
    base: { at: result.value, label: t('sensitivity.today', { value: formatMoney(result.value, tree, language) }) },
    bars: drawn.map((bar) => ({
      name: inputTitle(bar.input, t),
      // A change of the first choice matters more than a nearer one later on.
      note: notesOf(result, withFirstFlips(bar), audience).at(0) ?? notesOf(result, bar, audience).at(0),
      target: bar.input.id,
      ends: [bar.least, bar.most]
        .filter(({ value }) => formatAmount(value - result.value, { decimals: null }) !== '0')
        .map(({ at, value }) => ({ value, label: formatInput(bar.input, at), series: at < bar.input.base ? 1 : 0 })),
      marks: bar.flips.map(({ value }) => value),
    })),
  }
}

export const tornadoAnalysis = defineAnalysis({
  id: 'tornado',
  title: 'analysis.tornado',
  *run(job) {
    const { solver, inputs } = withInputs(job)
    return { ...(yield* tornadoOf(job)), leftOut: leftOutOf(solver, inputs) }
  },
  answer: (result, { tree, language }) => tornadoAnswer(result, tree, language),
  blocks(result, audience) {
    const { t, tree, medium } = audience
    const { bars, skipped, leftOut } = result
    const notVaried = leftOut.length > 0 && hint(t('analysis.notVaried', { things: leftOut }))
    if (bars.length === 0) return notVaried ? [notVaried] : []
    const rows = bars.slice(0, MOST_ROWS).map((bar) => {
      const { input, low, high } = bar
      return [
        { value: t(input.label), shown: inputTitle(input, t), target: input.id },
        ...[low.at, input.base, high.at].map((at) => inputCell(input, at)),
        ...[low.value, high.value, swingOf(bar)].map((value) => amountCell(value, tree)),
        notesOf(result, bar, audience).join('; '),
      ]
    })
    const headers = HEADERS.map((header) => t(`sensitivity.${header}`))
    return [
      chart(picture(result, audience)),
      medium !== 'terminal' &&
        hint(t('sensitivity.tornadoHint') + (medium === 'window' ? ` ${t('sensitivity.clickHint')}` : '')),
      notVaried,
      notice('warning', [
        ...(skipped > 0 ? [t('sensitivity.skipped', { number: skipped })] : []),
        ...(bars.some(({ unlocated }) => unlocated > 0) ? [t('plan.unlocated')] : []),
        ...bars.flatMap(barWarnings).map((warning) => t(warning)),
      ]),
      section(
        t('sensitivity.allInputs', { number: rows.length }),
        [table({ title: t('sensitivity.tornadoTable'), headers, rows })],
        { folded: medium === 'window' },
      ),
    ]
  },
  inReport: { title: 'report.sensitivity', isKey: ({ bars }) => bars.length > 0 },
  json: (result, { t }) => ({
    value: result.value,
    best: choiceNames(result, result.best, t),
    inputs: result.bars.map((bar) => ({
      ...inputJson({ ...bar.input, low: bar.low.at, high: bar.high.at }, t),
      atLow: bar.low.value,
      atHigh: bar.high.value,
      swing: swingOf(bar),
      changes: withFirstFlips(bar).flips.map(({ at, best }) => ({ at, best: choiceNames(result, best, t) })),
      planChanges: bar.flips.flatMap(({ at, later }) => (later ? { at, ...laterJson(later, t) } : [])),
    })),
    skipped: result.skipped,
    notVaried: result.leftOut.map((each) => t(each)),
  }),
})

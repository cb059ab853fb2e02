import { formatPercent } from '../../format'
import { optionsOf } from '../../options'
import { chart, hint, section, sentence, table } from '../blocks'
import { defineAnalysis } from '../definition'
import { amountCell, inputCell, inputName } from '../input-format'
import { withInputs } from '../sensitivity/today'
import { spiderAnswer, spiderPlot } from './spider'

const signed = (change: number) => (change > 0 ? '+' : '') + formatPercent(change)

export const spiderAnalysis = defineAnalysis({
  id: 'spider',
  title: 'analysis.spider',
  options: (tree) => optionsOf(tree, 'spider'),
  run(job) {
    const { solver, inputs } = withInputs(job)
    return spiderPlot(solver, inputs, job.options.span)
  },
  answer: (result, { tree, language }) => spiderAnswer(result, tree, language),
  blocks({ base, span, lines, unranked, lesser, leftOut }, { t, tree, medium }) {
    const aside = medium === 'terminal' ? sentence : hint
    const notVaried = leftOut.length > 0 && aside(t('analysis.notVaried', { things: leftOut }))
    if (lines.length === 0) return notVaried ? [notVaried] : []
    const title = t('spider.chart')
    const changes = [-1, -0.5, 0, 0.5, 1].map((share) => share * span)
    const headers = [t('sensitivity.input'), t('sensitivity.now'), ...changes.map(signed)]
    const rows = lines.map(({ input, points }) => [
      t(input.label),
      inputCell(input, input.base),
      ...changes.map((change) =>
        amountCell(points.find((point) => Math.abs(point.change - change) < 1e-9)?.value ?? NaN, tree),
      ),
    ])
    return [
      chart({
        kind: 'lines',
        title,
        x: { label: t('spider.changeAxis'), format: 'signedPercent', domain: [-span, span] },
        y: { label: t(`sensitivity.${tree.objective}Axis`), money: tree },
        series: lines.map(({ input, points }) => ({
          name: t(input.label),
          points: points.map(({ change, value }) => [change, value]),
          dotted: input.whole,
        })),
        namesAtEnds: true,
        guides: [{ at: 0 }],
        marks: [{ at: [0, base], shape: 'dot' }],
      }),
      medium !== 'terminal' && hint(t('spider.hint')),
      lesser > 0 && aside(t('spider.lesser', { number: lesser })),
      notVaried,
      unranked > 0 && aside(t('spider.unranked', { number: unranked })),
      section(t('sensitivity.showTable'), [table({ title, headers, rows })], { folded: true }),
    ]
  },
  inReport: { isWanted: () => false },
  json: ({ base, span, lines, unranked, leftOut }, { t }) => ({
    value: base,
    span,
    inputs: lines.map(({ input, points }) => ({ name: inputName(input, t), base: input.base, points })),
    skipped: unranked,
    notVaried: leftOut.map((each) => t(each)),
  }),
})

// pptxgenjs gives all of a scatter chart's series one list of x and one style, has no label for a single point, and drops
// zeros from a chart's workbook. So it only frames a chart, and the chart's own part is written here.
import { columnName } from '../../xlsx/grid'
import { COLOR } from '../scene'
import { hasChinese, plain } from '../text'
import { CHART_TEXT } from './frame'
import type { NativeAxis, NativeChart, NativeLabel, NativeSeries, Paint } from './native'

export const SHEET = 'Data'
const EMU = 12_700
const OFFICE = 'http://schemas.openxmlformats.org'

const escaped = (text: string): string => plain(text).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`)

type Content = string | false | undefined | readonly Content[]
const joined = (content: Content): string =>
  typeof content === 'object' ? content.map(joined).join('') : content || ''
const c = (tag: string, ...content: Content[]) => `<c:${tag}>${joined(content)}</c:${tag}>`
const set = (values: Record<string, string | number | undefined>) =>
  Object.entries(values).map(([tag, value]) => value !== undefined && `<c:${tag} val="${value}"/>`)

function fill(paint?: Paint): string {
  if (!paint) return '<a:noFill/>'
  const tag = /^[\dA-F]{6}$/.test(paint.color) ? 'a:srgbClr' : 'a:schemeClr'
  const alpha = paint.opacity ? `<a:alpha val="${Math.round(paint.opacity * 100_000)}"/>` : ''
  return `<a:solidFill><${tag} val="${paint.color}">${alpha}</${tag}></a:solidFill>`
}
const line = (stroke?: NativeSeries['line']) =>
  `<a:ln w="${Math.round((stroke?.width ?? 0) * EMU)}" cap="flat">${fill(stroke)}${stroke?.dashed ? '<a:prstDash val="dash"/>' : ''}<a:round/></a:ln>`
const look = (paint?: Paint, stroke?: NativeSeries['line']) => c('spPr', fill(paint), line(stroke))

const font = (tag: string, color: string, bold = false, more = '') =>
  `<a:${tag}${more} sz="${CHART_TEXT * 100}" b="${Number(bold)}">${fill({ color })}</a:${tag}>`
const paragraph = (color: string, bold?: boolean) => `<a:p><a:pPr>${font('defRPr', color, bold)}</a:pPr>`
const textStyle = (color: string, body = '') => c('txPr', `<a:bodyPr${body}/><a:lstStyle/>`, paragraph(color), '</a:p>')
function rich(text: string, color: string, body: string, bold?: boolean): string {
  const run = font('rPr', color, bold, ` lang="${hasChinese(text) ? 'zh-CN' : 'en-US'}"`)
  const words = `<a:r>${run}<a:t>${escaped(text)}</a:t></a:r></a:p>`
  return c('tx', c('rich', `<a:bodyPr${body}/><a:lstStyle/>`, paragraph(color, bold), words))
}
const numberFormat = (code: string) => `<c:numFmt formatCode="${escaped(code)}" sourceLinked="0"/>`
const shows = (showVal: number) =>
  set({ showLegendKey: 0, showVal, showCatName: 0, showSerName: 0, showPercent: 0, showBubbleSize: 0 })
const [LEVEL, UPRIGHT, UNWRAPPED] = [' rot="0" vert="horz"', ' rot="-5400000" vert="horz"', ' wrap="none"']

const dataLabel = ({ side, text, format, bold }: NativeLabel, idx: number) =>
  c(
    'dLbl',
    set({ idx }),
    format ? numberFormat(format) : rich(text, COLOR.text, UNWRAPPED, bold),
    look(),
    format && textStyle(COLOR.text, UNWRAPPED),
    set({ dLblPos: side }),
    shows(1),
  )

const axisTitle = (title: string | undefined, isUpright: boolean) =>
  title && c('title', rich(title, COLOR.muted, isUpright ? UPRIGHT : LEVEL), set({ overlay: 0 }))

function valueAxis(axis: NativeAxis, id: number, isUpright: boolean, crossing: Content, between: string): string {
  const { min, max, step, format, log, title, hidden, grid } = axis
  return c(
    'valAx',
    set({ axId: id }),
    c('scaling', set({ logBase: log ? 10 : undefined, orientation: 'minMax', max, min })),
    set({ delete: 0, axPos: isUpright ? 'l' : 'b' }),
    grid && c('majorGridlines', c('spPr', line({ color: COLOR.rule, width: 0.5 }))),
    axisTitle(title, isUpright),
    numberFormat(format),
    set({ majorTickMark: hidden ? 'none' : 'out', minorTickMark: 'none', tickLblPos: hidden ? 'none' : 'nextTo' }),
    c('spPr', line(isUpright || hidden ? undefined : { color: COLOR.line, width: 0.75 })),
    textStyle(COLOR.muted, LEVEL),
    set({ crossAx: 3 - id }),
    crossing,
    set({ crossBetween: between, majorUnit: log ? undefined : step }),
  )
}

function axes(chart: NativeChart): Content {
  if (chart.kind === 'scatter')
    return [chart.across, chart.values].map((axis, nth) =>
      valueAxis(axis, nth + 1, nth > 0, set({ crosses: 'min' }), 'midCat'),
    )
  const isBar = chart.kind === 'bar'
  return [
    c(
      'catAx',
      set({ axId: 1 }),
      c('scaling', set({ orientation: isBar ? 'maxMin' : 'minMax' })),
      set({ delete: 0, axPos: isBar ? 'l' : 'b' }),
      axisTitle(chart.categoryTitle, isBar),
      set({ majorTickMark: 'none', minorTickMark: 'none', tickLblPos: 'low' }),
      c('spPr', line({ color: COLOR.muted, width: 1 })),
      textStyle(isBar ? COLOR.text : COLOR.muted, LEVEL),
      set({ crossAx: 2 }),
      set(chart.base === undefined ? { crosses: 'autoZero' } : { crossesAt: chart.base }),
      set({ auto: 0, lblOffset: 100, tickLblSkip: isBar ? 1 : undefined, noMultiLvlLbl: 1 }),
    ),
    valueAxis(chart.values, 2, !isBar, set({ crosses: isBar ? 'max' : 'min' }), 'between'),
  ]
}

/** The chart's part, and the columns of the workbook that it refers to. */
export function chartXml(chart: NativeChart): { xml: string; columns: (string | number | null)[][] } {
  const columns: (string | number | null)[][] = []
  // LibreOffice loses the series that come before a longer one, so all span as many rows.
  const rows = Math.max(...chart.series.map(({ values }) => values.length))
  const cache = (values: readonly (string | number | null)[], ptCount = rows) => [
    set({ ptCount }),
    values.map((value, idx) => value !== null && `<c:pt idx="${idx}"><c:v>${escaped(String(value))}</c:v></c:pt>`),
  ]
  function column(heading: string, values: readonly (string | number | null)[], type = 'num') {
    const kept = values.map((value) =>
      typeof value === 'string' ? plain(value) : Number.isFinite(value) ? value : null,
    )
    const letter = columnName(columns.push([plain(heading), ...kept]) - 1)
    const cells = c('f', `${SHEET}!$${letter}$2:$${letter}$${rows + 1}`)
    return {
      heading: c('strRef', c('f', `${SHEET}!$${letter}$1`), c('strCache', cache([heading], 1))),
      values: c(`${type}Ref`, cells, c(`${type}Cache`, type === 'num' && c('formatCode', 'General'), cache(kept))),
    }
  }
  const categories = chart.kind !== 'scatter' && column(chart.categoryTitle ?? '', chart.categories, 'str')

  const series = chart.series.map(({ name, values, xs, marker, labels, whiskers, ...style }, idx) => {
    const across = chart.kind === 'scatter' && column(chart.across.title ?? 'x', xs ?? [])
    const own = column(name, values)
    return c(
      'ser',
      set({ idx, order: idx }),
      c('tx', own.heading),
      across ? c('spPr', line(style.line)) : [look(style.fill), set({ invertIfNegative: 0 })],
      across &&
        c(
          'marker',
          set({ symbol: marker?.symbol ?? 'none', size: marker?.size }),
          marker &&
            look(
              marker.hollow ? undefined : style.fill,
              style.fill && { ...style.fill, width: marker.hollow ? 1.5 : 0.25 },
            ),
        ),
      style.fills?.map((paint, point) => c('dPt', set({ idx: point, invertIfNegative: 0 }), look(paint))),
      labels?.some(Boolean) &&
        c(
          'dLbls',
          labels.map((each, point) => each && dataLabel(each, point)),
          shows(0),
        ),
      whiskers &&
        c(
          'errBars',
          set({ errBarType: 'both', errValType: 'cust', noEndCap: 0 }),
          c('plus', column(`${whiskers.name} (+)`, whiskers.more).values),
          c('minus', column(`${whiskers.name} (−)`, whiskers.less).values),
          c('spPr', line({ color: COLOR.text, width: 1 })),
        ),
      across && [c('xVal', across.values), c('yVal', own.values), set({ smooth: 0 })],
      categories && [c('cat', categories.values), c('val', own.values)],
    )
  })

  const ids = [set({ axId: 1 }), set({ axId: 2 })]
  const { x, y, w, h } = chart.plot
  const plot = c(
    'plotArea',
    c('layout', c('manualLayout', set({ layoutTarget: 'inner', xMode: 'edge', yMode: 'edge', x, y, w, h }))),
    chart.kind === 'scatter'
      ? c('scatterChart', set({ scatterStyle: 'lineMarker', varyColors: 0 }), series, ids)
      : c(
          'barChart',
          set({ barDir: chart.kind, grouping: chart.stacked ? 'stacked' : 'clustered', varyColors: 0 }),
          series,
          set({ gapWidth: 60, overlap: 100 }),
          ids,
        ),
    axes(chart),
    look(),
  )
  const legend =
    chart.series.some(({ inLegend }) => inLegend) &&
    c(
      'legend',
      set({ legendPos: 't' }),
      chart.series.map(({ inLegend }, idx) => !inLegend && c('legendEntry', set({ idx, delete: 1 }))),
      set({ overlay: 0 }),
      textStyle(COLOR.text),
    )
  const xml = joined([
    '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>',
    `<c:chartSpace xmlns:c="${OFFICE}/drawingml/2006/chart" xmlns:a="${OFFICE}/drawingml/2006/main" xmlns:r="${OFFICE}/officeDocument/2006/relationships">`,
    set({ date1904: 0, roundedCorners: 0 }),
    c('chart', set({ autoTitleDeleted: 1 }), plot, legend, set({ plotVisOnly: 1, dispBlanksAs: 'gap' })),
    look(),
    textStyle(COLOR.text),
    '<c:externalData r:id="rId1"><c:autoUpdate val="0"/></c:externalData></c:chartSpace>',
  ])
  return { xml, columns }
}

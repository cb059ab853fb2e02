import { extent } from 'd3-array'
import PptxGenJS from 'pptxgenjs'
import type { Logo } from '../../project/report-record'
import type { NativeChart } from './charts/native'
import { finished } from './package'
import { BODY, COLOR, COVER_BYLINE, COVER_TITLE, KICKER, SLIDE, SMALLEST, TITLE, TITLE_SIZE } from './scene'
import type { Align, Box, Item, Paragraph, Reader, Slide, Stroke } from './scene'
import { CELL_PADDING } from './tables'
import { cut, hasChinese, INDENT, LEADING, plain, roomFor, withSignsKept } from './text'

export interface Cover {
  title: string
  /** What kind of report it is, who wrote it, and when. */
  byline: string[]
  author: string
  logo: Logo | null
  /** What bare amounts stand for, at the foot of every slide. */
  unit: string
}

const inches = (points: number) => Math.max(0, points) / 72
const placed = ({ x, y, w, h }: Box) => ({ x: inches(x), y: inches(y), w: inches(w), h: inches(h) })
const lineOf = (stroke?: Stroke): PptxGenJS.ShapeLineProps | undefined =>
  stroke && { color: stroke.color, width: stroke.width, dashType: stroke.dashed ? 'dash' : 'solid' }

const runsOf = (paragraphs: readonly Paragraph[], width: number, align: Align = 'left'): PptxGenJS.TextProps[] =>
  paragraphs.map(({ text, size, color = COLOR.text, bold, mark, before }, nth) => ({
    text: withSignsKept(paragraphs[nth], roomFor(paragraphs[nth], width)),
    options: {
      fontSize: size,
      // Fixed, since the fonts that stand in for Chinese differ in theirs.
      lineSpacing: size * LEADING,
      paraSpaceBefore: nth > 0 ? before : undefined,
      bullet: mark
        ? {
            indent: INDENT,
            ...(mark === 'bullet' ? {} : { type: 'number', numberStartAt: firstNumber(paragraphs, nth) }),
          }
        : undefined,
      lang: hasChinese(text) ? 'zh-CN' : 'en-US',
      breakLine: true,
      color,
      bold,
      align,
    },
  }))

/** PowerPoint counts on from the number at which a run of paragraphs starts. */
function firstNumber(paragraphs: readonly Paragraph[], nth: number): number {
  const own = Number(paragraphs[nth].mark)
  return paragraphs[nth - 1]?.mark === own - 1 ? firstNumber(paragraphs, nth - 1) : own
}

function addPath(slide: PptxGenJS.Slide, { rings, stroke, fill, arrow }: Item & { kind: 'path' }): void {
  const [[x = 0, right = 0], [y = 0, bottom = 0]] = [0, 1].map((axis) => extent(rings.flat(), (point) => point[axis]))
  const points = rings.flatMap((ring) => [
    ...ring.map((point, nth) => ({ x: inches(point[0] - x), y: inches(point[1] - y), moveTo: nth === 0 })),
    ...(fill ? [{ close: true as const }] : []),
  ])
  if (points.length === 0) return
  slide.addShape('custGeom' as PptxGenJS.SHAPE_NAME, {
    ...placed({ x, y, w: Math.max(0.1, right - x), h: Math.max(0.1, bottom - y) }),
    points,
    fill: fill && { color: fill.color, transparency: 100 - fill.opacity * 100 },
    line: stroke && { ...lineOf(stroke), endArrowType: arrow ? 'triangle' : undefined },
  })
}

function addTable(slide: PptxGenJS.Slide, { box, title, widths, rows }: Item & { kind: 'table' }): void {
  const { x, y } = CELL_PADDING
  const none = { type: 'none' } as const
  const rule = (row: number) =>
    row < 0 ? none : { pt: row === 0 ? 1.25 : 0.5, color: row === 0 ? COLOR.muted : COLOR.rule }
  const cells = rows.map(({ cells: own, marked }, row) =>
    own.map(({ paragraphs, align, indent }, column): PptxGenJS.TableCell => ({
      text: runsOf(paragraphs, widths[column] - 2 * x - indent, align),
      options: {
        align,
        fontSize: paragraphs[0].size,
        valign: row === 0 ? 'bottom' : 'middle',
        margin: [y, x, y, x + indent],
        fill: marked ? { color: COLOR.tint } : undefined,
        border: [rule(row - 1), none, rule(row), none],
      },
    })),
  )
  slide.addTable(cells, {
    ...placed(box),
    colW: widths.map(inches),
    rowH: rows.map(({ height }) => inches(height)),
    objectName: plain(title),
  })
}

function addItem(slide: PptxGenJS.Slide, item: Item, charts: NativeChart[]): void {
  if (item.kind === 'path') return addPath(slide, item)
  if (item.kind === 'table') return addTable(slide, item)
  if (item.kind === 'chart') {
    const standIn = [{ name: `chart ${charts.push(item.chart) - 1}`, labels: ['1'], values: [1] }]
    return void slide.addChart('bar', standIn, { ...placed(item.box), altText: plain(item.chart.title) })
  }
  const { box, outline, fill, stroke, paragraphs, align, anchor = 'top', inset: [across, down] = [0, 0] } = item
  const look = { ...placed(box), fill: fill ? { color: fill } : undefined, line: lineOf(stroke) }
  if (!paragraphs) slide.addShape(outline ?? 'rect', { ...look, rotate: outline === 'triangle' ? 270 : undefined })
  else
    slide.addText(runsOf(paragraphs, box.w - 2 * across, align), {
      ...look,
      shape: outline,
      isTextBox: !outline,
      align,
      valign: anchor,
      margin: [across, across, down, down],
    })
}

function defineMasters(deck: PptxGenJS, { title, logo, unit }: Cover, { t }: Reader): void {
  /** As large as `box` holds, in its top right corner. */
  function logoIn({ x, y, w, h }: Box) {
    if (!logo) return []
    const scale = Math.min(w / logo.width, h / logo.height)
    const box = { x: x + w - logo.width * scale, y, w: logo.width * scale, h: logo.height * scale }
    return [{ image: { data: logo.url, altText: t('slides.logo'), ...placed(box) } }]
  }
  const placeholder = (name: string, type: 'title' | 'body', box: Box, style: PptxGenJS.TextPropsOptions) => ({
    placeholder: {
      options: { name, type, ...placed(box), margin: 0, align: 'left' as const, valign: 'top' as const, ...style },
      text: '',
    },
  })
  const foot = { y: SLIDE.h - 28, h: 16 }
  const small = { fontSize: SMALLEST, color: COLOR.muted, margin: 0 }
  const footer = [cut(title, 420, SMALLEST), cut(unit, 360, SMALLEST)].filter(Boolean).join('  ·  ')
  deck.defineSlideMaster({
    title: 'Cover',
    objects: [
      { rect: { ...placed({ x: 0, y: 0, w: 28, h: SLIDE.h }), fill: { color: COLOR.accent } } },
      { rect: { ...placed({ x: COVER_TITLE.x, y: 314, w: 64, h: 3 }), fill: { color: COLOR.accent } } },
      ...logoIn({ x: 696, y: 44, w: 220, h: 72 }),
      placeholder('title', 'title', COVER_TITLE, { fontSize: 40, bold: true, color: COLOR.text, valign: 'bottom' }),
      placeholder('byline', 'body', COVER_BYLINE, { fontSize: 18, color: COLOR.muted }),
    ],
  })
  deck.defineSlideMaster({
    title: 'Finding',
    objects: [
      { rect: { ...placed({ x: 0, y: KICKER.y, w: 8, h: 50 }), fill: { color: COLOR.accent } } },
      ...logoIn({ x: 816, y: 12, w: 100, h: 26 }),
      placeholder('title', 'title', TITLE, { fontSize: TITLE_SIZE, bold: true, color: COLOR.text }),
      placeholder('kicker', 'body', KICKER, { fontSize: 12, bold: true, color: COLOR.accent }),
      {
        text: {
          text: footer,
          options: {
            ...placed({ ...foot, x: BODY.x, w: BODY.w - 64 }),
            ...small,
            valign: 'top',
            lang: hasChinese(footer) ? 'zh-CN' : 'en-US',
          },
        },
      },
    ],
    slideNumber: { ...placed({ ...foot, x: BODY.x + BODY.w - 60, w: 60 }), ...small, align: 'right' },
  })
}

export async function writeDeck(cover: Cover, slides: readonly Slide[], reader: Reader): Promise<Uint8Array> {
  const { t } = reader
  const deck = new PptxGenJS()
  Object.assign(deck, {
    layout: 'LAYOUT_WIDE',
    title: plain(cover.title),
    author: plain(cover.author),
    subject: '',
    company: '',
  })
  deck.theme = { headFontFace: 'Arial', bodyFontFace: 'Arial' }
  defineMasters(deck, cover, reader)
  const sections = [t('slides.main'), t('slides.appendix')]
  for (const title of sections.slice(0, slides.at(-1)?.inAppendix ? 2 : 1)) deck.addSection({ title })

  const size = [40, 32].find((each) => cut(cover.title, COVER_TITLE.w, each, 3, true) === plain(cover.title)) ?? 28
  const byline = cover.byline.filter(Boolean).map((text) => ({
    text: cut(text, COVER_BYLINE.w, 18),
    size: 18,
    color: COLOR.muted,
    before: 4,
  }))
  deck
    .addSlide({ masterName: 'Cover', sectionTitle: sections[0] })
    .addText(runsOf([{ text: cut(cover.title, COVER_TITLE.w, size, 4, true), size, bold: true }], COVER_TITLE.w), {
      placeholder: 'title',
    })
    .addText(runsOf(byline, COVER_BYLINE.w), { placeholder: 'byline' })

  const charts: NativeChart[] = []
  for (const { kicker, title, items, notes, inAppendix } of slides) {
    const slide = deck.addSlide({ masterName: 'Finding', sectionTitle: sections[Number(inAppendix)] })
    slide.addText(runsOf([title], TITLE.w), { placeholder: 'title' })
    slide.addText(runsOf([{ text: kicker, size: 12, bold: true, color: COLOR.accent }], KICKER.w), {
      placeholder: 'kicker',
    })
    for (const item of items) addItem(slide, item, charts)
    slide.addNotes(notes.map(plain).join('\n'))
  }
  return finished((await deck.write({ outputType: 'uint8array' })) as Uint8Array, charts)
}

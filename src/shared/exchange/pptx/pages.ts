import { max } from 'd3-array'
import type { TableData } from '../../analyses/blocks'
import type { ChartData } from '../../analyses/charts'
import { chartIn, heightNeeded, type Drawn } from './charts'
import { below, BODY, COLOR, SMALLEST, type Box, type Item, type Paragraph, type Reader } from './scene'
import type { Point, Topic } from './story'
import { tableIn } from './tables'
import { cut, fitting, heightOf, LEADING, plain, textBox, widthOf } from './text'

const GAP = 14
const SIDE = 236
const PANEL = 270
const FOOTNOTE = 2 * SMALLEST * LEADING + 4
/** A comment of more lines gets a slide of its own. */
const COMMENT = { size: 14, lines: 3, inset: 8 }
const MOST_PAGES = 3
const BAND = { kind: 'shape', outline: 'rect', fill: COLOR.tint, anchor: 'middle' } as const

const above = (box: Box, height: number): Box => ({ ...box, h: box.h - height })

function paragraphsOf(points: readonly Point[], size: number): Paragraph[] {
  const before = Math.round(size * 0.7)
  return points
    .filter(({ text }) => plain(text))
    .map(({ text, as }) => {
      if (as === 'heading') return { text, size, before: before * 1.5, bold: true, color: COLOR.accent }
      if (as === 'warning') return { text: `⚠ ${text}`, size: Math.min(size, 14), before, color: COLOR.warning }
      if (as === 'aside') return { text, size: Math.max(12, size - 4), before, color: COLOR.muted }
      return { text, size, before, mark: as }
    })
}

/** In the largest of `sizes` at which they all fit, or else the smallest. */
function sized(points: readonly Point[], box: Box, sizes: number[]): Paragraph[] {
  const all = sizes.map((size) => paragraphsOf(points, size))
  return all.find((each) => heightOf(each, box.w) <= box.h) ?? all.at(-1)!
}

/** Lays a topic out under its title, on one slide or several. */
export class Pages {
  readonly pages: Item[][] = [[]]
  /** Words for which there was no room. */
  readonly notes: string[] = []
  /** A long comment, or a table for the appendix. */
  readonly spilled: Topic[] = []
  private readonly topic: Topic
  private readonly reader: Reader
  private body = BODY

  constructor(topic: Topic, reader: Reader, draw: (box: Box) => Drawn | null) {
    this.topic = topic
    this.reader = reader
    const { comment, charts, drawing, table, gallery, lead } = topic
    if (comment) this.comment(comment)
    if (charts) this.charts(charts)
    else if (drawing) this.drawing(draw)
    else if (table) this.table(table)
    else if (gallery) this.gallery(gallery)
    else if (lead) this.lead(lead)
    else if (!this.steps()) this.words(this.body, 'top')
  }

  private add(...items: Item[]): void {
    this.pages.at(-1)!.push(...items)
  }

  private get isLast(): boolean {
    return this.pages.length >= (this.topic.mostPages ?? MOST_PAGES)
  }

  private footnote(text: string | undefined, { x, y, w, h }: Box): void {
    if (!text?.trim()) return
    const paragraphs = [{ text: cut(text, w, SMALLEST, 2), size: SMALLEST, color: COLOR.muted }]
    if (paragraphs[0].text !== plain(text)) this.notes.push(text)
    this.add({ kind: 'shape', box: { x, y: y + h - FOOTNOTE + 3, w, h: FOOTNOTE - 3 }, paragraphs, anchor: 'bottom' })
  }

  private comment(comment: string): void {
    const { size, lines, inset } = COMMENT
    const points = comment.split(/\n+/).map((text) => ({ text }))
    const paragraphs = points.map(({ text }) => ({ text, size }))
    const height = heightOf(paragraphs, BODY.w - 2 * inset)
    if (height > lines * size * LEADING + 1) {
      const { kicker, finding, rank, inAppendix } = this.topic
      const heading = [kicker, this.reader.t('slides.comment')].filter(Boolean).join(' · ')
      return void this.spilled.push({ kicker: heading, finding, points, notes: [], rank, inAppendix })
    }
    const box = below(BODY, BODY.h - height - 2 * inset)
    this.add({ ...BAND, box, paragraphs, inset: [inset, inset] })
    this.body = above(BODY, box.h + 8)
  }

  private lead({ name, figure, caption }: NonNullable<Topic['lead']>): void {
    const box = { ...above(below(this.body, 8), 12), w: this.topic.points.length > 0 ? PANEL : BODY.w }
    const room = box.w - 32
    const size = [48, 40, 32, 26, 20, 16].find((each) => widthOf(figure, each, true) <= room) ?? 12
    const paragraphs: Paragraph[] = [
      { text: cut(name, room, 20, 4, true), size: 20, bold: true },
      { text: figure, size, bold: true, color: COLOR.accent, before: 14 },
      { text: cut(caption, room, 16, 2), size: 16, color: COLOR.muted, before: 4 },
    ]
    this.add({ ...BAND, box, paragraphs, align: 'center', inset: [16, 16] })
    this.words({ ...box, x: box.x + PANEL + 32, w: BODY.w - PANEL - 32 }, 'middle')
  }

  /** A few numbered steps, each in a band of its own. False where the words are others, or do not fit. */
  private steps(): boolean {
    const { points } = this.topic
    const h = Math.min(72, (this.body.h - 8) / points.length - 10)
    const size = [20, 18, 16].find((each) =>
      points.every(({ text }) => heightOf([{ text, size: each }], BODY.w - 90) <= h - 12),
    )
    if (!size || points.some(({ as }) => typeof as !== 'number')) return false
    for (const [nth, { text, as }] of points.entries()) {
      const box = { ...BODY, y: BODY.y + 8 + nth * (h + 10), h }
      const number = { text: String(as), size, bold: true, color: COLOR.paper }
      this.add(
        { ...BAND, box: { ...box, w: 52 }, fill: COLOR.accent, paragraphs: [number], align: 'center' },
        { ...BAND, box: { ...box, x: box.x + 52, w: box.w - 52 }, paragraphs: [{ text, size }], inset: [16, 0] },
      )
    }
    return true
  }

  /** Words that are all there is run on to further slides. */
  private words(first: Box, anchor: 'top' | 'middle'): void {
    let rest = sized(this.topic.points, first, this.topic.inAppendix ? [16, 14] : [20, 18, 16, 14])
    for (let whole = first; rest.length > 0; whole = BODY) {
      const box = this.isLast && heightOf(rest, whole.w) > whole.h ? above(whole, FOOTNOTE) : whole
      const [shown, left] = fitting(rest, box)
      // A heading stays with what it heads.
      if (left.length > 0 && shown.length > 1 && shown.at(-1)!.bold) left.unshift(shown.pop()!)
      this.add({ kind: 'shape', box, paragraphs: shown, anchor: whole === first ? anchor : 'top' })
      rest = left
      if (rest.length > 0 && this.isLast) {
        this.notes.push(...rest.map(({ text }) => text))
        return this.footnote(this.reader.t('slides.moreInNotes'), whole)
      }
      if (rest.length > 0) this.pages.push([])
    }
  }

  /** Words beside an exhibit keep to `box`. Gives the height that they take. */
  private brief(box: Box, sizes: number[]): number {
    const all = sized(this.topic.points, box, sizes)
    if (all.length === 0) return 0
    const more = { text: this.reader.t('slides.moreInNotes'), size: SMALLEST, color: COLOR.muted, before: 4 }
    const isOver = heightOf(all, box.w) > box.h
    if (isOver) this.notes.push(...all.map(({ text }) => text))
    const paragraphs = isOver ? [...fitting(all, above(box, 18))[0], more] : all
    const h = heightOf(paragraphs, box.w)
    this.add(textBox({ ...box, h }, paragraphs))
    return h
  }

  private underWords(most: number): Box {
    const height = this.brief({ ...this.body, h: most }, [16, 14])
    return below(this.body, height && height + GAP)
  }

  private table(data: TableData): void {
    const { t } = this.reader
    const first = this.underWords(Math.max(110, this.body.h - tableIn(data, this.body).item.box.h - FOOTNOTE - GAP))
    const largest = tableIn(data, above(first, FOOTNOTE)).rowsShown < data.rows.length ? 12 : undefined
    for (let [start, box] = [0, first]; ; box = BODY) {
      const { item, rowsShown, columnsLeft } = tableIn(data, above(box, FOOTNOTE), largest, start)
      start += rowsShown
      const left = data.rows.length - start
      const footnote = [
        left > 0 && this.isLast && t('slides.moreRows', { count: left }),
        columnsLeft.length > 0 && t('slides.moreColumns', { names: columnsLeft }),
        left === 0 && this.topic.footnote,
      ]
      this.add(item)
      this.footnote(footnote.filter(Boolean).join(' '), box)
      if (left === 0 || this.isLast) return
      this.pages.push([])
    }
  }

  /** Down the slide, and two abreast where both are narrow. */
  private gallery(topics: readonly Topic[]): void {
    const half = (BODY.w - 2 * GAP) / 2
    const isNarrow = (topic?: Topic) => !!topic && tableIn(topic.table!, BODY, 12).whole <= half
    const roomIn = (box: Box) => above(box, this.isLast ? FOOTNOTE : 0)
    let room = roomIn(this.body)
    for (let start = 0; start < topics.length;) {
      const row = topics.slice(start, start + (isNarrow(topics[start]) && isNarrow(topics[start + 1]) ? 2 : 1))
      const placed = (box: Box) =>
        row.map((topic, nth) =>
          this.titled(topic, row.length > 1 ? { ...box, x: box.x + nth * (half + 2 * GAP), w: half } : box),
        )
      const heightIn = (box: Box) => max(placed(box), ({ height }) => height)!
      if (start > 0 && heightIn(BODY) > room.h) {
        if (this.isLast)
          return this.footnote(this.reader.t('slides.moreTables', { count: topics.length - start }), BODY)
        this.pages.push([])
        room = roomIn(BODY)
      }
      this.add(...placed(room).flatMap(({ items }) => items))
      room = below(room, heightIn(room) + GAP)
      start += row.length
    }
  }

  private titled({ finding, points, table, footnote = '' }: Topic, box: Box): { items: Item[]; height: number } {
    const { columnsLeft } = tableIn(table!, box, 12)
    const left = columnsLeft.length > 0 ? this.reader.t('slides.moreColumns', { names: columnsLeft }) : ''
    const about = cut([left, ...points.map(({ text }) => text), footnote].join(' '), box.w, SMALLEST, 2)
    const paragraphs: Paragraph[] = [
      { text: cut(finding, box.w, 14, 1, true), size: 14, bold: true, color: COLOR.accent },
      ...(about ? [{ text: about, size: SMALLEST, color: COLOR.muted, before: 2 }] : []),
    ]
    const h = heightOf(paragraphs, box.w)
    const { item } = tableIn(table!, { ...below(box, h), h: BODY.h - h }, 12)
    return { items: [textBox({ ...box, h }, paragraphs), item], height: h + item.box.h }
  }

  /** Puts the topic's table in `box` if that leaves `least` over it, and gives what is over it: at most `most`. */
  private overTable(box: Box, least: number, most = Infinity): Box {
    const { table, kicker, rank } = this.topic
    if (!table) return box
    const room = above(box, least + GAP)
    const { item, rowsShown, columnsLeft } = tableIn(table, room, most < Infinity ? 14 : 12)
    if (rowsShown === table.rows.length && columnsLeft.length === 0 && item.box.h <= room.h) {
      const h = Math.min(most, box.h - item.box.h - GAP)
      this.add({ ...item, box: { ...item.box, y: box.y + h + GAP } })
      return { ...box, h }
    }
    const heading = [this.reader.t('slides.appendix'), kicker].filter(Boolean).join(' · ')
    this.spilled.push({
      kicker: heading,
      finding: table.title,
      points: [],
      table,
      notes: [],
      rank,
      inAppendix: true,
      mostPages: 1,
    })
    return box
  }

  /** `draw` is called again, with less room, if there is a footnote. */
  private exhibit(box: Box, draw: (box: Box) => Drawn | null): Drawn | null {
    const first = draw(box)
    const footnoteOf = (drawn: Drawn | null) => `${drawn?.footnote ?? ''} ${this.topic.footnote ?? ''}`.trim()
    const drawn = first && footnoteOf(first) ? draw(above(box, FOOTNOTE)) : first
    if (!drawn) return null
    this.add(...drawn.items)
    this.footnote(footnoteOf(drawn), box)
    this.notes.push(...(drawn.notes ?? []))
    return drawn
  }

  private charts(charts: ChartData[]): void {
    const isBeside = charts.length === 1 && heightOf(paragraphsOf(this.topic.points, 14), BODY.w) > 45
    const most = max(charts, (chart) => (chart.kind === 'bars' && !isBeside ? 100 + 64 * chart.bars.length : Infinity))
    let box = this.overTable(isBeside ? this.body : this.underWords(80), max(charts, heightNeeded)!, most)
    if (isBeside) {
      this.brief({ ...box, x: box.x + box.w - SIDE, w: SIDE }, [16, 14, 12])
      box = { ...box, w: box.w - SIDE - 2 * GAP }
    }
    const w = (box.w - 2 * GAP * (charts.length - 1)) / charts.length
    for (const [nth, chart] of charts.entries()) {
      const own = { ...box, x: box.x + nth * (w + 2 * GAP), w }
      const { label } = (chart.kind === 'lines' ? chart.y : chart.x) ?? {}
      const isNamed = (charts.length > 1 || !label) && ![this.topic.finding, this.topic.kicker].includes(chart.title)
      const heading = { text: cut(chart.title, w, 14, 1, true), size: 14, bold: true, color: COLOR.muted }
      if (isNamed) this.add(textBox({ ...own, h: 18 }, [heading]))
      this.exhibit(below(own, isNamed ? 22 : 0), (room) => chartIn(chart, room, this.reader))
    }
  }

  private drawing(draw: (box: Box) => Drawn | null): void {
    const box = this.overTable(this.underWords(60), Infinity)
    const excuse = paragraphsOf([{ text: this.reader.t('slides.tooManyShapes') }], 16)
    const drawn = this.exhibit(box, draw)
    if (!drawn) this.add(textBox(box, excuse))
    const sequels = [...(drawn?.sequels ?? [])]
    for (const sequel of sequels) {
      if (this.isLast) return
      this.pages.push([])
      sequels.push(...(this.exhibit(BODY, sequel)?.sequels ?? []))
    }
  }
}

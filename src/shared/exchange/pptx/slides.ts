import { max } from 'd3-array'
import type { TableData } from '../../analyses/blocks'
import { chartIn, type Drawn } from './charts'
import {
  below,
  BODY,
  COLOR,
  KICKER,
  SMALLEST,
  TITLE,
  TITLE_SIZE,
  type Box,
  type Item,
  type Paragraph,
  type Reader,
  type Slide,
} from './scene'
import type { Point, Topic } from './story'
import { rowsFrom, tableIn } from './tables'
import { cut, fitting, heightOf, LEADING, plain, textBox, widthOf } from './text'

export type Draw = (drawing: NonNullable<Topic['drawing']>, box: Box) => Drawn | null

const GAP = 14
const SIDE = 236
const LEAST_CHART = 230
const MOST_PAGES = { body: 2, appendix: 3 }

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

/** What is too long for two lines is cut there, and said in full in the body. */
function titleOf(finding: string): { title: Paragraph; isCut: boolean } {
  const text = plain(finding).replace(/(?<!\.)[.。]$/, '')
  const fits = (size: number) => cut(text, TITLE.w, size, 2, true)
  const size = [TITLE_SIZE, 20].find((each) => fits(each) === text) ?? 20
  return { title: { text: fits(size), size, bold: true }, isCut: fits(size) !== text }
}

function footnoteOf(text: string | undefined, { x, y, w, h }: Box): Item[] {
  if (!text?.trim()) return []
  const paragraphs = [{ text: cut(text, w, SMALLEST, 2), size: SMALLEST, color: COLOR.muted }]
  return [{ kind: 'shape', box: { x, y: y + h - FOOTNOTE + 3, w, h: FOOTNOTE - 3 }, paragraphs, anchor: 'bottom' }]
}
const FOOTNOTE = 2 * SMALLEST * LEADING + 4
const overFootnote = (box: Box): Box => ({ ...box, h: box.h - FOOTNOTE })

function leadPanel({ name, figure, caption }: NonNullable<Topic['lead']>, box: Box): Item {
  const room = box.w - 40
  const size = [48, 40, 32, 26, 20].find((each) => widthOf(figure, each, true) <= room) ?? 16
  const paragraphs: Paragraph[] = [
    { text: cut(name, room, 20, 4, true), size: 20, bold: true },
    { text: figure, size, bold: true, color: COLOR.accent, before: 14 },
    { text: cut(caption, room, 16, 2), size: 16, color: COLOR.muted, before: 4 },
  ]
  return {
    kind: 'shape',
    outline: 'rect',
    box,
    fill: COLOR.tint,
    paragraphs,
    align: 'center',
    anchor: 'middle',
    inset: 20,
  }
}

/** Lays a topic out. What it has no room for comes back as further topics, or goes to the notes. */
class Pages {
  readonly pages: Item[][] = [[]]
  readonly notes: string[] = []
  readonly spilled: Topic[] = []
  private readonly topic: Topic
  private readonly reader: Reader

  constructor(topic: Topic, reader: Reader) {
    this.topic = topic
    this.reader = reader
  }

  private add(...items: Item[]): void {
    this.pages.at(-1)!.push(...items)
  }

  private get isLast(): boolean {
    return this.pages.length >= MOST_PAGES[this.topic.inAppendix ? 'appendix' : 'body']
  }

  /** Words that are all there is run on to further slides. */
  words(first: Box): void {
    let box = first
    let rest = sized(this.topic.points, box, this.topic.inAppendix ? [16, 14] : [20, 18, 16])
    while (rest.length > 0) {
      const [shown, left] = fitting(rest, heightOf(rest, box.w) > box.h && this.isLast ? overFootnote(box) : box)
      // A heading stays with what it heads.
      if (left.length > 0 && shown.length > 1 && shown.at(-1)!.bold) left.unshift(shown.pop()!)
      const anchor = box !== BODY ? 'middle' : 'top'
      this.add({
        kind: 'shape',
        box: left.length > 0 && this.isLast ? overFootnote(box) : box,
        paragraphs: shown,
        anchor,
      })
      if (left.length === 0) return
      if (this.isLast) {
        this.notes.push(...left.map(({ text }) => text))
        return this.add(...footnoteOf(this.reader.t('slides.moreInNotes'), box))
      }
      this.pages.push([])
      ;[rest, box] = [left, BODY]
    }
  }

  /** Words beside an exhibit keep to `box`. Gives the height that they take. */
  private brief(box: Box, sizes: number[]): number {
    const all = sized(this.topic.points, box, sizes)
    if (all.length === 0) return 0
    const isOver = heightOf(all, box.w) > box.h
    const more = { text: this.reader.t('slides.moreInNotes'), size: SMALLEST, color: COLOR.muted, before: 4 }
    const [shown, left] = fitting(all, { ...box, h: box.h - (isOver ? 18 : 0) })
    if (left.length > 0) this.notes.push(...all.map(({ text }) => text))
    const paragraphs = left.length > 0 ? [...shown, more] : shown
    const h = heightOf(paragraphs, box.w)
    this.add(textBox({ ...box, h }, paragraphs))
    return h
  }

  private underWords(most: number): Box {
    const height = this.brief({ ...BODY, h: most }, [16, 14])
    return below(BODY, height && height + GAP)
  }

  table(data: TableData): void {
    const { t } = this.reader
    let box = overFootnote(this.underWords(110))
    const whole = tableIn(data, box)
    const largest = whole.rowsShown < data.rows.length ? 12 : undefined
    for (let start = 0; ; box = overFootnote(BODY)) {
      const { item, rowsShown, columnsLeft } = tableIn(rowsFrom(data, start), box, largest)
      start += rowsShown
      const left = data.rows.length - start
      const footnote = [
        left > 0 && this.isLast && t('slides.moreRows', { count: left }),
        columnsLeft.length > 0 && t('slides.moreColumns', { names: columnsLeft }),
        left === 0 && this.topic.footnote,
      ]
      this.add(item, ...footnoteOf(footnote.filter(Boolean).join(' '), BODY))
      if (left === 0 || this.isLast) return
      this.pages.push([])
    }
  }

  /** Puts the topic's table at the foot of `box` if that leaves `least` for the rest, and gives the rest. */
  private overTable(box: Box, least: number): Box {
    const { table, kicker, rank } = this.topic
    if (!table) return box
    const { item, rowsShown, columnsLeft } = tableIn(table, { ...box, h: box.h - least - GAP }, 12)
    if (rowsShown === table.rows.length && columnsLeft.length === 0 && item.box.h <= box.h - least - GAP) {
      this.add({ ...item, box: { ...item.box, y: box.y + box.h - item.box.h } })
      return { ...box, h: box.h - item.box.h - GAP }
    }
    const heading = `${this.reader.t('slides.appendix')} · ${kicker}`
    this.spilled.push({ kicker: heading, finding: table.title, points: [], table, notes: [], rank, inAppendix: true })
    return box
  }

  /** `draw` is called again with less room if it has a footnote. */
  private exhibit(box: Box, draw: (box: Box) => Drawn | null): boolean {
    const first = draw(box)
    const drawn = first?.footnote?.trim() ? draw(overFootnote(box)) : first
    if (drawn) this.add(...drawn.items, ...footnoteOf(drawn.footnote, box))
    this.notes.push(...(drawn?.notes ?? []))
    return !!drawn
  }

  charts(charts: NonNullable<Topic['charts']>): void {
    const words = paragraphsOf(this.topic.points, 14)
    const isBeside = charts.length === 1 && heightOf(words, BODY.w) > 45
    const isTall = charts.length > 1 || ['tornado', 'map'].includes(charts[0].kind)
    const rows = max(charts, (chart) =>
      chart.kind === 'histograms'
        ? 50 + 72 * chart.rows.length
        : chart.kind === 'bars'
          ? 102 + 22 * chart.bars.length
          : 0,
    )!
    let box = this.overTable(isBeside ? BODY : this.underWords(80), isTall ? Infinity : Math.max(LEAST_CHART, rows))
    if (isBeside) {
      this.brief({ ...box, x: box.x + box.w - SIDE, w: SIDE }, [16, 14, 12])
      box = { ...box, w: box.w - SIDE - 2 * GAP }
    }
    const w = (box.w - 2 * GAP * (charts.length - 1)) / charts.length
    for (const [nth, chart] of charts.entries()) {
      const own = { ...box, x: box.x + nth * (w + 2 * GAP), w }
      const isNamed = charts.length > 1 || (chart.kind === 'bars' && !chart.x?.label && !this.topic.inAppendix)
      if (isNamed)
        this.add(
          textBox({ ...own, h: 18 }, [
            { text: cut(chart.title, w, 14, 1, true), size: 14, bold: true, color: COLOR.muted },
          ]),
        )
      this.exhibit(below(own, isNamed ? 24 : 0), (room) => chartIn(chart, room, this.reader))
    }
  }

  drawing(draw: (box: Box) => Drawn | null): void {
    const box = this.overTable(this.underWords(60), Infinity)
    if (!this.exhibit(box, draw))
      this.add(textBox(box, paragraphsOf([{ text: this.reader.t('slides.tooManyShapes') }], 16)))
  }
}

export function slidesOf(topics: readonly Topic[], draw: Draw, reader: Reader): Slide[] {
  const waiting = [...topics]
  const slides: Slide[] = []
  for (const [nth, given] of waiting.entries()) {
    const { title, isCut } = titleOf(given.finding)
    const topic = isCut ? { ...given, points: [{ text: given.finding }, ...given.points] } : given
    const { lead, charts, drawing, table, inAppendix = false } = topic
    const laid = new Pages(topic, reader)
    if (charts) laid.charts(charts)
    else if (drawing) laid.drawing((box) => draw(drawing, box))
    else if (table) laid.table(table)
    else if (!lead) laid.words(BODY)
    else {
      const panel = { ...below(BODY, 10), w: topic.points.length > 0 ? 280 : BODY.w, h: BODY.h - 30 }
      laid.pages[0].push(leadPanel(lead, panel))
      laid.words({ ...panel, x: panel.x + 316, w: BODY.w - 316 })
    }
    // The working comes first in the appendix, so that the sources stay last.
    const start = waiting.findIndex((each, at) => at > nth && each.inAppendix && topics.includes(each))
    waiting.splice(start < 0 ? waiting.length : start, 0, ...laid.spilled)
    for (const [page, items] of laid.pages.entries()) {
      const count = laid.pages.length > 1 ? ` (${page + 1}/${laid.pages.length})` : ''
      const kicker = cut(topic.kicker, KICKER.w - 50, 12, 1, true) + count
      slides.push({ kicker, title, items, notes: [...new Set([...topic.notes, ...laid.notes])], inAppendix })
    }
  }
  return slides
}

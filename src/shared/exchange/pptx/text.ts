import { sum } from 'd3-array'
import type { Align, Box, Item, Paragraph } from './scene'

export const LEADING = 1.2
export const INDENT = 30
/** Stands for a break within a paragraph. */
export const BREAK = '\u2028'

/** About Arial's widths, in ems. */
const WIDTHS: [RegExp, number][] = [
  [/[ijl'‘’|]/, 0.26],
  [/[ I.,:;!/\\[\]\u00a0]/, 0.28],
  [/[tfr()\-·]/, 0.36],
  [/[“”"*]/, 0.5],
  [/[cksvxyzJ]/, 0.5],
  [/[a-lnopqu\d$£€¥#?_–L]/, 0.56],
  [/[FTZ]/, 0.61],
  [/[+−=<>≤≥±×]/, 0.73],
  [/[ABEKPSVXY&]/, 0.67],
  [/[mM]/, 0.84],
  [/[W%@]/, 1],
  [/[\u0020-\u052f]/, 0.78],
]
const HAN = /[\u2e80-\ud7ff\uf900-\uffef]/

const CHANGE_OF_SCRIPT = new RegExp(`[ -~−¥€£](?=${HAN.source})|${HAN.source}(?=[ -~−¥€£])`, 'g')

/** An amount in 万 does not make a sentence Chinese. */
export const hasChinese = (text: string): boolean => HAN.test(text.replace(/(?<=[\d\p{Sc}])[万亿]/gu, ''))

/** One line, without what XML cannot hold. */
export const plain = (text: string): string =>
  text
    .toWellFormed()
    .replace(/[\p{Cc}\u2028\u2029 ]+/gu, ' ')
    .replace(/[\u2060\ufffd-\uffff]/g, '')
    .replace(/^ +| +$/g, '')

const measured = new Map<string, number | undefined>()

function latinEms(character: string): number | undefined {
  if (!measured.has(character)) measured.set(character, WIDTHS.find(([group]) => group.test(character))?.[1])
  return measured.get(character)
}

/**
 * What the widest of Arial's usual stand-ins takes, which is DejaVu Sans. Among Chinese, quotation marks are as wide as its
 * characters, and LibreOffice sets a Latin word apart.
 */
export function widthOf(text: string, size: number, bold = false, isChinese = hasChinese(text)): number {
  const emsOf = (character: string) => {
    if (isChinese && '“”‘’·'.includes(character)) return 1.15
    const ems = latinEms(character)
    return ems ? ems * (bold ? 1.3 : 1.15) : character.length > 1 ? 1.3 : 1.02
  }
  const gaps = text.match(CHANGE_OF_SCRIPT)?.length ?? 0
  return size * (sum(text, emsOf) + gaps * 0.27)
}

/** Each with its trailing space, and with the marks that may not begin a line. An amount and its unit are one. */
const WORDS =
  /[“（]*(?:[^\s\u2e80-\ud7ff\uf900-\uffef]{0,30}\d(?:[km万亿]? [A-Z]{3}\b[.,;]?|[万亿]?\p{sc=Han}?元|[万亿])|[\u2e80-\ud7ff\uf900-\uffef]|[^\s\u2e80-\ud7ff\uf900-\uffef]+)[，。、；：！？”）]*\s*|\s+/gu

export function linesOf(text: string, width: number, size: number, bold = false): string[] {
  const isChinese = hasChinese(text)
  const measure = (part: string) => widthOf(part, size, bold, isChinese)
  const lines = ['']
  for (const word of text.match(WORDS) ?? []) {
    const isTooLong = measure(word.trimEnd()) > width
    for (const [nth, part] of (isTooLong ? Array.from(word) : [word]).entries()) {
      const line = lines.at(-1)!
      if (line && (measure(line + part.trimEnd()) > width || (isTooLong && nth === 0))) lines.push('')
      lines[lines.length - 1] += part
    }
  }
  return lines
}

/** As much as `most` lines hold. It never ends inside a figure, which would then read as another. */
export function cut(whole: string, width: number, size: number, most = 1, bold = false): string {
  const text = plain(whole)
  const lines = linesOf(text.slice(0, 4000), width, size, bold)
  if (lines.length <= most) return text
  const kept = Array.from(lines.slice(0, most + 1).join(''))
  let [fits, fails] = [0, kept.length]
  const upTo = (count: number) => {
    const start = kept.slice(0, count).join('')
    return `${(/[\d.,%km万亿]/.test(kept[count] ?? '') ? start.replace(/[−\p{Sc}]*[\d.,]*$/u, '') : start).trimEnd()}…`
  }
  while (fails - fits > 1) {
    const middle = (fits + fails) >> 1
    if (linesOf(upTo(middle), width, size, bold).length <= most) fits = middle
    else fails = middle
  }
  return upTo(fits)
}

/**
 * A line may break before an amount's unit, or after its sign, and a loss then reads as a gain. Some fonts draw Unicode's
 * word joiner as a box, so the lines up to such an amount end where they are sure to fit.
 */
export function withSignsKept({ text, size, bold }: Paragraph, width: number): string {
  const lines = linesOf(plain(text), width, size, bold)
  const last = lines.findLastIndex((line) => /[−+][A-Z]{0,3}\p{Sc}|\d[万亿元]|\d[km]? [A-Z]{3}\b/u.test(line))
  return lines.map((line, nth) => (nth > 0 && nth <= last ? BREAK : '') + line).join('')
}

export const roomFor = ({ mark }: Paragraph, width: number): number => width - (mark ? INDENT : 0)

export const heightOf = (paragraphs: readonly Paragraph[], width: number): number =>
  sum(
    paragraphs,
    (each, nth) =>
      (nth > 0 ? (each.before ?? 0) : 0) +
      linesOf(plain(each.text), roomFor(each, width), each.size, each.bold).length * each.size * LEADING,
  )

/** Those that fit, and the rest. A paragraph is split only where half of the room would stay empty. */
export function fitting(paragraphs: readonly Paragraph[], { w, h }: Box): [Paragraph[], Paragraph[]] {
  let count = 0
  while (count < paragraphs.length && heightOf(paragraphs.slice(0, count + 1), w) <= h) count++
  const [whole, [first, ...rest]] = [paragraphs.slice(0, count), paragraphs.slice(count)]
  const left = h - heightOf(whole, w) - (count > 0 ? (first?.before ?? 0) : 0)
  if (!first || left < h / 2) return [whole, paragraphs.slice(count)]
  const lines = linesOf(plain(first.text), roomFor(first, w), first.size, first.bold)
  const most = Math.max(1, Math.floor(left / (first.size * LEADING)))
  return [
    [...whole, { ...first, text: lines.slice(0, most).join('') }],
    [{ ...first, mark: undefined, text: lines.slice(most).join('') }, ...rest],
  ]
}

export const textBox = (box: Box, paragraphs: Paragraph[], align?: Align): Item => ({
  kind: 'shape',
  box,
  paragraphs,
  align,
})

/** One line, whose top is at `y` and whose `align` side is at `x`. */
export function label(x: number, y: number, paragraph: Paragraph, align: Align = 'left'): Item[] {
  const w = widthOf(paragraph.text, paragraph.size, paragraph.bold) + 2
  const box = { x: x - w * { left: 0, center: 0.5, right: 1 }[align], y, w, h: paragraph.size * LEADING }
  return paragraph.text ? [textBox(box, [paragraph], align)] : []
}

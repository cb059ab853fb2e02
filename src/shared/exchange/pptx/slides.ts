import type { Drawn } from './charts'
import { Pages } from './pages'
import { KICKER, TITLE, TITLE_SIZE, type Box, type Paragraph, type Reader, type Slide } from './scene'
import type { Topic } from './story'
import { cut, plain } from './text'

export type Draw = (drawing: NonNullable<Topic['drawing']>, box: Box) => Drawn | null

const SIZES = [TITLE_SIZE, 22, 20, 18]
/** In ems. */
const NAME_WIDTHS = [30, 18, 12]

/** What is too long for two lines ends at a colon, or else is cut. `rest` is for the body. */
function titleOf(finding: string): { title: Paragraph; rest?: string; hasShortNames?: boolean } {
  const whole = plain(finding)
  const text = whole.replace(/(?<!\.)[.。]$/, '')
  const within = (own: string, size: number) => cut(own, TITLE.w, size, 2, true)
  const sizeOf = (own: string) =>
    // One line a little smaller reads better than a second line of one word.
    SIZES.slice(0, 2).find((size) => cut(own, TITLE.w, size, 1, true) === own) ??
    SIZES.find((size) => within(own, size) === own)
  const [, lead, rest] = /^((?:“[^”]*”|[^“]){20,}?)(?:: |; |：|；)(.{20,})$/u.exec(whole) ?? []
  if (within(text, TITLE_SIZE) !== text && lead && sizeOf(lead))
    return { title: { text: lead, size: sizeOf(lead)!, bold: true }, rest: rest[0].toUpperCase() + rest.slice(1) }
  // Names give way before figures do.
  const shortened = NAME_WIDTHS.map((width) => text.replace(/(?<=“)[^”]+(?=”)/g, (name) => cut(name, width, 1)))
  const fitted = [text, ...shortened].find(sizeOf) ?? within(shortened[1], SIZES.at(-1)!)
  return {
    title: { text: fitted, size: sizeOf(fitted) ?? SIZES.at(-1)!, bold: true },
    rest: fitted === text ? undefined : whole,
    hasShortNames: fitted !== text && !fitted.endsWith('…'),
  }
}

export function slidesOf(topics: readonly Topic[], draw: Draw, reader: Reader): Slide[] {
  const working: Slide[] = []
  function laidOut(topic: Topic): Slide[] {
    const { title, rest, hasShortNames } = titleOf(topic.finding)
    const { drawing, inAppendix = false } = topic
    // Beside a picture, the whole of a shortened title would crowd out what is new.
    const isAside = hasShortNames && !!(topic.charts ?? drawing ?? topic.table)
    const points = rest && !isAside ? [{ text: rest }, ...topic.points] : topic.points
    const { pages, notes, spilled } = new Pages({ ...topic, points }, reader, (box) => draw(drawing!, box))
    const own = pages.map((items, page) => ({
      kicker:
        cut(topic.kicker, KICKER.w - 50, 12, 1, true) + (pages.length > 1 ? ` (${page + 1}/${pages.length})` : ''),
      title,
      items,
      notes: [...new Set([...(isAside ? [rest!] : []), ...topic.notes, ...notes])],
      inAppendix,
    }))
    const further = spilled.flatMap(laidOut)
    working.push(...further.filter((slide) => slide.inAppendix !== inAppendix))
    return [...own, ...further.filter((slide) => slide.inAppendix === inAppendix)]
  }
  const slides = topics.flatMap(laidOut)
  // The findings' tables open the appendix, so that the sources stay last.
  return slides.toSpliced(slides.findLastIndex(({ inAppendix }) => !inAppendix) + 1, 0, ...working)
}

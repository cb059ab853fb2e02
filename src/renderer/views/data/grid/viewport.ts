import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from 'react'
import { useSize } from '../../../ui/size'
import type { Sheet } from './sheet'

export const SIZES = { line: 28, header: 104, gutter: 76 }

/** Well under the tallest element that a browser lays out. Beyond it, the scroll bar stands for the lines in proportion. */
const TALLEST = 8_000_000

function revealColumn(scroller: HTMLElement | null, start: number, end: number): void {
  const least = end + SIZES.gutter - (scroller?.clientWidth ?? 0)
  scroller?.scrollTo({ left: Math.min(start, Math.max(scroller.scrollLeft, least)) })
}

/** Which lines and columns are in view. As in a spreadsheet, it scrolls by whole lines. */
export function useViewport(scroller: RefObject<HTMLElement | null>, sheet: Sheet) {
  const { lines, dataset, query, corner: focus } = sheet
  const columns = dataset.columns.length
  const { edges } = sheet.widths
  const { width, height } = useSize(scroller)
  const [wantedTop, setTop] = useState(0)
  const [scrollLeft, setScrollLeft] = useState(0)
  const placed = useRef({ line: 0, pixels: 0 })

  const page = Math.max(1, Math.floor((height - SIZES.header) / SIZES.line))
  const lastTop = Math.max(0, lines - page)
  const travel = Math.min(lastTop * SIZES.line, TALLEST)
  const top = Math.round(Math.min(wantedTop, lastTop))

  const revealLine = () => setTop(Math.min(focus.line, Math.max(top, focus.line - page + 1)))
  const [followed, setFollowed] = useState({ line: focus.line, query, page })
  const hasMoved = followed.line !== focus.line || followed.query !== query
  if (hasMoved || followed.page !== page) {
    setFollowed({ line: focus.line, query, page })
    // A button or a notice that takes room must not push the selected line out of sight.
    if (hasMoved || (focus.line >= top && focus.line < top + followed.page)) revealLine()
  }

  // The scroll bar follows the top line, unless it is what moved it.
  useLayoutEffect(() => {
    if (!scroller.current || placed.current.line === wantedTop) return
    scroller.current.scrollTo({ top: (wantedTop / Math.max(1, lastTop)) * travel })
    placed.current = { line: wantedTop, pixels: scroller.current.scrollTop }
  }, [scroller, wantedTop, lastTop, travel])

  // Not when the edges move: resizing a far column must not scroll back to the selected one.
  const onColumn = useEffectEvent((column: number) => revealColumn(scroller.current, edges[column], edges[column + 1]))
  useLayoutEffect(() => onColumn(focus.column), [focus.column])

  // On a scroll bar that is in proportion, the wheel would leap over lines.
  const onWheel = useEffectEvent((event: WheelEvent) => {
    if (travel < TALLEST || event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) return
    event.preventDefault()
    setTop((line) => Math.max(0, Math.min(line, lastTop) + event.deltaY / SIZES.line))
  })
  useEffect(() => {
    const listening = new AbortController()
    scroller.current?.addEventListener('wheel', (event) => onWheel(event), { passive: false, signal: listening.signal })
    return () => listening.abort()
  }, [scroller])

  return {
    height,
    page,
    top,
    bottom: Math.min(lines, top + page + 1),
    edges,
    left: Math.max(
      0,
      edges.findLastIndex((edge) => edge <= scrollLeft),
    ),
    right: Math.min(columns, edges.findLastIndex((edge) => edge < scrollLeft + width) + 1),
    extent: { width: SIZES.gutter + edges[columns], height: height + travel },
    reveal: () => {
      revealLine()
      revealColumn(scroller.current, edges[focus.column], edges[focus.column + 1])
    },
    onScroll: () => {
      if (!scroller.current) return
      const { scrollTop } = scroller.current
      setScrollLeft(scroller.current.scrollLeft)
      if (scrollTop === placed.current.pixels) return
      placed.current = { line: (scrollTop / Math.max(1, travel)) * lastTop, pixels: scrollTop }
      setTop(placed.current.line)
    },
  }
}

import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from 'react'
import { useSize } from '../../ui/size'
import type { Sheet } from './sheet'

export const SIZES = { line: 28, column: 148, header: 104, gutter: 76 }

/** Well under the tallest element that a browser lays out. Beyond it, the scroll bar stands for the lines in proportion. */
const TALLEST = 8_000_000

function revealColumn(scroller: HTMLElement | null, column: number): void {
  const start = column * SIZES.column
  const least = start + SIZES.column + SIZES.gutter - (scroller?.clientWidth ?? 0)
  scroller?.scrollTo({ left: Math.min(start, Math.max(scroller.scrollLeft, least)) })
}

/** Which lines and columns are in view. As in a spreadsheet, it scrolls by whole lines. */
export function useViewport(scroller: RefObject<HTMLElement | null>, { lines, dataset, query, corner: focus }: Sheet) {
  const columns = dataset.columns.length
  const { width, height } = useSize(scroller)
  const [wantedTop, setTop] = useState(0)
  const [scrollLeft, setScrollLeft] = useState(0)
  const placed = useRef({ line: 0, pixels: 0 })

  const page = Math.max(1, Math.floor((height - SIZES.header) / SIZES.line))
  const lastTop = Math.max(0, lines - page)
  const travel = Math.min(lastTop * SIZES.line, TALLEST)
  const top = Math.round(Math.min(wantedTop, lastTop))

  const revealLine = () => setTop(Math.min(focus.line, Math.max(top, focus.line - page + 1)))
  const [followed, setFollowed] = useState({ line: focus.line, query })
  if (followed.line !== focus.line || followed.query !== query) {
    setFollowed({ line: focus.line, query })
    revealLine()
  }

  // The scroll bar follows the top line, unless it is what moved it.
  useLayoutEffect(() => {
    if (!scroller.current || placed.current.line === wantedTop) return
    scroller.current.scrollTo({ top: (wantedTop / Math.max(1, lastTop)) * travel })
    placed.current = { line: wantedTop, pixels: scroller.current.scrollTop }
  }, [scroller, wantedTop, lastTop, travel])

  useLayoutEffect(() => revealColumn(scroller.current, focus.column), [scroller, focus.column])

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
    left: Math.floor(scrollLeft / SIZES.column),
    right: Math.min(columns, Math.ceil((scrollLeft + width) / SIZES.column)),
    extent: { width: SIZES.gutter + columns * SIZES.column, height: height + travel },
    reveal: () => {
      revealLine()
      revealColumn(scroller.current, focus.column)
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

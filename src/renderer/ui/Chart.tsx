import { plot, type PlotOptions } from '@observablehq/plot'
import { useLayoutEffect, useRef, type ReactNode } from 'react'
import { Figure } from './Figure'
import { seriesColor, seriesDash } from './series'
import { useSize } from './size'

interface Props {
  /** What the picture shows, for a screen reader. */
  label: string
  /** Observable Plot's options, less the width. Leave out Plot's own legend and title, so that it is one SVG. */
  options: PlotOptions
  /** Names the series, in the order of `seriesColor` and `seriesDash`. */
  legend?: readonly string[]
  /** Some marks are buttons, which a screen reader must be able to reach. */
  interactive?: boolean
  /** Whatever else belongs in a saved picture. */
  children?: ReactNode
}

export function Legend({ names }: { names: readonly string[] }) {
  return (
    <figcaption className="legend">
      {names.map((name, index) => (
        <span key={index} className="row">
          <svg width="22" height="8" aria-hidden>
            <path d="M0 4H22" stroke={seriesColor(index)} strokeWidth="3" strokeDasharray={seriesDash(index)} />
          </svg>
          {name}
        </span>
      ))}
    </figcaption>
  )
}

const LABEL_GAP = 6

/** Keeps every second label along a scale of numbers, or every third and so on, until they stand apart. */
function thinLabels(picture: Element): void {
  const labels = [...picture.querySelectorAll('[aria-label="x-axis tick label"] text')]
  const boxes = labels.map((label) => label.getBoundingClientRect())
  const zero = Math.max(
    0,
    labels.findIndex(({ textContent }) => /^\D*0\D*$/.test(textContent)),
  )
  const touch = (box: DOMRect, next?: DOMRect) =>
    next && box.width > 0 && next.width > 0 && box.right + LABEL_GAP > next.left
  let stride = 1
  while (boxes.some((box, nth) => touch(box, boxes[nth + stride]))) stride++
  for (const [nth, label] of labels.entries()) if ((nth - zero) % stride !== 0) label.remove()
}

export function Chart({ label, options, legend, interactive, children }: Props) {
  const frame = useRef<HTMLDivElement>(null)
  const { width } = useSize(frame)

  useLayoutEffect(() => {
    if (width === 0) return
    const picture = plot({ height: 220, width, style: { fontFamily: 'inherit', fontSize: '11.5px' }, ...options })
    // Plot labels its groups by their kind of mark, in English, which tells a listener nothing.
    for (const group of picture.querySelectorAll('[aria-label]:not([role], :has([role]))'))
      group.setAttribute('aria-hidden', 'true')
    frame.current?.append(picture)
    if (picture.scale('x')?.type === 'linear') thinLabels(picture)
    return () => picture.remove()
  }, [options, width])

  return (
    <Figure name={label} className="chart">
      {legend && <Legend names={legend} />}
      <div ref={frame} role={interactive ? 'group' : 'img'} aria-label={label} />
      {children}
    </Figure>
  )
}

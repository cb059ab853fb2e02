import type { Id } from '@shared/id'
import { curveBasis, line } from 'd3'
import { t } from '../../state/language'
import type { Box, Point } from '@shared/diagram/layout'
import type { DiagramPicture, Face } from './picture'
import './drawing.css'

const curve = line<Point>(
  ({ x }) => x,
  ({ y }) => y,
).curve(curveBasis)

export function ArrowDrawing({ points, isKnown }: { points: Point[]; isKnown?: boolean }) {
  const [before, tip] = points.slice(-2)
  const degrees = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI
  return (
    <g className={isKnown ? 'arrow known' : 'arrow'}>
      <path className="shaft" d={curve(points) ?? ''} />
      <path className="head" d="M0 0L-9 4V-4Z" transform={`translate(${tip.x} ${tip.y}) rotate(${degrees})`} />
    </g>
  )
}

function Outline({ type, width, height }: Box) {
  const [x, y] = [width / 2, height / 2]
  if (type === 'chance') return <ellipse className="outline" rx={x} ry={y} />
  if (type === 'value') return <path className="outline" d={`M${-x} 0L0 ${-y}L${x} 0L0 ${y}Z`} />
  return <rect className="outline" x={-x} y={-y} width={width} height={height} rx={2} />
}

interface Props {
  picture: DiagramPicture
  /** Given only in the editor, where the shapes are a list to choose from. */
  selected?: Id | null
}

/** Draws within `picture.bounds`. What it marks with `data-` attributes, the canvas acts on. */
export function DiagramDrawing({ picture: { faces, boxes, arrows }, selected }: Props) {
  const names = new Map(faces.map(({ id, name }) => [id, name]))
  function spoken({ id, type, name, caption, isWrong }: Face) {
    const sources = arrows.flatMap(({ from, to }) => (to === id && names.get(from)) || [])
    const after = sources.length > 0 && t('shapes.after', { names: sources })
    return [name, t(`shapes.${type}`), after, caption, isWrong && t('shapes.hasProblem')].filter(Boolean).join(', ')
  }
  return (
    <g className="diagram-drawing">
      {arrows.map(({ from, to, points }) => (
        <ArrowDrawing key={from + to} points={points} isKnown={boxes.get(to)?.type === 'decision'} />
      ))}
      {faces.map((face) => {
        const { id, type, title, caption, isWrong } = face
        const box = boxes.get(id)!
        const option = { id: `shape-${id}`, role: 'option', 'aria-selected': id === selected, 'data-node': id }
        return (
          <g
            key={id}
            className={`shape ${type} ${isWrong ? 'wrong' : ''}`}
            transform={`translate(${box.x} ${box.y})`}
            {...(selected !== undefined && { ...option, 'aria-label': spoken(face) })}
          >
            <Outline {...box} />
            <text className="name" y={caption ? -3 : 4.5}>
              {title}
            </text>
            {caption && (
              <text className="caption" y={12}>
                {caption}
              </text>
            )}
            {isWrong && (
              <g className="alarm" transform={`translate(0 ${-box.height / 2})`}>
                <circle r={7} />
                <path d="M0 -3.5V0.5M0 3.4V3.5" />
              </g>
            )}
            {selected !== undefined && type !== 'value' && (
              <circle className="port" data-port cx={box.width / 2} r={6}>
                <title>{t('shapes.dragHint')}</title>
              </circle>
            )}
          </g>
        )
      })}
    </g>
  )
}

import { diagramResults } from '@shared/project/diagram'
import type { LinkedProject } from '@shared/project/link'
import { solveTree } from '@shared/project/solve'
import type { Id } from '@shared/id'
import { t } from '../../state/language'
import { ArrowDrawing, DiagramDrawing } from '../diagram/DiagramDrawing'
import { pictureOf, type DiagramPicture } from '../diagram/picture'
import { GLYPHS } from '../tree/NodeDrawing'
import { NamesInFull, Printed, Sign } from './PrintedTree'
import type { Room } from './page'

const SHAPES = { decision: GLYPHS.decision, chance: GLYPHS.chance, value: 'M-11,0L0,-9L11,0L0,9Z' }
const SHAFT = [-13, 13].map((x) => ({ x, y: 0 }))

export const printedPicture = (project: LinkedProject, id: Id): DiagramPicture =>
  pictureOf(solveTree(project, id), project.variables.values(), diagramResults(project, id))

/** A diagram with its key, shrunk to `room` where it is larger. */
export function PrintedDiagram({ picture, room }: { picture: DiagramPicture; room?: Room }) {
  const { left, top, right, bottom } = picture.bounds
  const scale = room && Math.min(1, room.width / (right - left), room.height / (bottom - top))
  return (
    <div className="tree-part keep stack">
      <Printed bounds={picture.bounds} scale={scale} label={t('shapes.diagram')}>
        <DiagramDrawing picture={picture} />
      </Printed>
      <div className="legend">
        {(['decision', 'chance', 'value'] as const).map((type) => (
          <Sign key={type} name={t(`shapes.${type}`)}>
            <path className="glyph" d={SHAPES[type]} />
          </Sign>
        ))}
        {[false, true].map((isKnown) => (
          <Sign key={String(isKnown)} name={t(isKnown ? 'shapes.keyKnown' : 'shapes.keyAffects')}>
            <g className="diagram-drawing">
              <ArrowDrawing points={SHAFT} isKnown={isKnown} />
            </g>
          </Sign>
        ))}
      </div>
      <NamesInFull names={picture.faces.filter(({ name, title }) => name !== title).map(({ name }) => name)} />
    </div>
  )
}

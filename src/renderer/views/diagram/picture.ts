import type { DiagramNode } from '@shared/diagram/model'
import type { Id } from '@shared/id'
import type { DiagramResults } from '@shared/project/diagram'
import { shapesOf } from '@shared/report/tree/diagram-shapes'
import type { Solution } from '@shared/tree/solution'
import type { Variable } from '@shared/tree/model'
import { isWaiting } from '@shared/tree/supplied'
import { t } from '../../state/language'
import { fitted, widthOf } from '../../ui/text-width'
import { placeShapes, type DiagramLayout } from '@shared/diagram/layout'

const TEXT_ROOM = 170
/** A condition that is cut short says nothing, so its shape grows to hold it. */
const CAPTION_ROOM = 480

export interface Face extends Pick<DiagramNode, 'id' | 'type' | 'name'> {
  /** The name, cut to fit. */
  title: string
  /** A decision's best choice, or what a shape occurs only after. */
  caption: string
  isWrong: boolean
}

export interface DiagramPicture extends DiagramLayout {
  faces: Face[]
}

export const nameOf = ({ name }: { name: string }): string => name.trim() || t('app.unnamed')

export const problemsOn = ({ problems }: Solution, id: Id) =>
  problems.filter(({ place }) => 'shape' in place && place.shape === id)

/** All that `DiagramDrawing` needs. With `results`, each decision shows its best choice. */
export function pictureOf(solution: Solution, variables: Iterable<Variable>, results?: DiagramResults): DiagramPicture {
  const { tree, problems } = solution
  const { shapes, arrows } = shapesOf(tree, variables, t, results)
  const isWrong = (id: Id) =>
    id === tree.id
      ? problems.some(({ place }) => 'tree' in place && place.field === 'endPayoff')
      : problemsOn(solution, id).some(({ severity, cause }) => severity === 'error' && !isWaiting(cause))
  const faces = shapes.map((shape) => ({
    ...shape,
    isWrong: isWrong(shape.id),
    title: fitted(shape.name, TEXT_ROOM),
    caption: fitted(shape.caption, CAPTION_ROOM),
  }))

  const sized = faces.map((face) => ({
    ...face,
    textWidth: Math.max(widthOf(face.title), widthOf(face.caption) * 0.85),
  }))
  return { ...placeShapes(sized, arrows), faces }
}

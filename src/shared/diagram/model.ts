import type { z } from 'zod'
import { newId } from '../id'
import type { Tree } from '../tree/model'
import type { diagramNodeSchema } from '../tree/schema'

export type DiagramNode = z.infer<typeof diagramNodeSchema>
export type DiagramBranch = DiagramNode['branches'][number]
export type Row = DiagramNode['table'][number]

export const newDiagramNode = (fields: Partial<DiagramNode> & Pick<DiagramNode, 'type'>): DiagramNode => ({
  id: newId(),
  name: '',
  note: '',
  position: null,
  branches: [],
  table: [],
  knows: [],
  only: {},
  from: null,
  ...fields,
})

export const newDiagramBranch = (fields: Partial<DiagramBranch> = {}): DiagramBranch => ({
  id: newId(),
  name: '',
  note: '',
  p: '',
  payoff: '',
  cashflows: [],
  measures: [],
  sets: [],
  ...fields,
})

/** The values that the branches of any diagram set. */
export const setInDiagrams = (trees: Iterable<Tree>): DiagramBranch['sets'] =>
  [...trees].flatMap(({ diagram = [] }) => diagram.flatMap(({ branches }) => branches.flatMap(({ sets }) => sets)))

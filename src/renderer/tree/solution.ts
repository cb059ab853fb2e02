import { solveTree } from '@shared/project/solve'
import type { Tree } from '@shared/tree/model'
import type { Solution } from '@shared/tree/solution'
import { useProject } from '../app/project'

export const useSolution = (tree: Tree): Solution => solveTree(useProject(), tree.id)

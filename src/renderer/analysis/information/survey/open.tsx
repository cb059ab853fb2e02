import type { Id } from '@shared/id'
import type { Tree } from '@shared/tree/model'

export function openAddTest(_tree: Tree, _stateNode?: Id): void {}

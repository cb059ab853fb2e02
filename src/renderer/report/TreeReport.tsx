import type { Tree } from '@shared/tree/model'
import { Report } from './Report'

export function TreeReport({ tree }: { tree: Tree }) {
  return <Report title={tree.name} subtitle="" sections={[]} />
}

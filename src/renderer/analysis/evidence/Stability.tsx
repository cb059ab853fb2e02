import type { Solution } from '@shared/tree/solution'
import { View } from '../../ui/View'

export function Stability({ solution }: { solution: Solution }) {
  return <View>{solution.tree.name}</View>
}

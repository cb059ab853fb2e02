import type { Solution } from '@shared/tree/solution'
import { View } from '../../ui/View'

export function FindOut({ solution }: { solution: Solution }) {
  return <View>{solution.tree.name}</View>
}

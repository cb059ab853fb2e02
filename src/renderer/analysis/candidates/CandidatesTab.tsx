import type { Solution } from '@shared/tree/solution'
import { View } from '../../ui/View'

export function CandidatesTab({ solution }: { solution: Solution }) {
  return <View>{solution.tree.name}</View>
}

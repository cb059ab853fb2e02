import type { Dataset } from '@shared/table/model'
import { View } from '../ui/View'

export function DataView({ dataset }: { dataset: Dataset }) {
  return <View>{dataset.name}</View>
}

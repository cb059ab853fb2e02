import type { Classifier } from '@shared/bayes/model'
import { View } from '../ui/View'

export function ClassifierView({ classifier }: { classifier: Classifier }) {
  return <View>{classifier.name}</View>
}

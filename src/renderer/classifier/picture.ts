import type { Classifier } from '@shared/bayes/model'

/** What the picture of a feature is given. */
export interface PictureProps<Feature> {
  feature: Feature
  classifier: Classifier
  classes: readonly string[]
  /** The classes to show. */
  labels: readonly number[]
}

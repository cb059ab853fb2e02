import type { z } from 'zod'
import { newId } from '../id'
import type { classifierSchema } from './schema'

export type Classifier = z.infer<typeof classifierSchema>
export type FeatureKind = Classifier['features'][number]['kind']

export const newClassifier = (fields: Partial<Classifier>): Classifier => ({
  id: newId(),
  name: '',
  position: 0,
  note: '',
  dataset: null,
  target: '',
  alpha: 1,
  features: [],
  joint: [],
  dictionary: [],
  classes: [],
  priors: [],
  likelihoods: [],
  loss: [],
  calibrated: false,
  case: [],
  ...fields,
})

import type { Feature } from '../fitted'
import type { FeatureKind } from '../model'
import { binned } from './binned'
import { categorical } from './categorical'
import { gaussian } from './gaussian'
import type { Input, Kind } from './kind'
import { text } from './text'

const KINDS = {
  categorical,
  gaussian,
  binned,
  text,
} satisfies Record<Feature['kind'], unknown>

export const isLearnable = (kind: FeatureKind): kind is FeatureKind & Feature['kind'] => kind in KINDS

export const kindOf = (kind: Feature['kind']): Kind<Feature> => KINDS[kind]

/** The columns that some features read. */
export const inputsOf = (features: readonly Feature[]): Input[] =>
  features.flatMap((feature) => kindOf(feature.kind).inputs(feature))

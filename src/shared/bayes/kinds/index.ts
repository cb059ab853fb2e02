import type { Feature } from '../fitted'
import { binned } from './binned'
import { categorical } from './categorical'
import { gaussian } from './gaussian'
import { joint } from './joint'
import { kernel } from './kernel'
import type { Input, Kind } from './kind'
import { text } from './text'

const KINDS = {
  categorical,
  gaussian,
  kernel,
  binned,
  joint,
  text,
} satisfies Record<Feature['kind'], unknown>

export const kindOf = (kind: Feature['kind']): Kind<Feature> => KINDS[kind]

/** The columns that some features read. */
export const inputsOf = (features: readonly Feature[]): Input[] =>
  features.flatMap((feature) => kindOf(feature.kind).inputs(feature))

import type { Feature } from '../fitted'
import type { FeatureKind } from '../model'
import { categorical } from './categorical'
import { gaussian } from './gaussian'
import type { Kind } from './kind'

const KINDS = { categorical, gaussian } satisfies Record<Feature['kind'], unknown>

export const isLearnable = (kind: FeatureKind): kind is Feature['kind'] => kind in KINDS

export const kindOf = (kind: Feature['kind']): Kind<Feature> => KINDS[kind]

import { bayesError } from '@shared/bayes/error-rate'
import { rankFeatures } from '@shared/bayes/explain'
import type { FittedModel } from '@shared/bayes/fitted'
import { drive, type Report } from './drive'

export const errorRate = (model: FittedModel, report: Report) => drive(bayesError(model), report)

export const featureRanking = (model: FittedModel, report: Report) => drive(rankFeatures(model), report)

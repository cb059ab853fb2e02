import type { Message } from '../../message'
import type { Cases, Warn } from '../cases'

/** The rows to learn from. A row may be listed more than once, as in a bootstrap. */
export interface Sample {
  rows: Uint32Array
  /** The class of every row of the table. */
  labels: Int32Array
  classes: readonly string[]
  alpha: number
}

/** Running totals of log probabilities, for a run of cases that starts at `first`. */
export interface LogSums {
  first: number
  /** At `case × classes + class`. */
  byClass: Float64Array
  /** For each case, a term that all classes have. Kept apart, it cannot round away their differences. */
  shared: Float64Array
}

/** A feature, or the reason why the sample makes none. */
export type Learner<Feature> = (sample: Sample, warn: Warn) => Feature | Message

/** Adds one feature's log-likelihoods, and nothing for a case that has no usable value. */
export type Evidence = (sums: LogSums) => void

/** One kind of feature. Both functions read their columns once, and return something cheap to call again. */
export interface Kind<Feature> {
  learner(training: Cases, name: string, warn: Warn): Learner<Feature>
  evidence(feature: Feature, cases: Cases, warn: Warn): Evidence
}

import type { Message } from '../../message'
import type { Cases, Warn } from '../cases'
import type { Classifier } from '../model'

/** The rows to learn from. A row may be listed more than once, as in a bootstrap. */
export interface Sample {
  rows: Uint32Array
  /** The class of every row of the table. */
  labels: Int32Array
  classes: readonly string[]
  /** `rows`, class by class. */
  rowsOf: readonly Uint32Array[]
  /** Each of `rowsOf` in parts that other samples have too, as in cross-validation. */
  partsOf?: readonly (readonly Uint32Array[])[]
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

/** A column that a feature reads, and so a field of the case form. */
export type Input = { name: string } & (
  { takes: 'number' } | { takes: 'category'; levels: string[]; isDate?: boolean } | { takes: 'text' }
)

/** How the working shows a case's value of one feature. */
export interface Description {
  value: string
  /** `words` is the probability of a whole text, which is no entry of a table. */
  measure: 'probability' | 'density' | 'words'
  /** For each class, the small print of where its likelihood comes from. */
  sources?: string[]
  /** How to read the small print. Equal notes are shown once. */
  note?: Message
  /** The likelihoods come from counts, so smoothing would remove a zero. */
  counted?: boolean
}

/** One kind of feature. `learner` and `evidence` read their columns once, and return something cheap to call again. */
export interface Kind<Feature> {
  /** Absent for a kind that is not learned from one column. */
  learner?(training: Cases, name: string, warn: Warn, classifier: Classifier): Learner<Feature>
  inputs(feature: Feature): Input[]
  /** Called only where the cases have at least one of the inputs. */
  evidence(feature: Feature, cases: Cases, warn: Warn): Evidence
  /** Null where the case has no usable value. */
  describe(feature: Feature, oneCase: Cases): Description | null
}

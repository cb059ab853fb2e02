import type { Message } from '../message'
import type { UsualForm } from '../table/unit-doubts'
import type { Derivation } from './derived'
import type { BinnedFeature } from './kinds/binned'
import type { CategoricalFeature } from './kinds/categorical'
import type { GaussianFeature } from './kinds/gaussian'
import type { JointFeature } from './kinds/joint'
import type { KernelFeature } from './kinds/kernel'
import type { TextFeature } from './kinds/text'
import type { FeatureKind } from './model'
import type { Range } from './outliers'
import type { Weighting } from './weighting'

export type Feature = CategoricalFeature | GaussianFeature | KernelFeature | BinnedFeature | JointFeature | TextFeature

/** What became of a column other than the target. */
export interface ColumnUse {
  name: string
  kind: FeatureKind
  /** Why it is no feature, where it is not. */
  leftOut: Message | null
  /** How the past cases write it, where it holds numbers. */
  form?: UsualForm
}

/** Which method a model uses, and why. */
export interface Calibration {
  /** False for the textbook. */
  calibrated: boolean
  /** The user's choice, or typed-in probabilities; else automatic: too few rows, nothing clearly better, or a clear gain. */
  why: 'chosen' | 'typed' | 'fewRows' | 'noGain' | 'gain'
  /** Of each method on rows that it had not seen; null where they were not compared. */
  heldOut: { rows: number; textbook: HeldOutFigures; calibrated: HeldOutFigures } | null
  /** The columns of numbers that were cut into intervals for not being bell-shaped. */
  intervals: string[]
}

export interface HeldOutFigures {
  logLoss: number
  /** The share of rows whose likeliest class is not their own. */
  error: number
}

/** Whether it is the textbook without having been compared with calibration, and so may be overconfident. */
export const isUnchecked = ({ calibration: { calibrated, why } }: FittedModel): boolean =>
  !calibrated && (why === 'chosen' || why === 'fewRows')

export const textbookFor = (why: Calibration['why']): Pick<FittedModel, 'weighting' | 'calibration'> => ({
  weighting: null,
  calibration: { calibrated: false, why, heldOut: null, intervals: [] },
})

/** All that scoring needs, as plain data that can cross threads. Every list of numbers is in the order of `classes`. */
export interface FittedModel {
  target: string
  classes: string[]
  /** The training rows of each class. */
  counts: number[]
  priors: number[]
  /** False where the user has overridden the priors. */
  priorsAreShares: boolean
  /** Null for the textbook, where all evidence counts in full. Read it through `weighCase`: a partial case has its own. */
  weighting: Weighting | null
  calibration: Calibration
  features: Feature[]
  /** Of the numbers that the features read, whatever their kinds. */
  ranges: Range[]
  columns: ColumnUse[]
  /** Where the data's steps add columns. */
  derivation?: Derivation
  /** Where a loss is a formula of the case's columns, its value is NaN: `lossesOf` gives each case's own. */
  loss: { action: string; values: number[]; formulas?: (string | null)[] }[]
  warnings: Message[]
}

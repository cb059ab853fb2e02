import type { MoneyStyle } from '../../format'
import type { Id } from '../../id'
import type { Message, Name } from '../../message'
import type { Portfolio } from '../../project/portfolio-record'

export interface Alternative {
  id: Id
  name: Name
  /** Its expected value in the portfolio's `style` and `objective`, with later decisions made best. */
  value: number
  /** Its expected total of each of the portfolio's `measures`. */
  amounts: readonly number[]
  /** False for doing nothing. */
  funded: boolean
}

/** One project of a portfolio: a tree, or a row run through one. */
export interface Prospect {
  /** What a pick's `project` calls it. */
  key: string
  name: Name
  tree: Id
  row?: number
  /** Turns its tree's money into the portfolio's. Negative for a tree of costs among trees of gains. */
  factor: number
  /** In the order of its tree's first decision. */
  alternatives: Alternative[]
}

export interface PortfolioMeasure {
  id: Id
  name: string
  unit: string
  objective: 'min' | 'max'
  limit: number | null
}

/** All that there is to choose from, valued. */
export interface Slate {
  portfolio: Portfolio
  style: MoneyStyle
  /** `min` only where every tree is one of costs. */
  objective: 'min' | 'max'
  measures: PortfolioMeasure[]
  /** Rows that have no value are left out, with a warning. */
  prospects: Prospect[]
  warnings: Message[]
}

export interface Worth {
  value: number
  /** Only then may it be called best. */
  proved: boolean
  /** The most that another choice could be better by; 0 where proved. */
  gap: number
}

/** A project that goes from one alternative to another. */
export interface Switch {
  key: string
  name: Name
  row?: number
  from: Alternative
  to: Alternative
  /** The project can be funded in only one way, so its name says all. */
  isSole?: boolean
}

/** What differs between two choices. Of many, the largest are listed, and `counts` has them all. */
export interface Switches {
  /** Funded now, or funded in another way. */
  enters: Switch[]
  leaves: Switch[]
  counts: { enters: number; leaves: number }
}

export interface PortfolioResult extends Omit<Slate, 'prospects' | 'measures'>, Worth {
  /** `left` is the room under a cap or over a floor. */
  measures: (PortfolioMeasure & { total: number; left: number | null })[]
  /** `chosen` is a place in `alternatives`. The window is sent only the first of many rows: see `abridged`. */
  prospects: (Prospect & { chosen: number })[]
  counts: { prospects: number; funded: number }
  /** The switch that would add most, were it allowed: of a project that is not funded, if there is one. */
  leftOut: (Switch & { gain: number }) | null
  /** With something forced: what that costs, and what it changes, against the choice without it. */
  forcing: Forced | null
}

export interface Forced extends Switches {
  /** The value given up. */
  cost: number
  /** Whether both choices are proved best. */
  proved: boolean
}

/** The best choice from one amount of a limit on, with what has changed since the step before. */
export interface CurveStep extends Worth, Switches {
  /** The tightest limit that allows it or, if the curve is sampled, the limit that was tried. */
  limit: number
}

/** Value against one limit, with the other limits, the rules and what is forced held. */
export interface Curve {
  measure: PortfolioMeasure
  /** From the tightest limit to the loosest: up for a cap, and down for a floor. */
  steps: CurveStep[]
  /** Some steps between these are not shown. */
  sampled: boolean
  /** What loosening the limit by `extra` would gain, against today's choice. Null where no amount would. */
  more: (Switches & { extra: number; gain: number }) | null
}

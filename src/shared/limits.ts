/** Above these, input is refused at once; below them, time and memory grow linearly. */
export const LIMITS = {
  nodes: 1_000_000,
  depth: 1_000,
  formulaLength: 10_000,
  formulaNesting: 100,
  rows: 10_000_000,
  tableBytes: 2 ** 30,
  workbookBytes: 50 * 2 ** 20,
  diagramBytes: 10 * 2 ** 20,
  columns: 5_000,
  classes: 1_000,
  portfolioRows: 500_000,
  draws: 10_000_000,
} as const

/** How far probabilities may be from summing to 1, and alternatives from tying, relative to the payoffs' size. */
export const TOLERANCE = 1e-9

/** Amounts that differ by less than this share of the payoffs behind them differ only by rounding. */
export const ROUNDING_ERROR = 1e-13

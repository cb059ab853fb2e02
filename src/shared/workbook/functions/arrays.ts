import { compare, toBoolean, toNumber } from '../coerce'
import { define, defineRepeating, type Definitions } from '../definition'
import { ERRORS, Grid, isError, orFail, type Scalar } from '../values'
import { need, numbersIn } from './arguments'

const { trunc } = Math

const transposed = (grid: Grid) => Grid.from(grid.columns, grid.rows, (row, column) => grid.at(column, row))
const rowsOf = ({ rows }: Grid) => Array.from({ length: rows }, (_, row) => row)

/** Does to the columns what `run` does to rows, if asked. */
const along = (byColumns: boolean | undefined, grid: Grid, run: (grid: Grid) => Grid) =>
  byColumns ? transposed(run(transposed(grid))) : run(grid)

function picked(grid: Grid, rows: number[]): Grid {
  need(rows.length > 0, ERRORS.calc)
  return Grid.from(rows.length, grid.columns, (row, column) => grid.at(rows[row], column))
}

/** Whether a line of values goes with the grid's columns rather than its rows. */
function isAcross(line: Grid, grid: Grid): boolean {
  if (line.columns === 1 && line.rows === grid.rows) return false
  need(line.rows === 1 && line.columns === grid.columns, ERRORS.value)
  return true
}

/** Blanks come last in either direction, and errors after all other values. */
function sortOrder(a: Scalar, b: Scalar, direction: number): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null)
  return direction * (isError(a) || isError(b) ? Number(isError(a)) - Number(isError(b)) : compare(a, b))
}

function sortedBy(grid: Grid, keys: { values: readonly Scalar[]; direction: number }[]): Grid {
  for (const { direction } of keys) need(Math.abs(direction) === 1, ERRORS.value)
  const order = (a: number, b: number) =>
    keys.reduce((found, { values, direction }) => found || sortOrder(values[a], values[b], direction), 0)
  return picked(grid, rowsOf(grid).sort(order))
}

function distinct(grid: Grid, onlyOnce: boolean | undefined): Grid {
  const keyOf = (row: number) => JSON.stringify(grid.part(row, 0, 1, grid.columns).values).toLowerCase()
  const groups = [...Map.groupBy(rowsOf(grid), keyOf).values()]
  const rows = groups.filter(({ length }) => length === 1 || !onlyOnce).map(([first]) => first)
  return picked(grid, rows)
}

function stacked(grids: Grid[]): Grid {
  const rows = grids.flatMap((grid) => rowsOf(grid).map((row) => ({ grid, row })))
  return Grid.from(rows.length, Math.max(...grids.map(({ columns }) => columns)), (nth, column) => {
    const { grid, row } = rows[nth]
    return column < grid.columns ? grid.at(row, column) : ERRORS.na
  })
}

/** `keep` gives the start and length of what stays of a side. */
const trimming = (keep: (size: number, count: number) => [number, number]) =>
  define(['grid', 'number?', 'number?'], (grid, ...counts) => {
    const [[top, rows], [left, columns]] = [grid.rows, grid.columns].map((size, side) => {
      const count = counts[side]
      return count === undefined ? [0, size] : keep(size, Math.max(-size, Math.min(size, trunc(count))))
    })
    return rows * columns > 0 ? grid.part(top, left, rows, columns) : ERRORS.calc
  })

const choosing = (byColumns: boolean) =>
  defineRepeating(['grid', 'grid'], ['grid'], (whole, ...choices) =>
    along(byColumns, whole, (grid) => {
      const rows = numbersIn(...choices).map((nth) => (nth < 0 ? grid.rows + trunc(nth) : trunc(nth) - 1))
      for (const row of rows) need(row >= 0 && row < grid.rows, ERRORS.value)
      return picked(grid, rows)
    }),
  )

const flattening = (toRow: boolean) =>
  define(['grid', 'number?', 'boolean?'], (grid, skips = 0, byColumns) => {
    const { values } = byColumns ? transposed(grid) : grid
    const kept = values.filter((value) => !(skips & (value === null ? 1 : isError(value) ? 2 : 0)))
    need(kept.length > 0, ERRORS.calc)
    return toRow ? new Grid(1, kept.length, kept) : new Grid(kept.length, 1, kept)
  })

export const ARRAYS: Definitions = {
  TRANSPOSE: define(['grid'], transposed),
  SEQUENCE: define(['number?', 'number?', 'number?', 'number?'], (rows = 1, columns = 1, start = 1, step = 1) => {
    need(rows >= 0 && columns >= 0, ERRORS.value)
    need(rows >= 1 && columns >= 1, ERRORS.calc)
    return Grid.from(trunc(rows), trunc(columns), (row, column) => start + step * (row * trunc(columns) + column))
  }),
  FILTER: define(['grid', 'grid', 'scalar?'], (whole, include, otherwise = ERRORS.calc) => {
    const byColumns = isAcross(include, whole)
    const kept = include.values.flatMap((value, at) => (orFail(toBoolean(value)) ? at : []))
    return kept.length > 0 ? along(byColumns, whole, (grid) => picked(grid, kept)) : otherwise
  }),
  SORT: define(['grid', 'grid?', 'grid?', 'boolean?'], (whole, by, orders, byColumns) =>
    along(byColumns, whole, (grid) => {
      const directions = orders ? numbersIn(orders) : [1]
      const keys = (by ? numbersIn(by) : [1]).map((nth, at) => {
        need(nth >= 1 && trunc(nth) <= grid.columns, ERRORS.value)
        return { values: grid.part(0, trunc(nth) - 1, grid.rows, 1).values, direction: directions[at] ?? directions[0] }
      })
      return sortedBy(grid, keys)
    }),
  ),
  SORTBY: defineRepeating(['grid', 'grid'], ['grid?'], (whole, ...rest) => {
    const byColumns = isAcross(rest[0], whole)
    const keys = rest.flatMap((line, at) => {
      if (at % 2 === 1 || !line) return []
      need(isAcross(line, whole) === byColumns, ERRORS.value)
      return { values: line.values, direction: orFail(toNumber(rest[at + 1]?.values[0] ?? 1)) }
    })
    return along(byColumns, whole, (grid) => sortedBy(grid, keys))
  }),
  UNIQUE: define(['grid', 'boolean?', 'boolean?'], (whole, byColumns, onlyOnce) =>
    along(byColumns, whole, (grid) => distinct(grid, onlyOnce)),
  ),
  VSTACK: defineRepeating(['grid'], ['grid'], (...grids) => stacked(grids)),
  HSTACK: defineRepeating(['grid'], ['grid'], (...grids) => transposed(stacked(grids.map(transposed)))),
  TAKE: trimming((size, count) => [count < 0 ? size + count : 0, Math.abs(count)]),
  DROP: trimming((size, count) => [Math.max(0, count), size - Math.abs(count)]),
  CHOOSEROWS: choosing(false),
  CHOOSECOLS: choosing(true),
  TOCOL: flattening(false),
  TOROW: flattening(true),
}

import { LuDecomposition, Matrix } from 'ml-matrix'
import { define, type Definitions } from '../definition'
import { checkSize, ERRORS, Grid } from '../values'
import { need, onlyNumbers } from './arguments'

/** How many multiplications cost as much as filling one cell. */
const STEPS_A_CELL = 100

function decomposed(grid: Grid): LuDecomposition {
  const size = grid.rows
  need(size === grid.columns, ERRORS.value)
  checkSize(size ** 3 / STEPS_A_CELL)
  return new LuDecomposition(Matrix.from1DArray(size, size, onlyNumbers(grid)))
}

export const MATRICES: Definitions = {
  MMULT: define(['grid', 'grid'], (left, right) => {
    need(left.columns === right.rows, ERRORS.value)
    checkSize((left.values.length * right.columns) / STEPS_A_CELL)
    const [a, b] = [onlyNumbers(left), onlyNumbers(right)]
    return Grid.from(left.rows, right.columns, (row, column) => {
      let sum = 0
      for (let at = 0; at < right.rows; at++) sum += a[row * left.columns + at] * b[at * right.columns + column]
      return sum
    })
  }),
  MINVERSE: define(['grid'], (grid) => {
    const lu = decomposed(grid)
    need(!lu.isSingular())
    return new Grid(grid.rows, grid.rows, lu.solve(Matrix.eye(grid.rows)).to1DArray())
  }),
  MDETERM: define(['grid'], (grid) => decomposed(grid).determinant + 0),
}

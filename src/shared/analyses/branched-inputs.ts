import { message } from '../message'
import { ALL_STATES } from '../picked'
import type { TreeNode, Variable } from '../tree/model'
import { supplyOf } from '../tree/supplied'
import { labelOf } from '../tree/variable-label'
import { input, type Input } from './input'

/** A value that a branch sets, with the node or shape that the branch leaves. */
export interface SetValue {
  input: Input
  by?: Pick<TreeNode, 'name'> & { type: string }
}

/** The states move in proportion, and the middle one gives the figure. Not across zero, where they would part. */
function asOne(variable: Variable, states: Input[]): Input | undefined {
  const sorted = states.toSorted((a, b) => a.base - b.base)
  const [least, { id, base, name, unit, percent }, most] = [sorted[0], sorted[sorted.length >> 1], sorted.at(-1)!]
  if (states.length < 2 || least.base * most.base <= 0 || states.some(({ whole }) => whole)) return undefined
  const found = input({
    id: `${id}${ALL_STATES}`,
    label: message('estimate.allStates', { name: labelOf(variable) }),
    kind: 'value',
    name,
    unit,
    percent,
    base,
    cells: states.flatMap(({ cells = [] }) => cells),
    multiples: states.flatMap(({ cells = [], base: own }) => cells.map(() => own / base)),
  })
  return base > 0 ? { ...found, high: Math.min(found.high, (most.high * base) / most.base) } : found
}

/**
 * A workbook's input that has become a node stays one input. As a state node it moves as a whole; as a decision it is
 * chosen and not in doubt. Each branch's own value can still be picked.
 */
export function withBranchedInputs(values: readonly SetValue[], variables: readonly Variable[]): Input[] {
  const inputs = new Set(values.map((each) => each.input))
  for (const variable of variables.filter(supplyOf)) {
    const own = values.filter((each) => each.input.name === variable.name)
    const areAll = (type: string) => own.every(({ by }) => by?.type === type && by.name.trim() === labelOf(variable))
    if (own.length === 0) continue
    const branches = own.map((each) => each.input)
    const whole = areAll('chance') && asOne(variable, branches)
    if (whole) inputs.add(whole)
    if (whole || areAll('decision')) for (const branch of branches) branch.derived = true
  }
  return [...inputs]
}

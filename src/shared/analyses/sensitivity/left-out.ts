import { compileFormula } from '../../formula/compile'
import { message, type Message } from '../../message'
import { isGlobal } from '../../tree/cells'
import { BLANK } from '../../tree/compile'
import type { Amounts } from '../../tree/model'
import { branchName } from '../../tree/names'
import type { Solver } from '../../tree/solver'
import { labelNamed } from '../../tree/variable-label'
import { formatInput } from '../input-format'
import { isPlain, type Input } from '../inputs'

const MOST_NAMED = 8
const hasNumber = (text: string) => /(?<![\p{L}\p{N}_])\d/u.test(text) && compileFormula(text).names.length > 0

const hasNoRange = ({ low, base, high }: Input) => low === base && high === base

/** What the tree's value rests on, and no input moves. `isStill` picks the inputs that an analysis has no room to move. */
export function leftOutOf({ compiled }: Solver, inputs: readonly Input[], isStill = hasNoRange): Message[] {
  const { shape, cells, links, variables, tree, settingCells, measures, prices } = compiled
  const varied = new Set(inputs.flatMap(({ kind, name }) => (kind === 'variable' ? name : [])))
  const variedCells = new Set(inputs.flatMap((input) => input.cells ?? []))
  const defined = cells.named.flatMap(({ cell, variable, inputs: read }) => (variable ? { cell, variable, read } : []))
  const fixed = defined.filter(
    ({ cell, variable, read }) =>
      read.length === 0 && !(isGlobal(variable) ? varied.has(variable.name) : variedCells.has(cell)),
  )
  const names = [...new Set(fixed.map(({ variable }) => variable.name))]
  const linked = [...links.keys()].map((place) => shape.node[place].name.trim() || branchName(shape, place))
  const records = [...new Set(shape.branch)]
  const priced = (amounts: Amounts) => amounts.flatMap(({ measure, amount }) => (prices.has(measure) ? amount : []))
  const texts = new Set([
    ...[tree.prices, tree.endMeasures, ...records.map((record) => record.measures)].flatMap(priced),
    tree.endPayoff,
    ...defined.map(({ variable }) => variable.value),
    ...records.flatMap(({ p, payoff, delay, cashflows }) => [
      p,
      payoff,
      delay,
      ...cashflows.flatMap(({ amount, amounts = [], from, to }) => [amount, from, to, ...amounts]),
    ]),
  ])
  const isMixedRow = (row: readonly string[] = []) =>
    row.some(isPlain) && row.some((text) => text.trim() && !isPlain(text))
  const hasFormulaNumbers =
    [...texts].some(hasNumber) || records.some(({ cashflows }) => cashflows.some(({ amounts }) => isMixedRow(amounts)))
  const still = inputs.filter((input) => !input.derived && isStill(input)).slice(0, MOST_NAMED + 1)
  const named = [
    ...still.map((input) =>
      message('sensitivity.stillAt', { input: input.label, value: formatInput(input, input.base) }),
    ),
    ...names
      .slice(0, MOST_NAMED + 1)
      .map((name) => message('analysis.variable', { name: labelNamed(variables, name) })),
    ...[...new Set(linked)].map((name) => message('analysis.linkedChances', { name })),
  ]
  return [
    ...named.slice(0, MOST_NAMED),
    ...(named.length > MOST_NAMED ? [message('analysis.otherInputs')] : []),
    ...(isPlain(tree.endPayoff) ? [message('analysis.endPayoff')] : []),
    ...measures
      .filter(({ id }) => priced(tree.endMeasures.filter(({ measure }) => measure === id)).some(isPlain))
      .map(({ name }) => message('measure.atEveryEnd', { name })),
    ...(settingCells.riskTolerance !== BLANK && isPlain(tree.riskTolerance) ? [message('analysis.riskTolerance')] : []),
    ...(hasFormulaNumbers ? [message('analysis.inFormulas')] : []),
  ]
}

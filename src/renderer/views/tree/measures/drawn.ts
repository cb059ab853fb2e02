import { formatAmount } from '@shared/format'
import type { Id } from '@shared/id'
import { onceEach } from '@shared/once-each'
import { amountOf } from '@shared/project/edits/measures'
import { measureAmount } from '@shared/report/tree/measures'
import type { MeasureValues } from '@shared/tree/measures'
import type { Solution } from '@shared/tree/solution'
import { t } from '../../../state/language'

/** One line of the drawing. Where room is short, the name gives way before the figure. */
export interface MeasureLine {
  id: Id
  name: string
  figure: string
  isWrong: boolean
}

export const totalled = onceEach(({ measures, tree }: Solution) =>
  measures.filter(({ measure }) => !tree.hiddenMeasures.includes(measure.id)),
)

/** What the branch itself gives, if anything. */
const ofBranch = ({ branch }: Solution, { measure, own, atEnd }: MeasureValues, index: number) =>
  amountOf(branch[index].measures, measure.id).trim() ? own[index] - atEnd[index] : undefined

/** A priced amount is always drawn, since the values would not add up without it. */
export function amountsDrawn(solution: Solution, index: number): MeasureValues[] {
  const shown = totalled(solution)
  return solution.measures.filter(
    (each) => (each.price !== 0 || shown.includes(each)) && ofBranch(solution, each, index) !== undefined,
  )
}

/** A branch's own amounts, each with what it adds to the payoff if it has a price. */
export const amountLines = (solution: Solution, index: number): MeasureLine[] =>
  amountsDrawn(solution, index).map((each) => {
    const { measure, price } = each
    const own = ofBranch(solution, each, index) ?? 0
    const isWrong = Number.isNaN(own)
    const amount = measureAmount(own, measure)
    const worth = price * own
    const figure = worth ? t('amounts.priced', { amount, worth: formatAmount(worth, solution.tree) }) : amount
    return { id: measure.id, name: measure.name, figure, isWrong }
  })

/** The expected totals of the paths through a place, or from there `onward`. */
export const totalLines = (solution: Solution, index: number, onward: boolean): MeasureLine[] =>
  totalled(solution).map((each) => {
    const { measure } = each
    const total = (onward ? 0 : each.upstream[index]) + each.onward[index]
    return { id: measure.id, name: measure.name, figure: measureAmount(total, measure), isWrong: false }
  })

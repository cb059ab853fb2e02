import { formatAmount } from '@shared/format'
import type { Id } from '@shared/id'
import { onceEach } from '@shared/once-each'
import { amountOf } from '@shared/project/edits/measures'
import { measureAmount } from '@shared/report/tree/measures'
import type { MeasureValues } from '@shared/tree/measures'
import type { Solution } from '@shared/tree/solution'
import { t } from '../../../state/language'
import { widthOf } from '../../../ui/text-width'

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

/** An amount that is added on the way, with what it adds to the payoff if it has a price. */
function added({ measure, price }: MeasureValues, own: number, { tree }: Solution): string {
  const amount = (own > 0 ? '+' : '') + measureAmount(own, measure)
  const worth = price * own
  return worth ? t('amounts.priced', { amount, worth: formatAmount(worth, tree) }) : amount
}

export const amountLines = (solution: Solution, index: number): MeasureLine[] =>
  amountsDrawn(solution, index).map((each) => {
    const { id, name } = each.measure
    const own = ofBranch(solution, each, index) ?? 0
    const isWrong = Number.isNaN(own) && !Number.isNaN(each.atEnd[index])
    return { id, name, figure: added(each, own, solution), isWrong }
  })

/** The widths that the branches, the nodes and the ends of one column need. Only its largest figures are put into words. */
export function measureRoom(solution: Solution, places: readonly number[]) {
  const room = { label: 0, name: 0, end: 0 }
  for (const each of solution.measures) {
    const { measure, price, upstream, onward } = each
    const isShown = totalled(solution).includes(each)
    let [own, total, end] = [-1, -1, -1]
    for (const index of places) {
      const amount = ofBranch(solution, each, index)
      if (amount !== undefined && (isShown || price !== 0)) own = Math.max(own, Math.abs(amount) || 0)
      if (!isShown) continue
      const size = Math.abs(upstream[index]) + Math.abs(onward[index]) || 0
      if (solution.branch[index].type === 'end') end = Math.max(end, size)
      else total = Math.max(total, size)
    }
    // Any of the others may have decimals.
    const width = (figure: string) => widthOf(`${measure.name}: ${figure.replace(/\d/g, '0')}`)
    if (own >= 0) room.label = Math.max(room.label, width(added(each, Math.floor(own) + 0.25, solution)))
    if (total >= 0) room.name = Math.max(room.name, width(measureAmount(Math.floor(total) + 0.25, measure)))
    if (end >= 0) room.end = Math.max(room.end, width(measureAmount(Math.floor(end) + 0.25, measure)))
  }
  return room
}

/** The expected totals of the paths through a place, or from there `onward`. */
export const totalLines = (solution: Solution, index: number, onward: boolean): MeasureLine[] =>
  totalled(solution).map((each) => {
    const { measure } = each
    const total = (onward ? 0 : each.upstream[index]) + each.onward[index]
    return { id: measure.id, name: measure.name, figure: measureAmount(total, measure), isWrong: false }
  })

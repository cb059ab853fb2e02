import type { DiagramNode, Row } from '../../diagram/model'
import type { Path } from '../../tree/fields'
import type { Amounts } from '../../tree/model'

const keyOf = ({ when }: Row) => String(Object.entries(when).map(String).sort())

/** Where a cell of a shape stands after an edit. Undefined where it has gone, or has become several. */
export function pathAfter(
  before: DiagramNode,
  after: DiagramNode,
  [list, nth, field, item, ...rest]: Path,
): Path | undefined {
  const stateOf = (former: Path[number]) =>
    after.branches.findIndex(({ id }) => id === before.branches.at(Number(former))?.id)
  function moved(had?: { measures: Amounts }, has?: { measures: Amounts }): Path {
    if (field !== 'measures') return []
    return [
      has?.measures.findIndex(({ measure }) => measure === had?.measures.at(Number(item))?.measure) ?? -1,
      ...rest,
    ]
  }
  let path: Path
  if (list === 'table') {
    const former = before.table.at(Number(nth))
    const row = after.table.findIndex((each) => former && keyOf(each) === keyOf(former))
    path = field === 'p' ? [list, row, field, stateOf(item)] : [list, row, field, ...moved(former, after.table.at(row))]
  } else if (field === 'sets' || field === 'cashflows') {
    const [had = [], has = []] = [before.branches.at(Number(nth))?.[field], after.branches.at(stateOf(nth))?.[field]]
    const kept = has.length >= had.length ? item : has.findIndex((each) => each === had[Number(item)])
    path = [list, stateOf(nth), field, kept, ...rest]
  } else path = [list, stateOf(nth), field, ...moved(before.branches.at(Number(nth)), after.branches.at(stateOf(nth)))]
  return path.includes(-1) ? undefined : path
}

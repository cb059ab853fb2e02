import type { Solution } from '@shared/tree/solution'
import { ChartSpline, Clock, StickyNote, Variable } from 'lucide-react'
import { t } from '../app/language'
import { LEAD, type Column } from './layout'

/** Small signs on a branch's line for what its labels do not show. Each explains itself when pointed at. */
export function Marks({ solution, index, column }: { solution: Solution; index: number; column: Column }) {
  const { note, branchNote, cashflows, delay, variables } = solution.branch[index]
  const marks = [
    { icon: StickyNote, text: [branchNote, note].filter(Boolean).join('\n') },
    {
      icon: Clock,
      text: [cashflows.length > 0 && t('editor.hasCashflows'), delay && t('editor.hasDelay', { delay })]
        .filter(Boolean)
        .join('\n'),
    },
    { icon: Variable, text: variables.map(({ name, value }) => `${name} = ${value}`).join('\n') },
    { icon: ChartSpline, text: solution.node[index].from ? t('editor.isLinked') : '' },
  ].filter(({ text }) => text)

  // They end just short of the node, or lead up to a root from the left.
  const right = index === 0 ? column.x - 20 : Math.max(column.x - 20, column.fork + LEAD + column.labelRoom)
  return marks.map(({ icon: Icon, text }, nth) => (
    <g key={nth} className="mark" transform={`translate(${right - nth * 14},0)`}>
      <title>{text}</title>
      <circle r={7} />
      <Icon x={-5} y={-5} size={10} />
    </g>
  ))
}

import type { Analysis } from '@shared/analyses/definition'
import { message } from '@shared/message'
import { addChart } from '@shared/project/edits/reports'
import { isEqual } from '@shared/project/equal'
import { settingsOf } from '@shared/project/report-record'
import { chartAsSetUp } from '@shared/report/chart-set-up'
import type { Solution } from '@shared/tree/solution'
import { Check, FilePlus2 } from 'lucide-react'
import { t } from '../../state/language'
import { useLinkedProject } from '../../state/models'
import { edit, useProject } from '../../state/project'
import { notify } from '../../state/toasts'
import { Button } from '../../ui/Button'

interface Props {
  analysis: Analysis
  solution: Solution
  forView: unknown
  /** The chart on screen is of an earlier set-up. */
  isStale: boolean
}

/** Nothing where the chart has no set-up, since the report has it anyway. */
export function AddToReport({ analysis, solution, forView, isStale }: Props) {
  const project = useLinkedProject()
  const { tree } = solution
  const chart = chartAsSetUp(analysis, { project, tree, solution }, forView)
  const { charts } = settingsOf(useProject(), tree.id)
  if (!chart) return null
  const isAdded = charts.some((other) => isEqual(other, { id: other.id, ...chart }))
  function add(): void {
    if (!chart || isAdded || isStale) return
    edit((draft) => addChart(draft, tree.id, chart))
    notify('info', [message('reportSetUp.added')])
  }
  return (
    <Button
      variant="quiet"
      className="add-to-report"
      icon={isAdded ? Check : FilePlus2}
      aria-disabled={isAdded || isStale}
      onClick={add}
    >
      {t(isAdded ? 'reportSetUp.isAdded' : 'reportSetUp.add')}
    </Button>
  )
}

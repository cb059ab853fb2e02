import { frontier, measureIn } from '@shared/analyses/frontier/definition'
import { Pricing } from '@shared/analyses/frontier/frontier'
import type { PlanTarget } from '@shared/analyses/frontier/picture'
import { amountOf } from '@shared/analyses/frontier/sentences'
import { message } from '@shared/message'
import { solverFor } from '@shared/project/solve'
import { measureTotal } from '@shared/tree/measures'
import type { Measure, Tree } from '@shared/tree/model'
import { quotedBranch } from '@shared/tree/names'
import { worthAt } from '@shared/tree/rules'
import type { Solution } from '@shared/tree/solution'
import { select } from '../../../state/editor'
import { showPlan } from '../../../state/guidance'
import { t } from '../../../state/language'
import { linkedProject, useLinkedProject } from '../../../state/models'
import { savedOptions } from '../../../state/options'
import { Select } from '../../../ui/choices'
import { AnalysisView, useAccount } from '../AnalysisView'
import '../plan/plan.css'

function show(tree: Tree, measure: Measure, { price, first, number, departure }: PlanTarget): void {
  const solution = new Pricing(solverFor(linkedProject(), tree), measure).planAt(price, first)
  const values = solution.measures.find((each) => each.measure.id === measure.id)
  const amount = amountOf(measure, values ? measureTotal(values) : 0)
  select(departure ? solution.branch[departure].id : null)
  showPlan({
    solution,
    answer(language) {
      const totals = { worth: worthAt(solution, 0, language), amount }
      return first
        ? message('frontier.shownOther', { ...totals, choice: quotedBranch(solution, first) })
        : message('frontier.shownPlan', { ...totals, number: String(number) })
    },
    hint: message('frontier.shownHint', { name: measure.name }),
  })
}

export function TradeOffs({ solution }: { solution: Solution }) {
  const { tree } = solution
  const [options, set] = savedOptions(tree, 'frontier')
  const job = useAccount(frontier, solution)
  const chosen = measureIn({ project: useLinkedProject(), tree, solution }, options)
  if (!chosen) return <AnalysisView job={job} />
  const measures = new Map(
    [...solution.measures.map(({ measure }) => measure), chosen].map(({ id, name }) => [id, name]),
  )
  return (
    <>
      {measures.size > 1 && (
        <div className="tab-bar row">
          <label className="study-choice row">
            <span className="hint">{t('frontier.measure')}</span>
            <Select
              value={chosen.id}
              options={[...measures].map(([value, label]) => ({ value, label }))}
              onChange={(measure) => set({ measure })}
            />
          </label>
        </div>
      )}
      <AnalysisView job={job} onOpen={(target) => show(tree, chosen, JSON.parse(target) as PlanTarget)} />
    </>
  )
}

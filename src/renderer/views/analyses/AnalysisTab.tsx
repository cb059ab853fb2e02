import type { AnalysisTab as Tab } from '@shared/analyses'
import type { Analysis } from '@shared/analyses/definition'
import { laterDecisionsOf } from '@shared/analyses/plan/plan'
import type { Tree } from '@shared/tree/model'
import { recommendation } from '@shared/tree/recommendation'
import type { Solution } from '@shared/tree/solution'
import { GitFork } from 'lucide-react'
import type { ComponentType } from 'react'
import { t, useLanguage } from '../../state/language'
import { showTab } from '../../state/navigation'
import { useGuidance } from '../../state/guidance'
import { useSolution } from '../../state/solution'
import { Button } from '../../ui/Button'
import { Segmented } from '../../ui/choices'
import { Empty } from '../../ui/View'
import { AnalysisView, useAccount } from './AnalysisView'
import { CandidatesTab } from './candidates/CandidatesTab'
import { TradeOffs } from './frontier/TradeOffs'
import { InformationTab } from './information/InformationTab'
import { StudyChoice } from './plan/StudyChoice'
import { RiskTab } from './risk/RiskTab'
import { OneWay } from './sensitivity/OneWay'
import { Scenarios } from './sensitivity/Scenarios'
import { Spider } from './sensitivity/Spider'
import { Tornado } from './sensitivity/Tornado'
import { TwoWay } from './sensitivity/TwoWay'
import { Stability } from './stability/Stability'
import { useChosenAnalyses } from './tabs'

/** The analyses that have controls of their own. Any other is drawn from its blocks alone. */
const VIEWS: Partial<Record<string, ComponentType<{ solution: Solution }>>> = {
  risk: RiskTab,
  tornado: Tornado,
  oneWay: OneWay,
  twoWay: TwoWay,
  spider: Spider,
  scenarios: Scenarios,
  frontier: TradeOffs,
  information: InformationTab,
  stability: Stability,
  candidates: CandidatesTab,
}

const PlainView = ({ analysis, solution }: { analysis: Analysis; solution: Solution }) => (
  <AnalysisView job={useAccount(analysis, solution)} />
)

function Chosen({ tab: { id, title, analyses }, solution }: { tab: Tab; solution: Solution }) {
  const wanted = useChosenAnalyses((chosen) => chosen[id])
  const analysis = analyses.find((each) => each.id === wanted) ?? analyses[0]
  const OwnView = VIEWS[analysis.id]
  const canStudy = analysis.followsStudy && laterDecisionsOf(solution).length > 0
  return (
    <>
      {(analyses.length > 1 || canStudy) && (
        <div className="tab-bar row">
          {analyses.length > 1 && (
            <Segmented
              label={t(id === 'sensitivity' ? 'analysis.view' : title)}
              value={analysis.id}
              options={analyses.map((each) => ({ value: each.id, label: t(each.title) }))}
              onChange={(chosen) => useChosenAnalyses.setState({ [id]: chosen })}
            />
          )}
          {canStudy && <StudyChoice solution={solution} />}
        </div>
      )}
      {OwnView ? (
        <OwnView solution={solution} />
      ) : (
        <PlainView key={analysis.id} analysis={analysis} solution={solution} />
      )}
    </>
  )
}

function showProblems(): void {
  showTab('tree')
  useGuidance.setState({ mode: 'edit', problemsOpen: true })
}

export default function AnalysisTab({ tree, tab }: { tree: Tree; tab: Tab }) {
  const solution = useSolution(tree)
  const language = useLanguage()
  // The tolerance and the correlations are typed on the Risk tab, so their fields must outlast the errors that they cause.
  const isPaired = solution.problems.some(({ cause }) => cause?.key === 'together.bothBranched')
  const isTyping = tab.id === 'risk' && (isPaired || Number.isNaN(solution.riskTolerance))
  if (isTyping || !Number.isNaN(solution.onward[0])) return <Chosen tab={tab} solution={solution} />
  return (
    <Empty icon={GitFork} title={t('analysis.unsolvedTitle')} text={t(recommendation(solution, language))}>
      <Button variant="primary" onClick={showProblems}>
        {t('analysis.showProblems')}
      </Button>
    </Empty>
  )
}

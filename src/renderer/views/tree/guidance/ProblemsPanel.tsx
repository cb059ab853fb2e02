import { fixFor } from '@shared/project/edits/fixes'
import { problemsOf } from '@shared/tree/advice'
import { conditionsOf } from '@shared/tree/conditions'
import type { Place, Problem, Solution } from '@shared/tree/solution'
import { CircleAlert, CircleCheck, CircleDashed, TriangleAlert, X } from 'lucide-react'
import { useMemo } from 'react'
import { runCommand } from '../../../state/command'
import { t } from '../../../state/language'
import { show } from '../../../state/navigation'
import { showInspector } from '../../../state/panels'
import { edit, useProject } from '../../../state/project'
import { setCalibrated } from '../../classifier/calibration/CalibrationSwitch'
import { useTreeOverconfidence, type Overconfidence } from '../../classifier/calibration/overconfidence'
import { Button, IconButton } from '../../../ui/Button'
import { focusDrawing, goToNode, labelsOf, nodeOf, select } from '../../../state/editor'
import { problemsCommand } from './commands'

const MOST_ROWS = 50

function goTo(place: Place): void {
  if ('variable' in place) return show({ kind: 'variables' })
  showInspector()
  // With nothing selected, the inspector shows the tree's own settings.
  if ('tree' in place) return select(place.shape ?? null)
  const node = nodeOf(place.node)
  const wanted = place.field === 'measures' ? `+${node?.measures[place.item ?? 0]?.measure}` : place.field
  const label = node && labelsOf(node).find((each) => each === wanted)
  if (node) goToNode(node.id, label)
}

interface FindingProps extends Pick<Problem, 'severity' | 'message'> {
  onShow: () => void
  fix?: { label: string; run: () => void }
}

function Finding({ severity, message, onShow, fix }: FindingProps) {
  const Icon = severity === 'error' ? CircleAlert : TriangleAlert
  function mend() {
    fix?.run()
    focusDrawing()
  }
  return (
    <li className={severity}>
      <button type="button" className="finding" onClick={onShow}>
        <Icon role="img" aria-label={t(`guidance.${severity}`)} />
        <span>{t(message)}</span>
      </button>
      {fix && <Button onClick={mend}>{fix.label}</Button>}
    </li>
  )
}

function ProblemRow({ solution, problem }: { solution: Solution; problem: Problem }) {
  const found = fixFor(useProject(), solution.tree, problem)
  const fix = found && { label: t(found.label), run: () => edit((draft) => found.apply(draft)) }
  return <Finding {...problem} onShow={() => goTo(problem.place)} fix={fix} />
}

function OverconfidenceRow({ classifier: id, warning }: Overconfidence) {
  const fix = { label: t('calibration.calibrate'), run: () => setCalibrated(id, true) }
  const onShow = () => show({ kind: 'classifiers', id }, 'accuracy')
  return <Finding severity="warning" message={warning} onShow={onShow} fix={fix} />
}

function Checklist({ solution }: { solution: Solution }) {
  const conditions = useMemo(() => conditionsOf(solution), [solution])
  return (
    <ul aria-label={t('guidance.conditions')}>
      {conditions.map(({ title, lack }) => (
        <li key={title.key} className={lack ? 'warning' : 'met'}>
          {lack ? (
            <button type="button" className="finding" onClick={() => goTo(lack.place)}>
              <CircleDashed role="img" aria-label={t('guidance.unmet')} />
              <span>
                {t(title)}
                <span className="hint">{t(lack.message)}</span>
              </span>
            </button>
          ) : (
            <p className="finding">
              <CircleCheck role="img" aria-label={t('guidance.met')} />
              {t(title)}
            </p>
          )}
        </li>
      ))}
    </ul>
  )
}

export function ProblemsPanel({ solution }: { solution: Solution }) {
  const problems = problemsOf(solution)
  const hasTree = !solution.tree.diagram || solution.size > 1 || problems.length === 0
  const overconfident = useTreeOverconfidence(solution)
  return (
    <section className="guidance problems" aria-label={t('guidance.problems')}>
      <div>
        <h2>{t('guidance.problems')}</h2>
        {problems.length + overconfident.length === 0 && <p className="finding hint">{t('guidance.allClear')}</p>}
        <ul aria-label={t('guidance.problems')}>
          {problems.slice(0, MOST_ROWS).map((problem, nth) => (
            <ProblemRow key={nth} solution={solution} problem={problem} />
          ))}
          {overconfident.map((found) => (
            <OverconfidenceRow key={found.classifier} {...found} />
          ))}
        </ul>
        {problems.length > MOST_ROWS && (
          <p className="finding hint">{t('app.andMore', { count: problems.length - MOST_ROWS })}</p>
        )}
      </div>
      {hasTree && (
        <div>
          <h2>{t('guidance.conditions')}</h2>
          <Checklist solution={solution} />
        </div>
      )}
      <IconButton icon={X} label={t('guidance.close')} onClick={() => runCommand(problemsCommand)} />
    </section>
  )
}

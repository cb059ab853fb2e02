import type { FittedModel } from '@shared/bayes/fitted'
import type { Classifier } from '@shared/bayes/model'
import { shownPosterior } from '@shared/bayes/verdict'
import { workCase } from '@shared/bayes/working'
import { caseAt } from '@shared/project/link'
import { mismatchOf } from '@shared/project/edits/link-branches'
import { answerIn, linkNode, numbersToKeep, partnersOf, unlink } from '@shared/project/edits/link'
import type { Draft } from '@shared/project/patch'
import { isBlankEnd } from '@shared/project/edits/tree'
import { childrenOf } from '@shared/tree/expand'
import type { TreeNode } from '@shared/tree/model'
import type { Solution } from '@shared/tree/solution'
import { Coins, Pencil, ScanSearch, Unlink } from 'lucide-react'
import { useState } from 'react'
import { runCommand } from '../../../state/command'
import { t } from '../../../state/language'
import { useLinkedProject } from '../../../state/models'
import { show } from '../../../state/navigation'
import { edit, useProject } from '../../../state/project'
import { OverconfidenceNote } from '../../classifier/calibration/OverconfidenceNote'
import { ClassBars } from '../../classifier/ClassBars'
import '../../classifier/classifier.css'
import { Button, IconButton } from '../../../ui/Button'
import { Checkbox } from '../../../ui/choices'
import { useFormulaScope } from '../../../ui/FormulaInput'
import { Notice } from '../../../ui/Notice'
import { Section } from '../../../ui/View'
import { goToNode } from '../../../state/editor'
import { problemsAt } from '../label-field'
import { linkCommand } from './commands'
import './link.css'
import { LinkedCase } from './LinkedCase'

/** Draws nothing while the branches are the classes. */
function MatchButton({ node, classifier, model }: { node: TreeNode; classifier: Classifier; model: FittedModel }) {
  const nodes = useProject((project) => project.nodes)
  if (mismatchOf(nodes, [node], model.classes).matches) return null
  function match(): void {
    if (mismatchOf(nodes, partnersOf(nodes, node), model.classes).inQuestion.length > 0) runCommand(linkCommand)
    else edit((draft) => linkNode(draft, node.id, classifier, model))
  }
  return (
    <Button variant="primary" onClick={match}>
      {t('link.match')}
    </Button>
  )
}

/** The next step after linking, offered until some outcome is worth something. */
function PayoffsButton({ branches }: { branches: readonly TreeNode[] }) {
  if (branches.length === 0 || !branches.every((branch) => isBlankEnd({ ...branch, branch: '' }))) return null
  return (
    <Button icon={Coins} onClick={() => goToNode(branches[0].id, 'payoff')}>
      {t('link.addPayoffs')}
    </Button>
  )
}

/** Where a linked node's probabilities come from, and the case that they are for. */
export function LinkSection({ solution, index }: { solution: Solution; index: number }) {
  const project = useLinkedProject()
  const [together, setTogether] = useState(true)
  const node = solution.branch[index]
  const scope = useFormulaScope(node.id)
  const classifier = project.classifiers.get(node.from?.classifier ?? '')
  const dataset = project.datasets.get(classifier?.dataset ?? '')
  const found = project.models?.get(classifier?.id ?? '')
  const model = found && 'classes' in found ? found : undefined
  const answers = caseAt(project, solution, node)
  const working = model && workCase(model, answers)
  const children = childrenOf(solution, index)
  const isSolved = children.length > 0 && children.every((child) => !Number.isNaN(solution.probability[child]))
  const others = partnersOf(project.nodes, node).length - 1
  const kept = numbersToKeep(project)
  const placesIn = (draft: Draft) => (together ? partnersOf(draft.project.nodes, draft.get('nodes', node.id)) : [node])
  // A fault in a formula shows at its own field.
  const problems = problemsAt(solution, index, 'from').filter(({ span }) => !span)
  const said = (severity: 'error' | 'warning') =>
    problems.filter((each) => each.severity === severity).map(({ cause, message }) => cause ?? message)

  function openEvidence({ id }: Classifier): void {
    edit((draft) => draft.update('classifiers', id, { case: answers }))
    show({ kind: 'classifiers', id }, 'case')
  }

  const change = <IconButton icon={Pencil} label={t('link.change')} onClick={() => runCommand(linkCommand)} />
  return (
    <div className="linked">
      <Section title={t('link.section')} actions={change}>
        {classifier && (
          <p>
            {dataset && model
              ? t('link.learnedFrom', { name: classifier.name, count: model.counts.reduce((sum, n) => sum + n, 0) })
              : t('link.takenFrom', { name: classifier.name })}
          </p>
        )}
        {isSolved && working && (
          <ClassBars
            label={t('classifier.posterior')}
            classes={model.classes}
            shares={shownPosterior(working)}
            details={[]}
          />
        )}
        <Notice
          tone={said('error').some(({ key }) => key === 'tree.fitting') ? 'info' : 'error'}
          messages={said('error')}
        />
        <Notice tone="warning" messages={said('warning')} />
        {classifier && <OverconfidenceNote classifier={classifier} />}
        {classifier && model && <MatchButton node={node} classifier={classifier} model={model} />}
        {classifier && (
          <Button icon={ScanSearch} onClick={() => openEvidence(classifier)}>
            {t('link.evidence')}
          </Button>
        )}
        <PayoffsButton branches={children.map((child) => solution.branch[child])} />
        {working && (
          <LinkedCase
            answers={node.from?.case ?? []}
            values={answers}
            scope={scope}
            model={model}
            skipped={working.skipped}
            onAnswer={(draft, feature, value) => answerIn(draft, placesIn(draft), feature, value)}
          />
        )}
        {others > 0 && (
          <Checkbox label={t('link.together', { count: others })} checked={together} onChange={setTogether} />
        )}
        <Button variant="quiet" icon={Unlink} onClick={() => edit((draft) => unlink(draft, placesIn(draft), kept))}>
          {t(kept.has(node.id) ? 'link.keepAndUnlink' : 'link.unlink')}
        </Button>
      </Section>
    </div>
  )
}

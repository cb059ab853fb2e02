import type { FittedModel } from '@shared/bayes/fitted'
import type { Id } from '@shared/id'
import type { Message } from '@shared/message'
import { changesSince } from '@shared/project/compare'
import { inOrder, type Project } from '@shared/project/document'
import { whyNotFitted } from '@shared/project/fit'
import { linkedClassifiers, type LinkedProject } from '@shared/project/link'
import { solveTree } from '@shared/project/solve'
import { loadWorkbookEngine, withWorkbooks } from '@shared/project/workbooks/link'
import { preparedIn } from '@shared/table/steps/plan'
import { pointsOf, recommendation } from '@shared/tree/recommendation'
import { useMemo } from 'react'
import { t, useLanguage } from '../../state/language'
import { modelOf, useLinkedProject } from '../../state/models'
import { useProject } from '../../state/project'
import { JobStatus } from '../../ui/JobStatus'
import { useFirst } from '../../ui/show-more'
import { Section } from '../../ui/View'
import { useJob } from '../../state/jobs'
import type { Report } from '../../worker/drive'
import { fetched } from '../../ui/fetched'
import { ThenAndNow } from './ThenAndNow'

const PortfolioAnswers = fetched(async () => (await import('./PortfolioAnswers')).default)

const CHANGES_AT_ONCE = 100

/** With the models learned from the data as it was then. */
async function withModels(project: Project, report: Report): Promise<LinkedProject> {
  const models = linkedClassifiers(project).map(async (classifier): Promise<[Id, FittedModel | Message]> => {
    const dataset = preparedIn(project, classifier.dataset)
    return [classifier.id, await modelOf(classifier, dataset, report).catch((error) => whyNotFitted(classifier, error))]
  })
  if (project.workbooks.size > 0) await loadWorkbookEngine()
  return { ...project, models: new Map(await Promise.all(models)) }
}

function adviceOf(project: LinkedProject, tree: Id): string {
  if (!project.trees.has(tree)) return t('versions.noTree')
  const solution = solveTree(project, tree)
  const fault = Number.isNaN(solution.onward[0]) && solution.problems.find(({ severity }) => severity === 'error')
  if (fault) return t('versions.unsolved', { why: fault.message })
  const language = useLanguage.getState()
  const sentences = [recommendation(solution, language), ...pointsOf(solution, language)].map((each) => t(each))
  return sentences.join(language === 'en' ? ' ' : '')
}

export function Recommendations({ earlier, now }: { earlier: LinkedProject; now: LinkedProject }) {
  const trees = inOrder(new Map([...earlier.trees, ...now.trees]))
  return (
    <>
      {earlier.portfolios.size + now.portfolios.size > 0 && <PortfolioAnswers earlier={earlier} now={now} />}
      {trees.map(({ id, name }) => (
        <ThenAndNow key={id} name={name} before={adviceOf(withWorkbooks(earlier), id)} after={adviceOf(now, id)} />
      ))}
    </>
  )
}

/** What has changed since `earlier`: each tree's recommendation, and the inputs. */
export function Comparison({ earlier }: { earlier: Project }) {
  const now = useLinkedProject()
  // As saved, since linking fills in the values of a workbook's inputs.
  const saved = useProject()
  const changes = useMemo(() => changesSince(earlier, saved), [earlier, saved])
  const linked = useJob((report) => withModels(earlier, report), [earlier])
  const [shown, more] = useFirst(changes, CHANGES_AT_ONCE)
  return (
    <>
      <p data-testid="version-answer">
        {changes.length > 0 ? t('versions.changes', { count: changes.length }) : t('versions.noChanges')}
      </p>
      {earlier.trees.size + now.trees.size > 0 && (
        <Section title={t('versions.recommendations')}>
          <JobStatus job={linked} />
          {!linked.pending && linked.value && <Recommendations earlier={linked.value} now={now} />}
        </Section>
      )}
      {changes.length > 0 && (
        <Section title={t('versions.inputs')}>
          <ul className="version-changes">
            {shown.map((change, index) => (
              <li key={index}>{t(change)}</li>
            ))}
          </ul>
          {more}
        </Section>
      )}
    </>
  )
}

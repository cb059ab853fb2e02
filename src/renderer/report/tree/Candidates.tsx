import { message } from '@shared/message'
import { rankingAnswer } from '@shared/project/candidates/summary'
import { problemsOf } from '@shared/tree/advice'
import { CandidatesResult } from '../../analysis/candidates/CandidatesResult'
import { isTraining } from '../../analysis/candidates/ranking'
import { t, useLanguage } from '../../app/language'
import { useProject } from '../../app/project'
import TreeOverconfidence from '../../classifier/calibration/TreeOverconfidence'
import { Notice } from '../../ui/Notice'
import { Answered, Points, unitNotes } from './parts'
import { useSubject } from './subject'

export function Candidates() {
  const { solution, candidates } = useSubject()
  const { dataset, feeds, job } = candidates
  const project = useProject()
  const language = useLanguage()
  if (!dataset) return null
  const fed = feeds.filter(({ column }) => column >= 0)
  const unfed = feeds.filter(({ kind, column }) => kind === 'variable' && column < 0).map(({ name }) => name)
  const points = [
    message('paper.candidatesFrom', { name: dataset.name }),
    ...fed.map(({ kind, name, column }) =>
      message(`candidates.${kind}Fed`, { name, column: dataset.columns[column].name }),
    ),
    ...(unfed.length > 0 ? [message('paper.candidatesShare', { names: unfed })] : []),
    ...unitNotes(solution.tree, language),
    message('paper.ownCase'),
  ]
  return (
    <Answered job={job} answer={(ranking) => rankingAnswer(ranking, language)}>
      {(ranking) => (
        <>
          <Notice tone="warning" messages={problemsOf(solution).map((problem) => problem.message)} />
          <TreeOverconfidence solution={solution} />
          {isTraining(project, dataset) && <Notice tone="info">{t('candidates.training')}</Notice>}
          <CandidatesResult ranking={ranking} />
          <Points title={t('paper.candidatesBasis')} points={points} />
        </>
      )}
    </Answered>
  )
}

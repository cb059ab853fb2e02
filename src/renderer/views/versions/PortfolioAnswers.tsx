import { portfolioAnswer } from '@shared/analyses/portfolio/sentences'
import type { Id } from '@shared/id'
import { message, reasonsFor, type Message } from '@shared/message'
import { inOrder } from '@shared/project/document'
import type { LinkedProject } from '@shared/project/link'
import { withWorkbooks } from '@shared/project/workbooks/link'
import { useJob, worker } from '../../state/jobs'
import { t, useLanguage } from '../../state/language'
import { JobStatus } from '../../ui/JobStatus'
import type { Report } from '../../worker/drive'
import { ThenAndNow } from './ThenAndNow'

async function answerOf(project: LinkedProject, id: Id, report: Report): Promise<Message> {
  const portfolio = project.portfolios.get(id)
  if (!portfolio) return message('portfolioView.noPortfolio')
  return worker.choosePortfolio({ project, portfolio }, report).then(
    (result) => portfolioAnswer(result, useLanguage.getState()),
    (error: unknown) => reasonsFor(error)[0],
  )
}

/** What each portfolio funded then, and what it funds now. */
export default function PortfolioAnswers({ earlier, now }: { earlier: LinkedProject; now: LinkedProject }) {
  const job = useJob(
    async (report) => {
      const answers = []
      for (const { id, name } of inOrder(new Map([...earlier.portfolios, ...now.portfolios]))) {
        if (!(await report(answers.length / (now.portfolios.size || 1)))) break
        const before = await answerOf(withWorkbooks(earlier), id, report)
        answers.push({ id, name, before, after: await answerOf(now, id, report) })
      }
      return answers
    },
    [earlier, now],
  )
  return (
    <>
      <JobStatus job={job} />
      {!job.pending &&
        job.value?.map(({ id, name, before, after }) => (
          <ThenAndNow key={id} name={name} before={t(before)} after={t(after)} />
        ))}
    </>
  )
}

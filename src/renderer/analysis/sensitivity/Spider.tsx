import { spiderAnswer } from '@shared/analysis/sensitivity/spider'
import { formatPercent } from '@shared/format'
import type { Solution } from '@shared/tree/solution'
import { useState } from 'react'
import { t, useLanguage } from '../../app/language'
import { Segmented } from '../../ui/choices'
import { JobStatus } from '../../ui/JobStatus'
import { View } from '../../ui/View'
import { worker } from '../../worker/client'
import { useAnalysis } from '../useAnalysis'
import { SpiderResult } from './SpiderResult'

const SPANS = [0.1, 0.2, 0.5].map((span) => ({ value: String(span), label: `±${formatPercent(span)}` }))

export function Spider({ solution }: { solution: Solution }) {
  const { tree } = solution
  const language = useLanguage()
  const [span, setSpan] = useState(SPANS[1].value)
  const job = useAnalysis(solution, (project, report) => worker.plotSpider(project, tree, Number(span), report), [span])
  return (
    <View answer={job.value && t(spiderAnswer(job.value, tree, language))}>
      <div className="row">
        <span className="hint">{t('maps.changeAxis')}</span>
        <Segmented label={t('maps.changeAxis')} value={span} options={SPANS} onChange={setSpan} />
      </div>
      <JobStatus job={job} />
      {job.value && job.value.lines.length > 0 && <SpiderResult result={job.value} tree={tree} />}
    </View>
  )
}

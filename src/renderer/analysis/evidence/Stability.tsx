import { formatNumber } from '@shared/format'
import { stabilityAnswer } from '@shared/project/stability/sentences'
import { classifiersIn, DEFAULT_STABILITY, isLearned } from '@shared/project/stability/stability'
import type { Solution } from '@shared/tree/solution'
import { Database } from 'lucide-react'
import { create } from 'zustand'
import { t, useLanguage } from '../../app/language'
import { useProject } from '../../app/project'
import { Select } from '../../ui/choices'
import { Field } from '../../ui/Field'
import { JobStatus } from '../../ui/JobStatus'
import { Empty, Section, View } from '../../ui/View'
import { worker } from '../../worker/client'
import { SeedField } from '../SeedField'
import { useAnalysis } from '../useAnalysis'
import { StabilityResult } from './StabilityResult'

const COUNTS = [100, 200, 500, 1_000, 5_000, 20_000]

const usePlan = create(() => DEFAULT_STABILITY)

function Settings() {
  const { resamples, seed } = usePlan()
  return (
    <Section title={t('stability.settings')}>
      <Field label={t('stability.resamples')} hint={t('stability.resamplesHint')}>
        <Select
          value={String(resamples ?? '')}
          options={[
            { value: '', label: t('stability.automatic') },
            ...COUNTS.map((count) => ({ value: String(count), label: formatNumber(count) })),
          ]}
          onChange={(count) => usePlan.setState({ resamples: count ? Number(count) : null })}
        />
      </Field>
      <SeedField seed={seed} onChange={(typed) => usePlan.setState({ seed: typed })} />
    </Section>
  )
}

function Resampled({ solution }: { solution: Solution }) {
  const language = useLanguage()
  const plan = usePlan()
  const job = useAnalysis(solution, (project, report) => worker.stability(project, solution.tree, plan, report), [plan])
  return (
    <View answer={job.value && t(stabilityAnswer(job.value, language))} inspector={<Settings />}>
      <JobStatus job={job} />
      {job.value && <StabilityResult result={job.value} />}
    </View>
  )
}

export function Stability({ solution }: { solution: Solution }) {
  if (classifiersIn(useProject(), solution).some(isLearned)) return <Resampled solution={solution} />
  return (
    <View>
      <Empty icon={Database} title={t('analysis.enoughData')} text={t('stability.nothingLearned')} />
    </View>
  )
}

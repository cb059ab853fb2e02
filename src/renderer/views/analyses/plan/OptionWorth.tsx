import { formatMoney } from '@shared/format'
import type { Solution } from '@shared/tree/solution'
import { worker } from '../../../state/jobs'
import { t, useLanguage } from '../../../state/language'
import { Facts } from '../../../ui/Facts'
import { Section } from '../../../ui/View'
import { useJobAfterPause } from './after-pause'
import './plan.css'

export function OptionWorth({ solution, index }: { solution: Solution; index: number }) {
  const language = useLanguage()
  const { tree } = solution
  const { value, pending } = useJobAfterPause(solution, (project, report) =>
    worker.valueOption(project, tree, index, report),
  )
  const facts = value?.map(({ label, worth }) => [t(label), formatMoney(worth, tree, language)]) ?? []
  return (
    <Section title={t('plan.option')} hint={t('plan.optionHint')}>
      <Facts className="option-worth" data-outdated={pending} facts={facts} />
    </Section>
  )
}

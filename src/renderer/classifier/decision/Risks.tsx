import type { FittedModel } from '@shared/bayes/fitted'
import type { Verdict } from '@shared/bayes/verdict'
import { formatNumber } from '@shared/format'
import { t } from '../../app/language'
import { Table } from '../../ui/Table'
import { Section } from '../../ui/View'

const MOST_TERMS = 6

export function Risks({ model: { loss }, verdict: { decision, posterior } }: { model: FittedModel; verdict: Verdict }) {
  if (!decision) return null
  const sumOf = (values: readonly number[]) => {
    const terms = values.map((value, label) => `${formatNumber(value)} × ${formatNumber(posterior[label])}`)
    return [...terms.slice(0, MOST_TERMS), ...(terms.length > MOST_TERMS ? ['…'] : [])].join(' + ')
  }
  return (
    <Section
      title={t('classifier.leastRisk', { action: loss[decision.action].action })}
      hint={t('classifier.riskHint')}
    >
      <Table
        label={t('classifier.risk')}
        headers={[t('classifier.action'), t('decision.sum'), t('classifier.risk')]}
        rows={loss.map(({ action, values }, index) => [action, sumOf(values), decision.risks[index]])}
        marked={(index) => index === decision.action}
      />
    </Section>
  )
}

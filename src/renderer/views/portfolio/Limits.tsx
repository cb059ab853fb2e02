import type { Id } from '@shared/id'
import { inOrder } from '@shared/project/document'
import { amountOf } from '@shared/project/edits/measures'
import { setLimit } from '@shared/project/edits/portfolios'
import type { Portfolio } from '@shared/project/portfolio-record'
import { headed } from '@shared/tree/variable-label'
import { flushSync } from 'react-dom'
import { t } from '../../state/language'
import { showInspector } from '../../state/panels'
import { useProject } from '../../state/project'
import { CommandButton } from '../../ui/CommandMenu'
import { EditField } from '../../ui/Field'
import { Section } from '../../ui/View'
import { measuresCommand } from '../tree/measures/commands'

const fieldId = (measure: Id) => `limit-${measure}`

export function goToLimit(measure: Id): void {
  flushSync(showInspector)
  const field = document.getElementById(fieldId(measure))
  field?.focus()
  if (field instanceof HTMLInputElement) field.select()
}

export function Limits({ portfolio: { id, limits } }: { portfolio: Portfolio }) {
  const measures = inOrder(useProject((project) => project.measures))
  return (
    <Section title={t('portfolioView.limits')} hint={measures.length < 2 ? t('portfolioView.limitsHint') : undefined}>
      {measures.map(({ id: measure, name, unit, objective }) => (
        <EditField
          key={measure}
          id={fieldId(measure)}
          label={t(`portfolioView.limit-${objective}`, { name: headed(name, unit) })}
          placeholder={t('portfolioView.noLimit')}
          value={amountOf(limits, measure)}
          onEdit={(draft, text) => setLimit(draft, id, measure, text || null)}
        />
      ))}
      <div className="row">
        <CommandButton command={measuresCommand} variant="plain" />
      </div>
    </Section>
  )
}

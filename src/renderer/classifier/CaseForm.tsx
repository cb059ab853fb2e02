import type { Feature } from '@shared/bayes/fitted'
import { levelsIn } from '@shared/bayes/kinds/categorical'
import type { Classifier } from '@shared/bayes/model'
import { formatNumber } from '@shared/format'
import type { Draft } from '@shared/project/patch'
import { Eraser } from 'lucide-react'
import { t } from '../app/language'
import { edit } from '../app/project'
import { Button } from '../ui/Button'
import { Select } from '../ui/choices'
import { EditInput } from '../ui/EditInput'
import { Field } from '../ui/Field'
import { Section } from '../ui/View'
import { answerTo, setAnswer } from './edits'
import { useFirst } from './more'

/** More categories than this are typed, not picked. */
const MOST_OPTIONS = 300

interface FieldProps {
  feature: Feature
  value: string
  skipped: boolean
  onEdit: (draft: Draft, value: string) => void
}

function averagesOf(feature: Feature): string | undefined {
  if (feature.kind !== 'gaussian') return undefined
  const count = feature.bells.reduce((sum, bell) => sum + bell.count, 0)
  const mean = feature.bells.reduce((sum, bell) => sum + bell.mean * (bell.count / count), 0)
  return t('classifier.average', { mean: formatNumber(mean, 3) })
}

function CaseField({ feature, value, skipped, onEdit }: FieldProps) {
  const error = skipped ? t(feature.kind === 'gaussian' ? 'classifier.notNumber' : 'classifier.unseen') : undefined
  const common = { 'aria-label': feature.name, 'aria-invalid': skipped }
  const picked = feature.kind === 'categorical' && feature.levels.length <= MOST_OPTIONS
  return (
    <Field label={feature.name} hint={averagesOf(feature)} error={error}>
      {picked ? (
        <Select
          {...common}
          value={skipped ? value : (feature.levels[levelsIn(feature, [value])[0]] ?? '')}
          options={[
            { value: '', label: t('classifier.unknown') },
            ...[...feature.levels, ...(skipped ? [value] : [])].map((level) => ({ value: level, label: level })),
          ]}
          onChange={(level) => edit((draft) => onEdit(draft, level))}
        />
      ) : (
        <EditInput {...common} value={value} placeholder={t('classifier.unknown')} onEdit={onEdit} />
      )}
    </Field>
  )
}

interface Props {
  classifier: Classifier
  features: readonly Feature[]
  skipped: readonly Feature[]
}

export function CaseForm({ classifier: { id, case: answers }, features, skipped }: Props) {
  const [shown, more] = useFirst(features, 40)
  const clear = (
    <Button
      variant="quiet"
      icon={Eraser}
      disabled={answers.length === 0}
      onClick={() => edit((draft) => draft.update('classifiers', id, { case: [] }))}
    >
      {t('classifier.clear')}
    </Button>
  )
  return (
    <Section title={t('classifier.theCase')} hint={t('classifier.theCaseHint')} actions={clear}>
      <div className="case-fields">
        {shown.map((feature) => (
          <CaseField
            key={feature.name}
            feature={feature}
            value={answerTo(answers, feature.name)}
            skipped={skipped.includes(feature)}
            onEdit={(draft, value) => setAnswer(draft, id, feature.name, value)}
          />
        ))}
      </div>
      {more}
    </Section>
  )
}

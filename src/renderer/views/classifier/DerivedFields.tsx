import { answerTo } from '@shared/bayes/cases'
import { completeCase, isGiven, madeFrom, standsAsGiven } from '@shared/bayes/derived'
import type { FittedModel } from '@shared/bayes/fitted'
import type { Input } from '@shared/bayes/kinds/kind'
import type { Classifier } from '@shared/bayes/model'
import { formatNumber } from '@shared/format'
import type { ReactNode } from 'react'
import { t } from '../../state/language'
import { Field } from '../../ui/Field'
import { whySkipped } from './why-skipped'

interface Props {
  model: FittedModel
  inputs: readonly Input[]
  answers: Classifier['case']
  skipped: readonly Input[]
  /** The field for a value that was given outright, so that it can be changed or cleared. */
  typed: (input: Input, hint: string) => ReactNode
}

/** Those of `inputs` that the steps work out from the case's answers. */
export function DerivedFields({ model, inputs, answers, skipped, typed }: Props) {
  const complete = completeCase(model, answers)
  return inputs.map((input) => {
    const { name, takes } = input
    const names = madeFrom(model, name)
    if (!names) return null
    const lacking = names.filter((each) => !isGiven(answers, each))
    if (standsAsGiven(model, answers, name)) return typed(input, t('derived.typedIn', { names: lacking }))
    const value = answerTo(complete, name)
    const whyNone = lacking.length > 0 ? t('derived.needs', { names: lacking }) : t('derived.noValue')
    return (
      <Field
        key={name}
        label={name}
        hint={value === '' ? whyNone : t('derived.from', { names })}
        error={skipped.some((each) => each.name === name) ? whySkipped(input, value) : undefined}
      >
        <input
          readOnly
          className="input derived"
          placeholder={t('classifier.unknown')}
          value={
            takes === 'number' && value !== '' && !Number.isNaN(Number(value)) ? formatNumber(Number(value)) : value
          }
        />
      </Field>
    )
  })
}

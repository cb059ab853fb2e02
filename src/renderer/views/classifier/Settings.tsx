import type { FittedModel } from '@shared/bayes/fitted'
import type { Interval } from '@shared/bayes/kinds/binned'
import type { Classifier } from '@shared/bayes/model'
import { inOrder } from '@shared/project/document'
import type { Draft } from '@shared/project/patch'
import { findColumn } from '@shared/table/columns'
import type { Dataset } from '@shared/table/model'
import { readNumber } from '@shared/table/number'
import { useState } from 'react'
import { t } from '../../state/language'
import { edit, useProject } from '../../state/project'
import { Select, SelectField } from '../../ui/choices'
import { EditInput } from '../../ui/EditInput'
import { Field } from '../../ui/Field'
import { Section } from '../../ui/View'
import { CalibrationSwitch } from './calibration/CalibrationSwitch'
import { CutEditor } from './CutEditor'
import { setDataset, setKind, setTarget } from './edits'
import { useFirst } from '../../ui/show-more'

const KINDS = ['categorical', 'gaussian', 'kernel', 'binned', 'text', 'ignore'] as const

function Smoothing({ classifier: { id, alpha } }: { classifier: Classifier }) {
  const [invalid, setInvalid] = useState(false)
  function onEdit(draft: Draft, text: string) {
    const typed = readNumber(text)
    setInvalid(text !== '' && !(typed >= 0))
    if (typed >= 0) draft.update('classifiers', id, { alpha: typed })
  }
  return (
    <Field
      label={t('classifier.smoothing')}
      hint={t('classifier.smoothingHint')}
      error={invalid ? t('classifier.smoothingInvalid', { alpha }) : undefined}
    >
      <EditInput value={String(alpha)} aria-invalid={invalid} onEdit={onEdit} onBlur={() => setInvalid(false)} />
    </Field>
  )
}

function Kinds({ classifier, model: { columns, features } }: { classifier: Classifier; model: FittedModel }) {
  const [shown, more] = useFirst(columns, 40)
  const cutColumns = features.flatMap((each): { name: string; intervals?: Interval[] }[] =>
    each.kind === 'joint' ? each.parts : [each],
  )
  const options = KINDS.map((kind) => ({ value: kind, label: t(`classifier.kind-${kind}`) }))
  return (
    <Section title={t('classifier.features')} hint={t('classifier.featuresHint')}>
      {shown.map(({ name, kind, leftOut }) => (
        <div key={name} className="feature-kind">
          <span className="ellipsis" title={name}>
            {name}
          </span>
          <Select
            aria-label={t('classifier.kindOf', { name })}
            value={kind}
            options={options}
            onChange={(chosen) => edit((draft) => setKind(draft, classifier.id, name, chosen))}
          />
          {kind === 'binned' && (
            <CutEditor
              classifier={classifier}
              name={name}
              intervals={cutColumns.find((each) => each.name === name)?.intervals}
            />
          )}
          {leftOut && leftOut.key !== 'bayes.leftOutByChoice' && (
            <p className="hint">{t('classifier.leftOut', { reason: leftOut })}</p>
          )}
        </div>
      ))}
      {more}
    </Section>
  )
}

interface Props {
  classifier: Classifier
  dataset: Dataset
  /** Absent until the classifier has been fitted. */
  model?: FittedModel
}

export function Settings({ classifier, dataset, model }: Props) {
  const { id } = classifier
  const datasets = useProject((project) => project.datasets)
  const target = dataset.columns[findColumn(dataset, classifier.target)]?.name ?? ''
  return (
    <>
      <Section title={t('classifier.learning')}>
        <SelectField
          label={t('classifier.dataset')}
          value={dataset.id}
          options={inOrder(datasets).map((each) => ({ value: each.id, label: each.name }))}
          onChange={(chosen) => edit((draft) => setDataset(draft, id, draft.get('datasets', chosen)))}
        />
        <SelectField
          label={t('classifier.target')}
          value={target}
          options={[
            ...(target === '' ? [{ value: '', label: t('classifier.choose') }] : []),
            ...dataset.columns.map(({ name }) => ({ value: name, label: name })),
          ]}
          onChange={(chosen) => edit((draft) => setTarget(draft, id, chosen))}
        />
        <Smoothing classifier={classifier} />
        <CalibrationSwitch classifier={classifier} model={model} />
      </Section>
      {model && <Kinds classifier={classifier} model={model} />}
      <Note classifier={classifier} />
    </>
  )
}

export function Note({ classifier }: { classifier: Classifier }) {
  const { id } = classifier
  return (
    <Section title={t('app.note')}>
      <EditInput
        multiline
        aria-label={t('app.note')}
        value={classifier.note}
        onEdit={(draft, note) => draft.update('classifiers', id, { note })}
      />
    </Section>
  )
}

import { isPercent } from '@shared/analyses/simulation/distributions'
import { formatNumber } from '@shared/format'
import { writeDistribution } from '@shared/formula/distributions/text'
import { inOrder } from '@shared/project/document'
import { withSteps } from '@shared/table/steps/plan'
import type { Variable } from '@shared/tree/model'
import { headingOf } from '@shared/tree/variable-label'
import { useState } from 'react'
import { closeDialog } from '../../state/dialogs'
import { useJob, worker } from '../../state/jobs'
import { t } from '../../state/language'
import { edit, useProject } from '../../state/project'
import { Button } from '../../ui/Button'
import { SelectField } from '../../ui/choices'
import { Dialog } from '../../ui/Dialog'
import { Notice } from '../../ui/Notice'
import { Curve } from './Curve'
import { withDistribution } from './estimate-form'

/** Fits a variable's distribution to a column of numbers. */
export function FitDialog({ variable }: { variable: Variable }) {
  const datasets = useProject((project) => project.datasets)
  const columns = inOrder(datasets)
    .map((each) => withSteps(each, datasets))
    .flatMap((dataset) => dataset.columns.flatMap(({ name, kind }) => (kind === 'number' ? { dataset, name } : [])))
  const [place, setPlace] = useState('')
  const [family, setFamily] = useState('')
  const { dataset, name = '' } = (place ? columns.at(Number(place)) : undefined) ?? {}
  const { value, pending, reasons } = useJob(() => dataset && worker.fitColumn(dataset, name), [dataset, name])
  const found = pending ? undefined : value
  const fit = found?.fits.find((each) => each.family === family) ?? found?.fits.at(0)
  function save() {
    if (!found || !fit) return
    const fields = withDistribution(
      variable,
      writeDistribution(fit.family, fit.values),
      String(Number(found.median.toPrecision(12))),
    )
    const source = t('estimate.fittedTo', { column: name, dataset: dataset?.name ?? '', values: found.count })
    edit((draft) => draft.update('variables', variable.id, { ...fields, note: variable.note || source }))
    closeDialog()
  }
  return (
    <Dialog
      size="medium"
      title={t('estimate.fitTitle', { name: headingOf(variable) })}
      footer={
        <Button variant="primary" disabled={!fit} onClick={save}>
          {t('estimate.useFit')}
        </Button>
      }
    >
      <SelectField
        label={t('estimate.column')}
        value={place}
        options={[
          { value: '', label: t(columns.length > 0 ? 'classifier.choose' : 'estimate.noColumns') },
          ...columns.map((each, nth) => ({ value: String(nth), label: `${each.dataset.name} › ${each.name}` })),
        ]}
        onChange={(chosen) => {
          setPlace(chosen)
          setFamily('')
        }}
      />
      <Notice tone="warning" messages={reasons} />
      {found && fit && (
        <>
          <SelectField<string>
            label={t('estimate.closestFirst')}
            value={fit.family}
            options={found.fits.map((each) => ({
              value: each.family,
              label: t('estimate.fitOption', {
                text: writeDistribution(each.family, each.values),
                gap: formatNumber(each.gap, 2),
              }),
            }))}
            onChange={setFamily}
          />
          <Curve distribution={fit} name={variable.name} percent={isPercent(variable)} height={110} />
          <p className="hint">{t('estimate.fitHint', { values: found.count })}</p>
        </>
      )}
    </Dialog>
  )
}

import { writeDistribution } from '@shared/formula/distributions/text'
import type { Id } from '@shared/id'
import { ownShareIn } from '@shared/tree/estimates'
import type { Variable } from '@shared/tree/model'
import { headingOf, labelOf } from '@shared/tree/variable-label'
import { useState } from 'react'
import { closeDialog, openDialog } from '../../state/dialogs'
import { t } from '../../state/language'
import { useLinkedProject } from '../../state/models'
import { edit } from '../../state/project'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { Notice } from '../../ui/Notice'
import { Curve } from './Curve'
import { answersOf, QUESTIONS, readAnswers, withDistribution } from './estimate-form'
import { FitDialog } from './FitDialog'

function Questions({ variable }: { variable: Variable }) {
  const project = useLinkedProject()
  const [typed, setTyped] = useState<Partial<Record<number, string>>>({})
  // A workbook's value may arrive after the dialog has opened.
  const answers = answersOf(variable).map((answer, nth) => typed[nth] ?? answer)
  const found = readAnswers(answers, variable, [...project.variables.values()])
  const isSound = found !== undefined && !('key' in found)
  const branches = [
    ...project.nodes.values(),
    ...[...project.trees.values()].flatMap(({ diagram = [] }) => diagram.flatMap((shape) => shape.branches)),
  ]
  const isSet = branches.some(({ sets }) =>
    sets.some((set) => set.name === variable.name && Number.isNaN(ownShareIn(set))),
  )
  function change(fields: Partial<Variable>) {
    edit((draft) => draft.update('variables', variable.id, fields))
    closeDialog()
  }
  const save = () => isSound && change(withDistribution(variable, writeDistribution('estimate', answers), answers[1]))
  return (
    <Dialog
      size="medium"
      title={t('estimate.title', { name: headingOf(variable) })}
      footer={
        <>
          {project.datasets.size > 0 && (
            <Button onClick={() => openDialog(<FitDialog variable={variable} />)}>{t('estimate.fit')}</Button>
          )}
          {variable.distribution && (
            <Button onClick={() => change({ distribution: '' })}>{t('estimate.remove')}</Button>
          )}
          <span className="grow" />
          <Button variant="primary" disabled={!isSound} onClick={save}>
            {t('estimate.use')}
          </Button>
        </>
      }
    >
      {isSet && <Notice tone="warning">{t('estimate.setByBranches', { name: labelOf(variable) })}</Notice>}
      <div className="estimate-questions">
        {QUESTIONS.map((question, nth) => (
          <label key={question}>
            <span>{t(`estimate.ask-${question}`)}</span>
            <input
              className="input"
              autoFocus={nth === 0}
              spellCheck={false}
              placeholder={nth > 2 ? t('estimate.noLimit') : undefined}
              value={answers[nth]}
              onChange={({ target }) => setTyped({ ...typed, [nth]: target.value })}
              onKeyDown={(event) => {
                if (event.key !== 'Enter' || event.nativeEvent.isComposing) return
                // The key would otherwise press the button that gets the focus back.
                event.preventDefault()
                save()
              }}
            />
            <span className="hint">{nth < 3 && question.toUpperCase()}</span>
          </label>
        ))}
      </div>
      <div className="estimate-picture" aria-live="polite">
        {!found ? (
          <p className="hint">{t('estimate.hint')}</p>
        ) : 'key' in found ? (
          <p className="field-error">{t(found)}</p>
        ) : (
          <Curve distribution={found} name={variable.name} percent={/[%％]\s*$/.test(answers[1])} height={110} />
        )}
      </div>
    </Dialog>
  )
}

function EstimateDialog({ id }: { id: Id }) {
  const variable = useLinkedProject().variables.get(id)
  return variable && <Questions variable={variable} />
}

/** Asks for a variable's P10, P50 and P90. */
export const askForEstimate = (id: Id): void => openDialog(<EstimateDialog key={id} id={id} />)

import { workCase } from '@shared/bayes/working'
import type { DiagramNode } from '@shared/diagram/model'
import type { Id } from '@shared/id'
import { withAnswer } from '@shared/project/edits/link'
import { workedOut } from '@shared/project/link'
import type { Draft } from '@shared/project/patch'
import { Unlink } from 'lucide-react'
import { t } from '../../state/language'
import { useLinkedProject } from '../../state/models'
import { Button } from '../../ui/Button'
import { useFormulaScope } from '../../ui/FormulaInput'
import { Section } from '../../ui/View'
import { OverconfidenceNote } from '../classifier/calibration/OverconfidenceNote'
import { LinkedCase } from '../tree/link/LinkedCase'
import { diagramIn, editDiagram } from './edit'
import { standIn } from './stand-in'

interface Props {
  diagram: readonly DiagramNode[]
  id: Id
  from: NonNullable<DiagramNode['from']>
}

/** Where an uncertainty's probabilities come from, and the case that they are for. */
export function ShapeLink({ diagram: shapes, id, from }: Props) {
  const { classifiers, models } = useLinkedProject()
  const scope = useFormulaScope(null, standIn(shapes))
  const classifier = classifiers.get(from.classifier)
  const model = models?.get(from.classifier)
  const values = model && 'classes' in model ? workedOut(model, from.case, scope) : from.case
  function answer(draft: Draft, feature: string, value: string) {
    const diagram = diagramIn(draft)
    diagram.update(id, { from: withAnswer(diagram.get(id).from ?? from, feature, value) })
  }
  return (
    <Section title={t('link.section')}>
      {classifier && <p>{t('link.takenFrom', { name: classifier.name })}</p>}
      {classifier && <OverconfidenceNote classifier={classifier} />}
      {model && 'classes' in model && (
        <LinkedCase
          answers={from.case}
          values={values}
          scope={scope}
          model={model}
          skipped={workCase(model, values).skipped}
          onAnswer={answer}
        />
      )}
      <Button
        variant="quiet"
        icon={Unlink}
        onClick={() => editDiagram((diagram) => diagram.update(id, { from: null }))}
      >
        {t('link.unlink')}
      </Button>
    </Section>
  )
}

import type { Solution } from '@shared/tree/solution'
import { t } from '../app/language'
import { edit } from '../app/project'
import { Segmented } from '../ui/choices'
import { EditInput } from '../ui/EditInput'
import { Field } from '../ui/Field'
import { Section } from '../ui/View'

/** What the inspector shows while no node is selected. */
export function TreeInspector({ solution: { tree } }: { solution: Solution }) {
  return (
    <>
      <Section title={t('editor.objective')} hint={t(`editor.${tree.objective}Hint`)}>
        <Segmented
          label={t('editor.objective')}
          value={tree.objective}
          options={(['max', 'min'] as const).map((value) => ({ value, label: t(`editor.${value}`) }))}
          onChange={(objective) => edit((draft) => draft.update('trees', tree.id, { objective }))}
        />
      </Section>
      <Section title={t('editor.about')}>
        <Field label={t('app.note')}>
          <EditInput multiline value={tree.note} onEdit={(draft, note) => draft.update('trees', tree.id, { note })} />
        </Field>
      </Section>
    </>
  )
}

import { isLeak, isPitfall } from '@shared/bayes/pitfalls'
import type { Id } from '@shared/id'
import { message, reasonsFor, type Message } from '@shared/message'
import { updateColumn } from '@shared/project/edits/columns'
import { updateStep } from '@shared/project/edits/steps'
import type { Draft } from '@shared/project/patch'
import { findColumn } from '@shared/table/columns'
import type { Dataset } from '@shared/table/model'
import { inputsOf, planOf, rawOf, withSteps } from '@shared/table/steps/plan'
import { groupsOf, membersOf, type Member } from '@shared/table/steps/groups'
import { foldText } from '@shared/table/text'
import { t } from '../../state/language'
import { notify } from '../../state/toasts'
import { edit } from '../../state/project'
import { changeRows } from '../data/grid/changes'
import { Button } from '../../ui/Button'
import { Notice } from '../../ui/Notice'
import { worker } from '../../state/jobs'
import { setKind } from './edits'
import type { TabProps } from './tab'

function treatAsMissing(draft: Draft, id: Id, name: string, code: string): void {
  const dataset = draft.get('datasets', id)
  const prepared = withSteps(dataset, draft.project.datasets)
  const origin = planOf(prepared).origins.at(findColumn(prepared, name))
  if (origin && 'step' in origin) {
    const step = dataset.steps[origin.step]
    if (step.type === 'recode') {
      const others = membersOf(step.groups).filter(([from]) => foldText(from) !== foldText(code))
      const groups = groupsOf([...others.map(([from, to]): Member => [from, to === code ? null : to]), [code, null]])
      return updateStep(draft, id, origin.step, { ...step, groups })
    }
    const taken = step.type === 'lookup' && step.take.find((each) => each.name === name)
    if (taken) return treatAsMissing(draft, step.dataset, taken.column, code)
  }
  // A formula passes on the code of its inputs.
  for (const input of inputsOf(prepared, name)) {
    const index = findColumn(dataset, input.name)
    if (index >= 0) updateColumn(draft, id, index, { missing: [...new Set([...dataset.columns[index].missing, code])] })
  }
}

async function removeRepeats(dataset: Dataset): Promise<void> {
  try {
    const deleteRows = await worker.findRepeatedRows(dataset)
    const count = deleteRows.length
    if (count > 0) await changeRows(rawOf(dataset), { deleteRows })
    notify('info', [count > 0 ? message('grid.deleted', { count }) : message('pitfalls.noExactCopies')])
  } catch (error) {
    notify('error', reasonsFor(error))
  }
}

function Remedy({ classifier, dataset, warning }: { classifier: Id; dataset: Dataset; warning: Message }) {
  const { names = [], code = '' } = warning.params as { names?: string[]; code?: string }
  const forEachColumn = (change: (draft: Draft, name: string) => void) => () =>
    edit((draft) => names.forEach((name) => change(draft, name)))
  if (warning.key === 'pitfalls.repeats')
    return <Button onClick={() => void removeRepeats(dataset)}>{t('pitfalls.removeRepeats')}</Button>
  return warning.key === 'pitfalls.missingCode' ? (
    <Button onClick={forEachColumn((draft, name) => treatAsMissing(draft, dataset.id, name, code))}>
      {t('pitfalls.treatAsMissing')}
    </Button>
  ) : (
    <Button onClick={forEachColumn((draft, name) => setKind(draft, classifier, name, 'ignore'))}>
      {t('pitfalls.leaveOut')}
    </Button>
  )
}

/** What in the data would mislead, each with the click that mends it. */
export function Pitfalls({ classifier, dataset, model }: Omit<TabProps, 'inspector'>) {
  const found = model.warnings.filter(isPitfall)
  if (!dataset || found.length === 0) return null
  function keep({ params }: Message) {
    const { names } = params as { names: string[] }
    const column = model.columns.find(({ name }) => names.includes(name))
    if (column) edit((draft) => setKind(draft, classifier.id, column.name, column.kind))
  }
  return (
    <Notice tone="warning">
      {found.map((warning) => (
        <div key={t(warning)} className="remedy row wrap" data-testid="pitfall">
          <p>{t(warning)}</p>
          <div className="row wrap">
            <Remedy classifier={classifier.id} dataset={dataset} warning={warning} />
            {isLeak(warning) && <Button onClick={() => keep(warning)}>{t('pitfalls.knownBeforehand')}</Button>}
          </div>
        </div>
      ))}
    </Notice>
  )
}

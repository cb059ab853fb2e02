import { newClassifier } from '@shared/bayes/model'
import { isTypedIn } from '@shared/bayes/typed'
import type { Id } from '@shared/id'
import { inOrder, nextPosition, unusedName } from '@shared/project/document'
import type { Dataset } from '@shared/table/model'
import { preparedIn } from '@shared/table/steps/plan'
import { FileUp, History } from 'lucide-react'
import { useMemo, useState } from 'react'
import { openDialog } from '../../../state/dialogs'
import { t } from '../../../state/language'
import { useProject } from '../../../state/project'
import { SelectField } from '../../../ui/choices'
import { ImportDialog } from '../../data/ImportDialog'
import { Button } from '../../../ui/Button'
import { Dialog } from '../../../ui/Dialog'
import { Empty } from '../../../ui/View'
import { LinkPreview } from './LinkPreview'

/** An outcome is most often the last column of grouped values, or else of categories. */
function likelyOutcome({ columns, steps }: Dataset): string {
  const grouped = columns.findLast(({ name }) => steps.some((step) => step.type === 'recode' && step.name === name))
  return (grouped ?? columns.findLast(({ kind }) => kind === 'category') ?? columns.at(-1))?.name ?? ''
}

/** Picks a classifier for a node, or a table and its outcome column to learn a new one from. */
export function LinkDialog({ nodeId, imported }: { nodeId: Id; imported?: Id }) {
  const { nodes, classifiers, datasets } = useProject()
  const node = nodes.get(nodeId)
  const ready = inOrder(classifiers).filter((each) => isTypedIn(each) || (each.dataset && each.target))
  const sources = [
    ...ready.map(({ id, name }) => ({ value: id, label: t('link.classifierOption', { name }) })),
    ...inOrder(datasets).map(({ id, name }) => ({ value: id, label: t('link.datasetOption', { name }) })),
  ]
  const [wanted, setWanted] = useState(imported ?? node?.from?.classifier)
  const [column, setColumn] = useState<string>()
  const source = (sources.find(({ value }) => value === wanted) ?? sources.at(0))?.value ?? ''
  const table = preparedIn({ datasets }, source)
  const classifier = useMemo(() => {
    if (!table) return classifiers.get(source)
    const target = column ?? likelyOutcome(table)
    const name = unusedName(classifiers, t('link.classifierName', { target, dataset: table.name }))
    return newClassifier({ name, dataset: table.id, target, position: nextPosition(classifiers) })
  }, [classifiers, source, table, column])

  // The import closes whatever dialog is open once its edit is made, so this one comes back after that.
  const comeBack = (id: Id) => queueMicrotask(() => openDialog(<LinkDialog nodeId={nodeId} imported={id} />))
  const importButton = (
    <Button
      variant={classifier ? 'plain' : 'primary'}
      icon={FileUp}
      autoFocus={!classifier}
      onClick={() => openDialog(<ImportDialog onImported={(_, { id }) => comeBack(id)} />)}
    >
      {t('link.import')}
    </Button>
  )

  if (!node || !classifier) {
    return (
      <Dialog title={t('link.title')} size="medium">
        <Empty icon={History} title={t('link.noCases')} text={t('link.noCasesText')}>
          {importButton}
        </Empty>
      </Dialog>
    )
  }
  return (
    <LinkPreview node={node} classifier={classifier}>
      <div className="link-source">
        <SelectField
          label={t('link.source')}
          autoFocus={!imported}
          value={source}
          options={sources}
          onChange={(id) => {
            setWanted(id)
            setColumn(undefined)
          }}
        />

        {importButton}
      </div>
      {table && (
        <SelectField
          label={t('link.outcome')}
          hint={t('link.outcomeHint')}
          autoFocus={Boolean(imported)}
          value={classifier.target}
          options={table.columns.map(({ name }) => ({ value: name, label: name }))}
          onChange={setColumn}
        />
      )}
    </LinkPreview>
  )
}

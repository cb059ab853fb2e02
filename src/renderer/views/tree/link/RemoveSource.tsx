import type { Id } from '@shared/id'
import { forgetReport } from '@shared/project/edits/reports'
import { inOrder, type Project } from '@shared/project/document'
import { chancesToKeep, unlinkShapes } from '@shared/project/edits/diagram-links'
import { numbersToKeep, unlink } from '@shared/project/edits/link'
import { forgetDataset } from '@shared/project/edits/options'
import { pathTo } from '@shared/project/edits/tree'
import { closeDialog } from '../../../state/dialogs'
import { t } from '../../../state/language'
import { useLinkedProject } from '../../../state/models'
import { edit } from '../../../state/project'
import { Button } from '../../../ui/Button'
import { Dialog } from '../../../ui/Dialog'
import { Notice } from '../../../ui/Notice'

/** The nodes whose probabilities rest on a classifier or a dataset. */
export const nodesRestingOn = ({ nodes, trees, classifiers }: Project, id: Id): { id: Id }[] =>
  [...nodes.values(), ...[...trees.values()].flatMap(({ diagram = [] }) => diagram)].filter(
    ({ from }) => from && (from.classifier === id || classifiers.get(from.classifier)?.dataset === id),
  )

export function RemoveSource({ list, id }: { list: 'classifiers' | 'datasets'; id: Id }) {
  const project = useLinkedProject()
  const name = project[list].get(id)?.name ?? ''
  const places = nodesRestingOn(project, id)
  const ids = new Set(places.map((place) => place.id))
  const inTrees = places.flatMap((place) => project.nodes.get(place.id) ?? [])
  const roots = new Set(inTrees.map((place) => pathTo(project.nodes, place.id)[0].id))
  const trees = inOrder(project.trees).filter(
    ({ root, diagram }) => roots.has(root) || diagram?.some((shape) => ids.has(shape.id)),
  )
  const learners = inOrder(project.classifiers).filter(({ dataset }) => dataset === id)
  const kept = numbersToKeep(project)
  const ofShapes = chancesToKeep(project)
  const lost = places.filter((place) => !kept.has(place.id) && !ofShapes.has(place.id)).length
  const quoted = (records: readonly { name: string }[]) => records.map((each) => t('tree.quoted', { name: each.name }))

  function remove(numbers?: typeof kept): void {
    closeDialog()
    edit((draft) => {
      unlink(draft, inTrees, numbers)
      unlinkShapes(draft, ids, numbers && ofShapes)
      for (const learner of learners) {
        draft.remove('classifiers', learner.id)
        forgetReport(draft, learner.id)
      }
      forgetDataset(draft, id)
      draft.remove(list, id)
    })
  }
  const footer = (
    <>
      <Button onClick={closeDialog}>{t('app.cancel')}</Button>
      <Button onClick={() => remove()}>{t('link.deleteAndClear')}</Button>
      <Button variant="primary" disabled={lost === places.length} onClick={() => remove(kept)}>
        {t('link.deleteAndKeep')}
      </Button>
    </>
  )
  return (
    <Dialog title={t('link.deleteTitle', { name })} size="medium" footer={footer}>
      <p>{t('link.deleteUsed', { count: places.length, trees: quoted(trees) })}</p>
      {learners.length > 0 && <p>{t('link.deleteLearners', { names: quoted(learners) })}</p>}
      <p className="hint">{t('link.deleteHint')}</p>
      {lost > 0 && <Notice tone="warning">{t('link.cannotKeep', { count: lost })}</Notice>}
    </Dialog>
  )
}

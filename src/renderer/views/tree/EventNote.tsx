import { separateEvent, sharingProbabilities } from '@shared/project/edits/events'
import { eventNameOf, occurrencesOf } from '@shared/tree/events'
import type { Nodes, TreeNode } from '@shared/tree/model'
import { memo, useDeferredValue } from 'react'
import { openDialog } from '../../state/dialogs'
import { t } from '../../state/language'
import { edit, useProject } from '../../state/project'
import { Button } from '../../ui/Button'
import { DoneDialog } from '../../ui/Dialog'
import { FormulaField, useFormulaScope } from '../../ui/FormulaInput'
import { Notice } from '../../ui/Notice'

/** Edits one place of an event. Once its probabilities differ from the others', they stay apart. */
function OwnProbabilities({ node }: { node: TreeNode }) {
  const nodes = useProject((project) => project.nodes)
  const scope = useFormulaScope(node.id)
  const states = node.children.flatMap((id) => nodes.get(id) ?? [])
  return (
    <DoneDialog title={t('structure.ownProbabilitiesTitle', { name: eventNameOf(node) })}>
      <p className="hint">{t('structure.ownProbabilitiesHint')}</p>
      {states.map(({ id, branch, p }, index) => (
        <FormulaField
          key={id}
          label={branch || t('tree.nthBranch', { nth: index + 1 })}
          scope={scope}
          remainder={NaN}
          autoFocus={index === 0}
          value={p}
          onEdit={(draft, text) => draft.update('nodes', id, { p: text })}
        />
      ))}
    </DoneDialog>
  )
}

const EventReach = memo(function EventReach({ nodes, node }: { nodes: Nodes; node: TreeNode }) {
  const event = node.type === 'chance' ? node : nodes.get(node.parent ?? '')
  const count = event ? occurrencesOf(nodes, event).length : 0
  if (!event || count < 2) return null
  const sharing = sharingProbabilities(nodes, event).length
  const probabilities = sharing === count ? 'allShare' : sharing > 1 ? 'someShare' : 'noneShare'
  return (
    <Notice tone="info">
      <p>{t(`structure.${probabilities}`, { name: eventNameOf(event), places: count, sharing })}</p>
      {sharing > 1 && (
        <Button onClick={() => openDialog(<OwnProbabilities node={event} />)}>{t('structure.ownProbabilities')}</Button>
      )}
      <Button onClick={() => edit((draft) => separateEvent(draft, event.id))}>{t('structure.separate')}</Button>
    </Notice>
  )
})

/** Says how far an edit of a state node, or of one of its branches, will reach. Draws nothing for a lone event. */
export function EventNote({ node }: { node: TreeNode }) {
  // Finding the other places reads the whole tree, so it waits until the key is painted.
  const nodes = useDeferredValue(useProject((project) => project.nodes))
  return <EventReach nodes={nodes} node={useDeferredValue(node)} />
}

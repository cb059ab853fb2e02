import type { Solution } from '@shared/tree/solution'
import type { FocusEvent, KeyboardEvent } from 'react'
import { useDialog } from '../../state/dialogs'
import { EditInput } from '../../ui/EditInput'
import { FormulaInput, useFormulaScope } from '../../ui/FormulaInput'
import { useCamera } from './camera'
import { focusDrawing, labelsOf, select, useEditor, type Label } from '../../state/editor'
import { labelField } from './label-field'
import type { Layout, PlacedNode } from './layout'
import { amountLines } from './measures/drawn'
import { boxOf } from './NodeDrawing'
import { widthOf } from '../../ui/text-width'

interface Props {
  solution: Solution
  layout: Layout
  placed: PlacedNode
  label: Label
}

/** A field laid over one label of the drawing. Tab walks through all the labels in reading order. */
export function LabelEditor({ solution, layout, placed, label }: Props) {
  const camera = useCamera()
  const node = solution.branch[placed.index]
  const scope = useFormulaScope(node.parent, label === 'p' ? undefined : node)
  const box = boxOf(
    label,
    layout.columns[placed.depth],
    solution.node[placed.parent?.index ?? 0].type === 'chance',
    node,
    amountLines(solution, placed.index),
  )

  function finish() {
    select(placed.id)
    focusDrawing()
  }

  function step(by: 1 | -1) {
    const labels = labelsOf(node)
    const beside = labels[labels.indexOf(label) + by]
    const next = layout.placedNodes[placed.order + by]
    if (beside) select(placed.id, beside)
    else if (next) select(next.id, labelsOf(solution.branch[next.index]).at(by === 1 ? 0 : -1))
    else finish()
  }

  /** As down a column in Excel. */
  function slide(by: 1 | -1) {
    const next = placed.parent?.children[placed.rank + by]
    if (next && labelsOf(solution.branch[next.index]).includes(label)) select(next.id, label)
  }

  function handleKey(event: KeyboardEvent) {
    if (event.key === 'Tab') step(event.shiftKey ? -1 : 1)
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') slide(event.key === 'ArrowUp' ? -1 : 1)
    else if (event.key === 'Enter' || event.key === 'Escape') finish()
    else return
    event.preventDefault()
  }

  const { title, text, number } = labelField(solution, placed.index, label)
  const field = {
    ...text,
    placeholder: title,
    autoFocus: true,
    onFocus: ({ target }: FocusEvent<HTMLInputElement>) => target.select(),
    onKeyDown: handleKey,
    onBlur() {
      const { selected, editing } = useEditor.getState()
      // Switching to another window, as to copy a figure, or to a dialog leaves the field open.
      const isAway = !document.hasFocus() || useDialog.getState().dialog
      if (selected === placed.id && editing === label && !isAway) select(placed.id)
    },
  }

  const width = Math.min(360, Math.max(box.width * camera.k + 12, widthOf(text.value) + 28, 72))
  return (
    <div
      className="label-editor"
      style={{ left: camera.applyX(box.x) - 6, top: camera.applyY(placed.y + box.y + 9) - 12, width }}
    >
      {label !== 'branch' && label !== 'name' ? (
        // A field that has only just opened is not yet wrong for being blank.
        <FormulaInput
          label={title}
          scope={scope}
          {...field}
          {...number}
          {...(!text.value && { defines: undefined })}
          problem={text.value ? number.problem : undefined}
        />
      ) : (
        <EditInput aria-label={title} {...field} />
      )}
    </div>
  )
}

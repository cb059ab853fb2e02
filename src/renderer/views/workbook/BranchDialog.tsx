import { tried, type Message } from '@shared/message'
import { addTree, subtreeOf } from '@shared/project/edits/tree'
import { branchOnInput, type InputNode } from '@shared/project/edits/workbooks'
import type { Draft } from '@shared/project/patch'
import type { Workbook } from '@shared/project/workbook-record'
import type { Tree } from '@shared/tree/model'
import { labelOf } from '@shared/tree/variable-label'
import { cellAt, type Book, type Cell } from '@shared/workbook'
import { moneyOf } from '@shared/workbook/guide/display'
import { useState } from 'react'
import { closeDialog } from '../../state/dialogs'
import { goToNode, goToShape } from '../../state/editor'
import { t } from '../../state/language'
import { edit, useProject } from '../../state/project'
import { Checkbox, Segmented, SelectField } from '../../ui/choices'
import { Dialog } from '../../ui/Dialog'
import { InputGrid } from '../../ui/InputGrid'
import { Notice } from '../../ui/Notice'
import { branchesFrom, suggestedRows } from './branch-plan'
import { isBlankTree, link, nameAt, treesFor, type Link } from './links'

export interface Linked {
  workbook: Workbook
  book: Book
  result: Link
}

const COST = /\bcosts?\b|\blcoe\b|成本|费用/i

type Objective = Tree['objective']

export const objectiveFor = (label: string): Objective => (COST.test(label) ? 'min' : 'max')

export const ObjectiveChoice = (props: { label: string; value: Objective; onChange: (value: Objective) => void }) => (
  <Segmented
    {...props}
    options={[
      { value: 'max', label: t('sheets.moreIsBetter') },
      { value: 'min', label: t('sheets.lessIsBetter') },
    ]}
  />
)

type Props = Linked & Pick<InputNode, 'type'> & { cell: Cell }

/** Makes an input a node on every path, and the result the payoff of every end. */
export function BranchDialog({ workbook, book, result, cell, type }: Props) {
  const project = useProject()
  const { valued, free } = treesFor(project, result.variable)
  const trees = [...valued, ...free]
  const [treeId, setTreeId] = useState((valued[0] ?? free.find((each) => isBlankTree(project, each)))?.id ?? '')
  const [rows, setRows] = useState(() => suggestedRows(book, cell, type))
  const resultLabel = labelOf(result.variable)
  const [objective, setObjective] = useState(objectiveFor(resultLabel))
  const [waits, setWaits] = useState(false)
  const [failure, setFailure] = useState<readonly Message[]>([])
  const tree = project.trees.get(treeId)
  const isNew = !tree || isBlankTree(project, tree)
  const hasStates =
    !isNew && (tree.diagram ?? subtreeOf(project.nodes, tree.root)).some((node) => node.type === 'chance')
  const headers = [t('sheets.branch'), t('sheets.value'), ...(type === 'chance' ? [t('editor.probability')] : [])]

  function confirm() {
    const branches = branchesFrom(book, cell, rows)
    if ('key' in branches) return setFailure([branches])
    const add = (draft: Draft) => {
      const id = tree?.id ?? addTree(draft, workbook.name)
      if (isNew) draft.update('trees', id, { objective, ...(!tree?.currency && moneyOf(cellAt(book, result.place))) })
      const input = link(draft, workbook.id, book, 'inputs', cell)
      return branchOnInput(draft, id, { type, input, branches, output: result.variable.id, waits })
    }
    const { value: added, reasons = [] } = tried(() => edit(add))
    if (!added) return setFailure(reasons)
    closeDialog()
    if (tree?.diagram) goToShape(tree.id, added[0])
    else goToNode(added[0])
  }

  const title = t(type === 'chance' ? 'sheets.asChance' : 'sheets.asDecision', { label: nameAt(book, cell) })
  return (
    <Dialog title={title} size="medium" confirm={{ label: t('survey.add'), run: confirm }}>
      <p className="hint">{t('sheets.suggested')}</p>
      <div className="branch-plan">
        <InputGrid
          label={t('sheets.branches')}
          cells={[headers, ...rows.map((row) => row.slice(0, headers.length))]}
          onChange={(cells) => setRows(cells.slice(1))}
          describe={(row, column) =>
            row === 0
              ? { label: headers[column] ?? '', fixed: true }
              : { label: `${headers[column]} ${row}`, placeholder: column === 0 ? rows[row - 1][1] : undefined }
          }
          actions={{ addRow: t('sheets.addBranch'), removeRow: t('sheets.removeBranch') }}
          autoFocus={{ row: 1, column: 1 }}
        />
      </div>
      {trees.some((each) => !isBlankTree(project, each)) && (
        <SelectField
          label={t('editor.treeTab')}
          value={treeId}
          options={[
            ...trees.map(({ id, name }) => ({ value: id, label: name })),
            { value: '', label: t('sheets.newTree') },
          ]}
          onChange={setTreeId}
        />
      )}
      {type === 'decision' && hasStates && <Checkbox label={t('sheets.waits')} checked={waits} onChange={setWaits} />}
      <div className="row">
        <p className="grow">{t('sheets.becomesPayoff', { label: resultLabel })}</p>
        {isNew && <ObjectiveChoice label={resultLabel} value={objective} onChange={setObjective} />}
      </div>
      <Notice tone="error" messages={failure} />
    </Dialog>
  )
}

import { message } from '@shared/message'
import { arrangePaste } from '@shared/project/payoff/paste'
import {
  addPayoffTree,
  FIRST_ALTERNATIVE,
  PROBABILITY_ROW,
  readGrid,
  type PayoffGrid,
} from '@shared/project/payoff/table'
import type { Tree } from '@shared/tree/model'
import { create } from 'zustand'
import { closeDialog } from '../../../state/dialogs'
import { t } from '../../../state/language'
import { show } from '../../../state/navigation'
import { useLinkedProject } from '../../../state/models'
import { edit } from '../../../state/project'
import { Button } from '../../../ui/Button'
import { Segmented } from '../../../ui/choices'
import { Dialog } from '../../../ui/Dialog'
import { InputGrid } from '../../../ui/InputGrid'
import { Notice } from '../../../ui/Notice'
import { Answer, Criteria, Regrets } from './Criteria'

/** Outlives the dialog, so that a stray Escape loses nothing. */
const useTyped = create<{ grid: PayoffGrid; objective: Tree['objective'] }>(() => ({
  grid: Array.from({ length: FIRST_ALTERNATIVE + 3 }, () => ['', '', '', '']),
  objective: 'max',
}))

const setGrid = (grid: PayoffGrid) => useTyped.setState({ grid })
const clear = () => useTyped.setState(useTyped.getInitialState())

const standIn = (row: number, column: number) =>
  row === 0 ? t('payoff.stateN', { n: column }) : t('payoff.alternativeN', { n: row - FIRST_ALTERNATIVE + 1 })

export function PayoffDialog() {
  const { grid, objective } = useTyped()
  const variables = useLinkedProject((project) => project.variables)
  const nameAt = (row: number, column: number) => grid[row][column].trim() || standIn(row, column)
  const { table, problems } = readGrid(grid, objective, variables.values(), nameAt)
  const isBlank = grid.flat().every((text) => !text)
  const isUnfinished = problems.every((problem) => ['payoff.blank', 'payoff.tooSmall'].includes(problem.message.key))

  function describe(row: number, column: number) {
    if (column === 0 && row < FIRST_ALTERNATIVE) {
      return { fixed: true, label: t(row === 0 ? 'payoff.state' : 'editor.probability') }
    }
    const problem = problems.find((each) => each.row === row && (each.column ?? column) === column)
    const error = problem && t(problem.message)
    if (row === 0 || column === 0) return { label: standIn(row, column), placeholder: standIn(row, column), error }
    const state = nameAt(0, column)
    return row === PROBABILITY_ROW
      ? { label: t('payoff.probabilityOf', { state }), placeholder: t('payoff.optional'), error }
      : { label: t('payoff.payoffOf', { alternative: nameAt(row, 0), state }), error }
  }

  function createTree() {
    if (!table) return
    const id = edit((draft) => addPayoffTree(draft, table, { tree: t('payoff.table'), event: t('payoff.state') }))
    closeDialog()
    clear()
    show({ kind: 'trees', id }, 'tree')
  }

  const footer = (
    <>
      <Button variant="quiet" disabled={isBlank} onClick={clear}>
        {t('payoff.clear')}
      </Button>
      <p className="hint grow">{table && !table.probabilities && t('payoff.equalChances')}</p>
    </>
  )

  const confirm = { label: t('payoff.create'), disabled: !table, run: createTree }
  return (
    <Dialog title={t('payoff.title')} size="wide" footer={footer} confirm={confirm}>
      <div className="row">
        <div className="grow">{table ? <Answer table={table} /> : <p>{t('payoff.intro')}</p>}</div>
        <Segmented
          label={t('editor.objective')}
          value={objective}
          options={(['max', 'min'] as const).map((value) => ({ value, label: t(`editor.${value}`) }))}
          onChange={(value) => useTyped.setState({ objective: value })}
        />
      </div>
      <div className="payoff-sides">
        <div className="stack">
          <InputGrid
            label={t('payoff.table')}
            cells={grid}
            onChange={setGrid}
            headerRows={FIRST_ALTERNATIVE}
            describe={describe}
            arrange={(block, focus) => arrangePaste(grid, block, focus)}
            autoFocus={{ row: 0, column: 1 }}
            actions={{
              addRow: t('payoff.addAlternative'),
              addColumn: t('payoff.addState'),
              removeRow: t('payoff.removeRow'),
              removeColumn: t('payoff.removeColumn'),
            }}
          />
          {table && !grid[0].some(Boolean) && grid[FIRST_ALTERNATIVE][0] && (
            <Button
              onClick={() => setGrid(grid.toSpliced(FIRST_ALTERNATIVE, 1).with(0, grid[FIRST_ALTERNATIVE].with(0, '')))}
            >
              {t('payoff.useAsStates', { name: nameAt(FIRST_ALTERNATIVE, 0) })}
            </Button>
          )}
        </div>
        {table ? (
          <Regrets table={table} />
        ) : (
          <Notice
            tone={isUnfinished ? 'info' : 'error'}
            messages={isBlank ? [message('payoff.howTo')] : problems.map((problem) => problem.message)}
          />
        )}
      </div>
      {table && <Criteria table={table} />}
    </Dialog>
  )
}

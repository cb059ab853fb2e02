import { canApply, fitsGrid, gridOf, parentsOf } from '@shared/diagram/grid'
import { newDiagramBranch, type DiagramBranch, type DiagramNode } from '@shared/diagram/model'
import { newId } from '@shared/id'
import { inOrder } from '@shared/project/document'
import type { DiagramDraft } from '@shared/project/edits/diagram'
import { amountOf, withAmount } from '@shared/project/edits/measures'
import { measureHeading } from '@shared/report/tree/measures'
import type { Path } from '@shared/tree/fields'
import type { Amounts } from '@shared/tree/model'
import type { Solution } from '@shared/tree/solution'
import { isWaiting } from '@shared/tree/supplied'
import { useRef, useState } from 'react'
import { focusDrawing } from '../../state/editor'
import { paintKeyFirst } from '../../state/keystroke'
import { t } from '../../state/language'
import { abandon, useProject } from '../../state/project'
import { attempt } from '../../state/toasts'
import { InputGrid } from '../../ui/InputGrid'
import { Notice } from '../../ui/Notice'
import { Section } from '../../ui/View'
import { editDiagram, selectedShape } from './edit'
import { withHeadedBlock, type Cells } from './paste'
import { nameOf, problemsOn } from './picture'

interface Props {
  solution: Solution
  shape: DiagramNode
}

interface GridProps extends Props {
  change: (recipe: (diagram: DiagramDraft) => void) => void
}

/** What is wrong with a cell, or with the row or list that it is part of. */
function errorAt({ solution, shape }: Props, ...paths: Path[]): string | undefined {
  const wanted = paths.map(String)
  const found = problemsOn(solution, shape.id).find(
    ({ place, cause }) => 'path' in place && wanted.includes(String(place.path)) && !isWaiting(cause),
  )
  return found && t(found.cause ?? found.message)
}

/** The last columns of a grid: one for each of the project's measures. */
function useMeasureColumns() {
  const measures = inOrder(useProject((project) => project.measures))
  return {
    headings: measures.map(measureHeading),
    textsOf: (amounts: Amounts) => measures.map(({ id }) => amountOf(amounts, id)),
    /** The amounts as a row of cells now has them. */
    written: (amounts: Amounts, row: readonly string[]) =>
      measures.reduce((all, { id }, nth) => withAmount(all, id, row[row.length - measures.length + nth]), amounts),
    pathOf: (amounts: Amounts, nth: number): Path => [
      'measures',
      amounts.findIndex(({ measure }) => measure === measures[nth].id),
      'amount',
    ],
  }
}

function BranchGrid(props: GridProps) {
  const { shape, change } = props
  const { id, branches, table, from } = shape
  const type = shape.type === 'decision' ? 'decision' : 'chance'
  const fields =
    type === 'chance' && table.length === 0 && !from
      ? (['name', 'p', 'payoff'] as const)
      : (['name', 'payoff'] as const)
  const variables = [...new Set(branches.flatMap(({ sets }) => sets.map(({ name }) => name)))]
  const titles = { name: t(`shapes.branch-${type}`), p: t('editor.probability'), payoff: t('editor.payoff') }
  const measures = useMeasureColumns()
  const headings = [...fields.map((field) => titles[field]), ...variables, ...measures.headings]
  const settingOf = ({ sets }: DiagramBranch, name: string) => sets.find((each) => each.name === name)
  const rows = branches.map((branch) => [
    ...fields.map((field) => branch[field]),
    ...variables.map((name) => settingOf(branch, name)?.value ?? ''),
    ...measures.textsOf(branch.measures),
  ])
  const cells = [headings, ...rows]

  function describe(row: number, column: number) {
    if (row === 0) return { label: headings[column], fixed: true }
    const [branch, at] = [branches[row - 1], ['branches', row - 1]]
    const field = fields.at(column)
    const set = branch.sets.findIndex(({ name }) => name === headings[column])
    const measure = column - fields.length - variables.length
    const within = field ? [field] : measure < 0 ? ['sets', set, 'value'] : measures.pathOf(branch.measures, measure)
    const paths = [[...at, ...within], ...(field === 'p' ? [['branches']] : [])]
    const label = t('shapes.cell', { column: headings[column], row: column === 0 ? String(row) : nameOf(branch) })
    const placeholder = field === 'payoff' && branch.cashflows.length > 0 ? t('shapes.plusFlows') : undefined
    return { label, placeholder, error: errorAt(props, ...paths) }
  }

  function write([, ...after]: Cells): void {
    const kept = after.length < rows.length ? branches.filter((_, nth) => after.includes(rows[nth])) : branches
    const written = after.map((texts, row) => {
      const branch = kept[row] ?? newDiagramBranch()
      const sets = variables.flatMap((name, nth) => {
        const [former, value] = [settingOf(branch, name), texts[fields.length + nth]]
        return former || value || row >= kept.length ? { name, note: '', ...former, value } : []
      })
      const own = Object.fromEntries(fields.map((field, nth) => [field, texts[nth]]))
      return { ...branch, ...own, sets, measures: measures.written(branch.measures, texts) }
    })
    change((diagram) => diagram.setBranches(id, written))
  }

  const title = t(`shapes.branches-${type}`)
  const blankRows = (block: Cells, from: number) => {
    const isHeaded = block[0].every((text) => headings.includes(text))
    return Array.from({ length: from + block.length - Number(isHeaded) - cells.length }, () => headings.map(() => ''))
  }
  return (
    <Section title={title}>
      <InputGrid
        edits
        label={title}
        cells={cells}
        onChange={write}
        describe={describe}
        actions={{ addRow: t('shapes.addBranch'), removeRow: t('shapes.removeBranch') }}
        arrange={(block, at) =>
          pasted(cells, () => withHeadedBlock([...cells, ...blankRows(block, at.row)], 0, block, at))
        }
      />
    </Section>
  )
}

/** A paste that is refused says why, and leaves the cells as they were. */
function pasted(cells: Cells, fill: () => Cells): Cells {
  let filled = cells
  attempt(() => (filled = fill()))
  return filled
}

function CombinationGrid(props: GridProps) {
  const { solution, shape, change } = props
  const parents = parentsOf(solution.tree.diagram ?? [], shape)
  const isFull = fitsGrid(parents)
  const all = gridOf(shape, parents)
  const shown = isFull ? all.filter(({ when }) => canApply(shape, parents, when)) : all
  const isValue = shape.type === 'value'
  const measures = useMeasureColumns()
  const headings = [
    ...parents.map(nameOf),
    ...(isValue ? [t('editor.payoff'), ...measures.headings] : shape.branches.map(nameOf)),
  ]
  const cells = [
    headings,
    ...shown.map(({ when, p, payoff, measures: amounts }) => [
      ...parents.map(({ id, branches }) => {
        const branch = branches.find((each) => each.id === when[id])
        return branch ? nameOf(branch) : t(isFull ? 'shapes.absent' : 'shapes.any')
      }),
      ...(isValue ? [payoff, ...measures.textsOf(amounts)] : shape.branches.map((_, nth) => p[nth] ?? '')),
    ]),
  ]

  function describe(row: number, column: number) {
    if (row === 0 || column < parents.length) return { label: cells[row][column], fixed: true }
    const { source, measures: amounts } = shown[row - 1]
    const at = ['table', source]
    const nth = column - parents.length
    const cell = [...at, ...(!isValue ? ['p', nth] : nth === 0 ? ['payoff'] : measures.pathOf(amounts, nth - 1))]
    const label = t('shapes.cell', {
      column: headings[column],
      row: cells[row].slice(0, parents.length).join(', ') || nameOf(shape),
    })
    return {
      label,
      error: source < 0 && parents.length > 0 ? t('shapes.noRow') : errorAt(props, cell, at, [...at, 'p']),
    }
  }

  function write(after: Cells): void {
    if (after === cells) return
    const typed = new Map(shown.map((row, nth) => [row, after[nth + 1].slice(parents.length)]))
    const rows = all.map((row) => {
      const texts = typed.get(row)
      return !texts
        ? row
        : isValue
          ? { ...row, payoff: texts[0], measures: measures.written(row.measures, texts) }
          : { ...row, p: texts }
    })
    change((diagram) => diagram.setRows(shape.id, rows))
  }

  const title = t(isValue ? 'shapes.payoffs' : 'shapes.probabilities')
  return (
    <Section title={title}>
      <InputGrid
        edits
        label={title}
        cells={cells}
        onChange={write}
        describe={describe}
        actions={{}}
        arrange={(block, at) => pasted(cells, () => withHeadedBlock(cells, parents.length, block, at))}
      />
      {!isValue && <p className="hint">{t('shapes.rowHint')}</p>}
    </Section>
  )
}

/** The selected shape's branches, and its table. One visit to a cell is one undo step, and Escape takes it back. */
export function ShapeTables({ solution, shape: solved }: Props) {
  // The shape as typed, while the key is painted ahead of the solution.
  const [ahead, setAhead] = useState<DiagramNode>()
  const shape = ahead ?? solved
  const props = { solution, shape }
  const gesture = useRef(newId())
  const change: GridProps['change'] = (recipe) => {
    paintKeyFirst(() => setAhead(undefined))
    attempt(() => editDiagram(recipe, gesture.current))
    setAhead(selectedShape())
  }
  const problems = problemsOn(solution, shape.id).filter(({ cause }) => !isWaiting(cause))
  return (
    <div
      className="shape-tables"
      onFocus={() => (gesture.current = newId())}
      onKeyDown={({ key, nativeEvent }) => {
        if (key !== 'Escape' || nativeEvent.isComposing) return
        abandon(gesture.current)
        focusDrawing()
      }}
    >
      {shape.type !== 'value' && <BranchGrid {...props} change={change} />}
      {(shape.type === 'value' || shape.table.length > 0) && <CombinationGrid {...props} change={change} />}
      {(['error', 'warning'] as const).map((tone) => (
        <Notice
          key={tone}
          tone={tone}
          messages={problems.filter(({ severity }) => severity === tone).map(({ message }) => message)}
        />
      ))}
    </div>
  )
}

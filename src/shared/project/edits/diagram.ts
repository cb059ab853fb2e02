import { canApply, combinationsOf, fitsGrid, gridOf, keyOf, MOST_COMBINATIONS, parentsOf } from '../../diagram/grid'
import { newDiagramBranch, newDiagramNode, type DiagramBranch, type DiagramNode, type Row } from '../../diagram/model'
import type { Id } from '../../id'
import { refuse } from '../../message'
import { cellOf, idOfCell } from '../../picked'
import { foldText } from '../../table/text'
import { newNode, newTree } from '../../tree/model'
import { nextPosition, unusedName } from '../document'
import type { Draft } from '../patch'
import { pathAfter } from './diagram-inputs'
import { moveInputs } from './lists'

export function addDiagram(draft: Draft, name: string): Id {
  const { trees } = draft.project
  const root = draft.put('nodes', newNode())
  return draft.put(
    'trees',
    newTree({ root, diagram: [], name: unusedName(trees, name), position: nextPosition(trees) }),
  )
}

const isTyped = ({ p, payoff, measures }: Row) => payoff !== '' || p.some(Boolean) || measures.length > 0

const without = <Value>(record: Record<Id, Value>, id: Id) =>
  Object.fromEntries(Object.entries(record).filter(([key]) => key !== id))

/** The edits of one diagram. Each leaves every table with the rows that its arrows call for. */
export class DiagramDraft {
  constructor(
    private readonly draft: Draft,
    private readonly treeId: Id,
  ) {}

  get shapes(): DiagramNode[] {
    return this.draft.get('trees', this.treeId).diagram ?? []
  }

  /** Analyses know a cell by its position, so their saved inputs move with it. */
  private set shapes(diagram: DiagramNode[]) {
    const tree = this.draft.get('trees', this.treeId)
    this.draft.update('trees', tree.id, { diagram })
    moveInputs(this.draft, tree, (picked) => {
      const cell = cellOf(picked.id)
      if (!cell) return [picked]
      const [before, after] = [tree.diagram, diagram].map((shapes) => shapes?.find(({ id }) => id === cell.shape))
      const path = before && after && pathAfter(before, after, cell.path.split('/'))
      return path ? [{ ...picked, id: idOfCell(cell.shape, path) }] : []
    })
  }

  get(id: Id): DiagramNode {
    const shape = this.shapes.find((each) => each.id === id)
    if (!shape) throw new Error(`No shape ${id}`)
    return shape
  }

  update(id: Id, fields: Partial<DiagramNode>): void {
    this.shapes = this.shapes.map((shape) => (shape.id === id ? { ...shape, ...fields } : shape))
  }

  add(type: DiagramNode['type'], name: string, branches: Partial<DiagramBranch>[] = [], payoff = ''): Id {
    const shape = newDiagramNode({
      type,
      name: unusedName(new Map(this.shapes.map((each) => [each.id, each])), name),
      branches: branches.map(newDiagramBranch),
      table: type === 'value' ? [{ when: {}, p: [], payoff, measures: [] }] : [],
    })
    this.shapes = [...this.shapes, shape]
    return shape.id
  }

  remove(id: Id): void {
    for (const other of this.shapes) this.disconnect(id, other.id)
    this.shapes = this.shapes.filter((shape) => shape.id !== id)
  }

  /** Into a decision, an arrow means "known by then". Into a table, it repeats each row for each branch. */
  connect(from: Id, to: Id): void {
    const [source, target] = [this.get(from), this.get(to)]
    if (from === to) return
    if (source.type === 'value') refuse('shapes.fromValue', { name: source.name })
    if (target.from) refuse('shapes.intoLinked', { name: target.name })
    if (target.type === 'decision') {
      if (source.type === 'decision') this.putBefore(from, to)
      else if (!target.knows.includes(from)) this.update(to, { knows: [...target.knows, from] })
      return
    }
    const former = parentsOf(this.shapes, target)
    if (former.includes(source)) return
    const parents = this.shapes.filter((shape) => shape === source || former.includes(shape))
    if (!fitsGrid(parents)) refuse('shapes.tooManyRows', { name: target.name, most: MOST_COMBINATIONS })
    this.store(to, parents, gridOf(target, parents))
  }

  disconnect(from: Id, to: Id): void {
    if (from in this.get(to).only) this.setOnly(to, from, [])
    const target = this.get(to)
    if (target.knows.includes(from)) this.update(to, { knows: target.knows.filter((id) => id !== from) })
    const former = parentsOf(this.shapes, target)
    if (!former.some(({ id }) => id === from)) return
    const parents = former.filter(({ id }) => id !== from)
    if (!fitsGrid(former)) {
      const first = this.get(from).branches.at(0)?.id
      const kept = target.table.filter(({ when }) => (when[from] ?? first) === first)
      return this.update(to, { table: kept.map((row) => ({ ...row, when: without(row.when, from) })) })
    }
    // Of the rows that merge, the first with anything typed in it stays.
    const merged = Map.groupBy(gridOf(target, former), ({ when }) => keyOf(parents, when))
    const rows = combinationsOf(parents).flatMap((when) => {
      const alike = merged.get(keyOf(parents, when)) ?? []
      return alike.length > 0 ? { ...(alike.find(isTyped) ?? alike[0]), when } : []
    })
    this.store(to, parents, rows)
  }

  /** Decisions are taken in the order of the list. */
  putBefore(id: Id, later: Id): void {
    const [from, to] = [id, later].map((each) => this.shapes.indexOf(this.get(each)))
    if (from > to) this.shapes = this.shapes.toSpliced(from, 1).toSpliced(to, 0, this.get(id))
  }

  /** With no branches, the shape no longer waits on that node. */
  setOnly(id: Id, node: Id, branches: Id[]): void {
    const others = without(this.get(id).only, node)
    this.keepingTables([id, ...this.childrenOf(id)], () =>
      this.update(id, { only: branches.length > 0 ? { ...others, [node]: branches } : others }),
    )
  }

  /** Adds, removes or reorders branches. What was typed follows each branch, here and in the tables that turn on it. */
  setBranches(id: Id, branches: DiagramBranch[]): void {
    const former = this.get(id).branches.map((branch) => branch.id)
    const ids = branches.map((branch) => branch.id)
    if (ids.join() === former.join()) return this.update(id, { branches })
    const gone = former.filter((branch) => !ids.includes(branch))
    for (const { only, name } of this.shapes) {
      if (only[id]?.every((branch) => gone.includes(branch))) refuse('shapes.lastOnly', { name })
    }
    this.keepingTables(this.childrenOf(id), () => {
      const table = this.get(id).table.map((row) => ({
        ...row,
        p: ids.map((each) => row.p[former.indexOf(each)] ?? ''),
      }))
      this.update(id, { branches, table })
      for (const other of this.shapes) {
        const kept = other.table.filter(({ when }) => !gone.includes(when[id]))
        if (kept.length < other.table.length) this.update(other.id, { table: kept })
        if (id in other.only)
          this.update(other.id, { only: { ...other.only, [id]: other.only[id].filter((each) => ids.includes(each)) } })
      }
    })
  }

  updateBranches(id: Id, change: (branch: DiagramBranch) => Partial<DiagramBranch>): void {
    this.update(id, { branches: this.get(id).branches.map((branch) => ({ ...branch, ...change(branch) })) })
  }

  /** Gives an uncertainty one state for each class. One that holds work is never taken for a class of another name. */
  link(id: Id, from: DiagramNode['from'], classes: readonly string[]): void {
    const { branches } = this.get(id)
    const named = classes.map((name) => branches.find((branch) => foldText(branch.name) === foldText(name)))
    const spare = branches.filter((branch) => !named.includes(branch))
    const holdsWork = (branch: DiagramBranch) =>
      [branch.payoff, branch.note, ...branch.cashflows, ...branch.measures, ...branch.sets].some(Boolean) ||
      this.shapes.some(
        ({ only, table }) =>
          only[id]?.includes(branch.id) || table.some((row) => row.when[id] === branch.id && isTyped(row)),
      )
    const stray = spare.find(holdsWork)
    if (stray) refuse('shapes.notAClass', { name: stray.name, classes: [...classes] })
    const states = classes.map((name, nth) => ({ ...(named[nth] ?? newDiagramBranch()), name, p: '' }))
    this.setBranches(id, states)
    this.update(id, { from })
  }

  /** `rows` are all those of the grid. */
  setRows(id: Id, rows: readonly Row[]): void {
    this.store(id, parentsOf(this.shapes, this.get(id)), rows)
  }

  private childrenOf(id: Id): Id[] {
    return this.shapes.filter(({ table }) => table.some(({ when }) => id in when)).map((shape) => shape.id)
  }

  /** A combination that is new after the change starts blank: no general row is to answer for it unasked. */
  private keepingTables(ids: Id[], change: () => void): void {
    const before = ids.map((id) => {
      const parents = parentsOf(this.shapes, this.get(id))
      const rows = new Map(gridOf(this.get(id), parents).map((row) => [keyOf(parents, row.when), row]))
      return { id, former: parents, rows }
    })
    change()
    for (const { id, former, rows } of before) {
      const parents = former.map((parent) => this.get(parent.id))
      if (former.length === 0 || !fitsGrid(former) || !fitsGrid(parents)) continue
      const blank = { p: this.get(id).branches.map(() => ''), payoff: '', measures: [] }
      this.store(
        id,
        parents,
        combinationsOf(parents).map((when) => rows.get(keyOf(parents, when)) ?? { ...blank, when }),
      )
    }
  }

  private store(id: Id, parents: readonly DiagramNode[], rows: readonly Row[]): void {
    const shape = this.get(id)
    if (parents.length === 0 && shape.type === 'chance') {
      const branches = shape.branches.map((branch, nth) => ({ ...branch, p: rows[0]?.p[nth] ?? '' }))
      return this.update(id, { table: [], branches })
    }
    // The first row names every parent, and so holds the arrows.
    const needed = rows.filter(
      (row, nth) => nth === 0 || isTyped(row) || !fitsGrid(parents) || canApply(shape, parents, row.when),
    )
    this.update(id, {
      table: needed.map(({ when, p, payoff, measures }) => ({ when, p, payoff, measures })),
      branches: shape.branches.map((branch) => ({ ...branch, p: '' })),
    })
  }
}

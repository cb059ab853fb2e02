import { arrowsOf, type Arrow } from '../../diagram/arrows'
import type { Id } from '../../id'
import type { Translate } from '../../locales/translator'
import type { DiagramResults } from '../../project/diagram'
import type { Tree, Variable } from '../../tree/model'

/** What every picture of a diagram shows. A caption is a decision's best choice, or what a shape occurs only after. */
export function shapesOf(tree: Tree, variables: Iterable<Variable>, t: Translate, results?: DiagramResults) {
  const nameOf = ({ name }: { name: string }) => name.trim() || t('app.unnamed')
  const { diagram = [] } = tree
  const names = new Map(diagram.flatMap(({ branches }) => branches.map((branch) => [branch.id, nameOf(branch)])))
  const named = (ids: Id[]) => ids.flatMap((id) => names.get(id) ?? []).join(' / ')
  const shapes = diagram.map(({ id, type, name, position, only }) => {
    const choices = new Set(results?.rules.get(id)?.rows.map(({ choose }) => named(choose)))
    const after = diagram.flatMap((other) =>
      only[other.id] ? t('shapes.cell', { column: nameOf(other), row: named(only[other.id]) }) : [],
    )
    const choice = choices.size > 1 ? t('shapes.depends') : [...choices].at(0)
    const caption = choice ? `→ ${choice}` : after.length > 0 ? t('shapes.onlyCaption', { branches: after }) : ''
    return { id, type, name: nameOf({ name }), position, caption }
  })
  if (tree.endPayoff.trim()) {
    shapes.push({ id: tree.id, type: 'value', name: tree.endPayoff, position: null, caption: '' })
  }
  const decisions = diagram.filter(({ type }) => type === 'decision')
  const inTurn = decisions.slice(1).map(({ id }, nth): Arrow => ({ from: decisions[nth].id, to: id, kind: 'knows' }))
  const arrows = new Map([...arrowsOf(tree, variables), ...inTurn].map((arrow) => [arrow.from + arrow.to, arrow]))
  return { shapes, arrows: [...arrows.values()] }
}

import { arrowsOf, type Arrow } from '../../diagram/arrows'
import type { DiagramNode } from '../../diagram/model'
import type { Id } from '../../id'
import type { Translate } from '../../locales/translator'
import type { DiagramResults } from '../../project/diagram'
import type { Tree, Variable } from '../../tree/model'
import { sharesWord } from '../../tree/names'

/** The branches that a shape occurs only after. One that is clear by itself, unlike Yes or High, goes without its shape. */
export function onlyAfter(only: DiagramNode['only'], diagram: readonly DiagramNode[], t: Translate): string[] {
  const nameOf = ({ name }: { name: string }) => name.trim() || t('app.unnamed')
  return diagram.flatMap((other) => {
    if (!only[other.id]) return []
    const names = other.branches.filter(({ id }) => only[other.id].includes(id)).map(nameOf)
    const isUnique = diagram.every((each) => each === other || !each.branches.some((it) => names.includes(nameOf(it))))
    const row = names.join(' / ')
    const isClear = isUnique && names.every((name) => sharesWord(other.name, name))
    return t('tree.quoted', { name: isClear ? row : t('shapes.cell', { column: nameOf(other), row }) })
  })
}

/** What every picture of a diagram shows. A caption is a decision's best choice, or what a shape occurs only after. */
export function shapesOf(tree: Tree, variables: Iterable<Variable>, t: Translate, results?: DiagramResults) {
  const nameOf = ({ name }: { name: string }) => name.trim() || t('app.unnamed')
  const { diagram = [] } = tree
  const names = new Map(diagram.flatMap(({ branches }) => branches.map((branch) => [branch.id, nameOf(branch)])))
  const named = (ids: Id[]) => ids.flatMap((id) => names.get(id) ?? []).join(' / ')
  const shapes = diagram.map(({ id, type, name, position, only }) => {
    const choices = new Set(results?.rules.get(id)?.rows.map(({ choose }) => named(choose)))
    const after = onlyAfter(only, diagram, t)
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

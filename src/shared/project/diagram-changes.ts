import type { DiagramNode } from '../diagram/model'
import { nodeName, stateName } from '../diagram/structure'
import { message, type Message } from '../message'
import type { Amounts, Measure, Tree } from '../tree/model'
import { quoted } from '../tree/names'
import { amountOf } from './edits/measures'

type Field = { label: Message; text: string }

/** A shape's fields by keys that outlast edits. Where it stands is no input. */
function fieldsOf(node: DiagramNode, diagram: readonly DiagramNode[], all: readonly Measure[]): Map<string, Field> {
  const fields = new Map<string, Field>()
  const is = (of: DiagramNode, state: number) =>
    message('influence.is', { node: nodeName(of), state: stateName(of, state) })
  const chance = (state: number) =>
    message('analysis.chanceIn', { event: nodeName(node), state: stateName(node, state) })
  function addAmounts(key: string, amounts: Amounts, label: (name: string) => Message): void {
    for (const { id, name } of all) fields.set(`${key} of ${id}`, { label: label(name), text: amountOf(amounts, id) })
  }
  for (const [state, { id, p, payoff, measures, sets }] of node.branches.entries()) {
    addAmounts(id, measures, (name) => message('measure.amountOf', { name, place: is(node, state) }))
    fields.set(`${id} p`, { label: chance(state), text: p })
    fields.set(`${id} payoff`, { label: message('analysis.payoffOf', { place: is(node, state) }), text: payoff })
    for (const { name, value } of sets)
      fields.set(`${id} = ${name}`, {
        label: message('analysis.valueOn', { name, place: is(node, state) }),
        text: value,
      })
  }
  for (const { when, p, payoff, measures } of node.table.toReversed()) {
    const given = diagram.flatMap((of) => {
      const state = of.branches.findIndex(({ id }) => id === when[of.id])
      return state < 0 ? [] : is(of, state)
    })
    const inRow = (label: Message) =>
      given.length > 0 ? message('influence.given', { node: label, when: given }) : label
    const key = Object.values(when).toSorted().join()
    if (node.type === 'value') fields.set(key, { label: inRow(message('influence.amount')), text: payoff })
    addAmounts(key, measures, (name) => inRow(quoted(name)))
    node.branches.forEach(({ id }, state) =>
      fields.set(`${key} ${id}`, { label: inRow(chance(state)), text: p[state] ?? '' }),
    )
  }
  return fields
}

/** All but what `fieldsOf` tells. */
const frameOf = ({ type, name: own, note: told, knows, only, from, branches, table }: DiagramNode) =>
  JSON.stringify([
    [type, own, told, knows, only, from],
    branches.map(({ id, name, note, cashflows, sets }) => [id, name, note, cashflows, sets.map((set) => set.name)]),
    table.map(({ when }) => Object.values(when).toSorted()),
  ])

/** What differs between two states of a diagram, in words. */
export function diagramChanges(
  { diagram: before = [] }: Tree,
  { name: tree, diagram: after = [] }: Tree,
  measures: readonly Measure[] = [],
): Message[] {
  const subject = (node: DiagramNode) => message('influence.shape', { name: nodeName(node), tree })
  const isIn = (nodes: DiagramNode[], { id }: DiagramNode) => nodes.some((each) => each.id === id)
  const order = (nodes: DiagramNode[], others: DiagramNode[]) =>
    nodes.flatMap((node) => (node.type === 'decision' && isIn(others, node) ? node.id : [])).join()
  const changed = after.flatMap((node) => {
    const what = subject(node)
    const former = before.find(({ id }) => id === node.id)
    if (!former) return message('versionComparison.added', { what })
    const earlier = fieldsOf(former, before, measures)
    const retyped = [...fieldsOf(node, after, measures)].flatMap(([key, { label, text }]) => {
      const was = earlier.get(key)?.text ?? text
      const [from, to] = [was, text].map((each) => each || message('versionComparison.blank'))
      return was === text ? [] : message('versionComparison.changedFrom', { what, field: label, from, to })
    })
    const field = message('influence.makeUp')
    return frameOf(former) === frameOf(node)
      ? retyped
      : [message('versionComparison.changed', { what, field }), ...retyped]
  })
  const what = message('versionComparison.trees', { name: tree })
  return [
    ...changed,
    ...before
      .filter((node) => !isIn(after, node))
      .map((node) => message('versionComparison.removed', { what: subject(node) })),
    ...(order(before, after) === order(after, before)
      ? []
      : [message('versionComparison.changed', { what, field: message('influence.order') })]),
  ]
}

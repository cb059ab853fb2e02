import { newDiagramBranch, newDiagramNode, type DiagramBranch, type DiagramNode, type Row } from '../../diagram/model'
import type { Id } from '../../id'
import { FORMULA_FIELDS, keysOf } from '../../tree/fields'
import type { Measure, TreeNode } from '../../tree/model'
import { diagramNodeSchema } from '../../tree/schema'
import { readFormulas, writeFormulas } from './formulas'
import { fields, numberOrText, type Written } from './json-writer'
import { distinctNames } from './names'
import { readAmounts, writeAmounts } from './measures'
import type { Part } from './part'
import { readLocalVariables, writeVariables } from './variables'

const { sets: _, ...BRANCH_FORMULAS } = FORMULA_FIELDS.diagram.diagram[0].branches[0]
const COMMON_KEYS = ['type', 'id', 'name', 'note', 'position', 'only'] as const
const KEYS = {
  decision: [...COMMON_KEYS, 'branches', 'knows'],
  chance: [...COMMON_KEYS, 'branches', 'table', 'from'],
  value: [...COMMON_KEYS, 'table'],
}

type Named = { id: Id; name: string }

/** Nodes and branches are referred to by name, or by an `id` where names repeat. */
export function readDiagram(
  all: Part,
  measures: readonly Measure[],
  readLink: (part: Part) => TreeNode['from'],
): DiagramNode[] {
  const labels = new Map<Id, string>()
  function labelled<T extends Named>(record: T, part: Part): T {
    labels.set(record.id, part.field('id').given ? part.field('id').text() : record.name)
    return record
  }
  function find<T extends Named>(among: T[], name: string, part: Part, node?: string): T {
    const found = among.filter(({ id }) => labels.get(id) === name)
    if (found.length > 1) part.refuse('influence.ambiguous', { name })
    return (
      found[0] ??
      part.refuse(`influence.${node === undefined ? 'unknownNode' : 'unknownBranch'}`, { name, node: node ?? '' })
    )
  }
  function readBranch(part: Part): DiagramBranch {
    const field = part.fields(['id', 'name', 'note', ...keysOf(BRANCH_FORMULAS), 'variables'])
    const branch = newDiagramBranch({
      name: field('name').text(),
      note: field('note').text(),
      ...readFormulas(BRANCH_FORMULAS, part, measures),
      sets: readLocalVariables(field('variables')),
    })
    return labelled(branch, part)
  }

  const parts = all.list()
  const nodes = parts.map((part) => {
    const type = part.field('type').choice(diagramNodeSchema.shape.type.options)
    const field = part.fields<string>(KEYS[type])
    const position = field('position').orAbsent.fields(['x', 'y'])
    const node = newDiagramNode({
      type,
      name: field('name').text(),
      note: field('note').text(),
      position: field('position').orAbsent.given ? { x: position('x').number(), y: position('y').number() } : null,
      branches: field('branches').each(readBranch),
      from: readLink(field('from').orAbsent),
    })
    return labelled(node, part)
  })
  const forks = nodes.filter(({ type }) => type !== 'value')
  const byNode = <T>(part: Part, read: (value: Part, branchOf: (name: Part) => Id) => T): Record<Id, T> =>
    Object.fromEntries(
      part.keyed((name, value) => {
        const node = find(forks, name, value)
        return [node.id, read(value, (branch) => find(node.branches, branch.text(), branch, name).id)]
      }),
    )
  function readRow(part: Part, { type, branches }: DiagramNode): Row {
    const field = part.fields<string>(['when', ...(type === 'value' ? ['payoff', 'measures'] : ['p'])])
    const p = field('p').each((cell) => cell.formula())
    if (p.length !== branches.length) field('p').refuse('influence.rowLength', { size: branches.length })
    return {
      when: byNode(field('when'), (name, branchOf) => branchOf(name)),
      p,
      payoff: field('payoff').formula(),
      measures: readAmounts(field('measures'), measures),
    }
  }

  return nodes.map((node, at) => {
    const part = parts[at]
    const table = part.field('table').each((row) => readRow(row, node))
    if (table.length > 0 && node.from) part.field('from').refuse('influence.tableAndFrom')
    if (table.length > 0 && node.branches.some(({ p }) => p.trim()))
      part.field('table').refuse('influence.tableAndBranches')
    return {
      ...node,
      table,
      knows: part.field('knows').each((name) => find(forks, name.text(), name).id),
      only: byNode(part.field('only'), (names, branchOf) => names.each(branchOf)),
    }
  })
}

export function writeDiagram(
  nodes: DiagramNode[],
  measures: readonly Measure[],
  writeLink: (link: NonNullable<TreeNode['from']>) => Written,
): Written {
  const forks = new Map(nodes.filter(({ type }) => type !== 'value').map((node) => [node.id, node]))
  const groups: Named[][] = [[...forks.values()], ...nodes.map(({ branches }) => branches)]
  const labels = new Map(groups.flatMap((group) => [...distinctNames(group)]))
  const idOf = ({ id, name }: Named) => (labels.get(id) === name ? undefined : labels.get(id))
  const has = (node: Id, branch: Id) => forks.get(node)?.branches.some(({ id }) => id === branch)
  const kept = <T>(record: Record<Id, T>) => Object.entries(record).filter(([id]) => forks.has(id))
  const byName = <T>(record: Record<Id, T>, write: (value: T, node: Id) => Written) =>
    kept(record).length > 0
      ? new Map(kept(record).map(([id, value]) => [labels.get(id)!, write(value, id)]))
      : undefined

  return nodes.map((node) => {
    const { type, branches, position, from } = node
    const table =
      type === 'decision' ? [] : node.table.filter(({ when }) => kept(when).every(([id, is]) => has(id, is)))
    return fields({
      type,
      id: idOf(node),
      name: node.name,
      note: node.note,
      position: position ? new Map(Object.entries(position)) : undefined,
      knows: type === 'decision' ? node.knows.flatMap((id) => (forks.has(id) ? labels.get(id)! : [])) : undefined,
      only: byName(node.only, (ids, of) => ids.flatMap((id) => (has(of, id) ? labels.get(id)! : []))),
      from: from && type === 'chance' && table.length === 0 ? writeLink(from) : undefined,
      branches: (type === 'value' ? [] : branches).map((branch) =>
        fields({
          id: idOf(branch),
          name: branch.name,
          note: branch.note,
          ...writeFormulas(BRANCH_FORMULAS, node.table.length > 0 ? { ...branch, p: '' } : branch, measures),
          variables: writeVariables(branch.sets),
        }),
      ),
      table: table.map(({ when, p, payoff, measures: amounts }) =>
        fields({
          when: byName(when, (id) => labels.get(id)!),
          ...(type === 'value'
            ? { payoff: numberOrText(payoff), measures: writeAmounts(amounts, measures) }
            : { p: branches.map((_branch, state) => numberOrText(p[state] ?? '')) }),
        }),
      ),
    })
  })
}

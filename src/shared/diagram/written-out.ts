import { compileFormula } from '../formula/compile'
import { normalise, replaceName } from '../formula/tokens'
import { newId } from '../id'
import { refuse } from '../message'
import { isGlobal } from '../tree/cells'
import { isRemainder } from '../tree/compile'
import type { Tree, TreeNode } from '../tree/model'
import { suppliedFormula } from '../tree/supplied'
import { summed, type Place, type Unfolded } from './compile'
import type { Counted, Entry } from './tables'
import type { Working } from './workings'

/**
 * A diagram that has been solved without error, as the records of an ordinary tree. Bayes' rule is spelt out in
 * variables of the root. `forSheet` also makes one variable of each number that the tree repeats, and takes what a
 * classifier or a workbook gives as it stands, where a copy that could not follow them is refused.
 */
export function writtenOut(diagram: Unfolded, forSheet = false): { tree: Tree; nodes: TreeNode[] } {
  const { structure, tables, places, compiled } = diagram
  const { cells, tree } = compiled
  const calculations = new Map(cells.named.map((calculation) => [calculation.cell, calculation]))
  const entries = new Map([...tables.entries.values()].flatMap((entry) => entry.cells.map((cell) => [cell, entry])))
  const taken = new Set([...compiled.variables.map(({ name }) => normalise(name)), ...structure.setters.byName.keys()])
  const variables: TreeNode['variables'] = []
  const names = new Map<number, string>()
  const counts = new Map<string, number>()

  function define(cell: number, words: string[], value: string): string {
    const stem = normalise(words.join('_'))
      .replace(/[^\p{L}\p{N}]+/gu, '_')
      .replace(/_$/, '')
    let name = stem
    while (taken.has(name)) name = `${stem}_${counts.set(stem, (counts.get(stem) ?? 1) + 1).get(stem)}`
    taken.add(name)
    names.set(cell, name)
    variables.push({ name, value, note: '' })
    return name
  }

  function wordsFor({ at, path: [list, item, , state], role, measure }: Entry): string[] {
    if (at < 0) return ['v', measure?.name ?? '']
    const { name, branches } = structure.nodes[at]
    const when = structure.lines[at].find(({ row }) => list === 'table' && row === item)?.when ?? []
    const own = branches[Number(list === 'table' ? state : item)]
    const given = when.map(([node, is]) => structure.nodes[node].branches[is].name)
    return [
      role === 'probability' ? 'p' : 'v',
      measure?.name ?? '',
      name,
      own?.name ?? '',
      ...(given.length > 0 ? ['if', ...given] : []),
    ]
  }

  function frozen(cell: number, name: string): string {
    return forSheet ? define(cell, ['p', name], String(cells.values[cell])) : refuse('influence.cannotCopy', { name })
  }

  /** A formula with its own copy of each value that branches set, since a hidden node sets none on the way. */
  function detached(text: string, cell: number): string {
    const { inputs = [] } = calculations.get(tables.workings.typed.get(cell) ?? cell) ?? {}
    return compileFormula(text).names.reduce(
      (so, { name, isSpread }, slot) =>
        isSpread || inputs[slot] < 0 || structure.setters.behind(name).length === 0
          ? so
          : replaceName(so, name, nameOf(inputs[slot])),
      text,
    )
  }

  const spelt = (cell: number): string | undefined => {
    const calculation = calculations.get(cell)
    return calculation && (calculation.formula as Working).write?.(calculation.inputs.map(nameOf))
  }

  function nameOf(given: number): string {
    const cell = tables.workings.passed.get(given) ?? given
    const known = names.get(cell)
    if (known) return known
    const entry = entries.get(cell)
    if (entry) return define(cell, wordsFor(entry), detached(entry.text, cell))
    const working = spelt(cell)
    if (working) return define(cell, ['bayes'], working)
    const linked = tables.rows.find(({ link, chances }) => link && chances.includes(cell))
    if (linked) return frozen(cell, structure.nodes[linked.at].name)
    const variable = calculations.get(cell)?.variable
    if (!variable) return String(cells.values[cell])
    if (isGlobal(variable) && suppliedFormula(variable)) return frozen(cell, variable.name)
    return define(cell, [variable.name], detached(variable.value, cell))
  }

  const isNumber = ({ text }: Entry) => compileFormula(text).names.length === 0
  function amountOf(entry: Entry, isAlone: boolean): string {
    if (!isNumber(entry)) return isAlone ? entry.text : `(${entry.text.replace(/^\s*[=＝]/, '')})`
    // Only a field of its own may name a currency or a scale.
    const [cell] = entry.cells
    const value = String(cells.values[cell])
    if (forSheet) return names.get(cell) ?? define(cell, wordsFor(entry), value)
    return isAlone ? entry.text : `(${value})`
  }
  const payoffOf = (paid: Entry[]) => paid.map((entry) => amountOf(entry, paid.length === 1)).join(' + ')

  const chances = new Map<Place, string>()
  for (const { record, row, children } of places) {
    if (record.type !== 'chance' || (row && !row.link) || record.from) continue
    for (const child of children) chances.set(child, spelt(child.probability) ?? nameOf(child.probability))
  }
  for (const { row, children } of places) {
    for (const [state, entry] of row?.entries.entries() ?? []) {
      const cell = row!.typed[state]
      const isShared = !isRemainder(entry.text) && (names.has(cell) || (forSheet && isNumber(entry)))
      chances.set(children[state], isShared ? nameOf(cell) : entry.text)
    }
  }

  const ids = new Map(places.map(({ record }) => [record.id, newId()]))
  const nodes = places.map((place): TreeNode => {
    const { id, parent, children } = place.record
    return {
      ...place.record,
      id: ids.get(id)!,
      parent: ids.get(parent ?? '') ?? null,
      children: children.map((child) => ids.get(child)!),
      p: chances.get(place) ?? '',
      payoff: parent === null ? '' : payoffOf(place.paid),
      measures: parent === null ? [] : summed(place.counted ?? [], payoffOf),
    }
  })
  const ending = tables.entries.get('-1 endPayoff')
  const [root] = places
  const endPayoff = root.paid.length > 0 ? payoffOf([...root.paid, ...(ending ? [ending] : [])]) : tree.endPayoff
  const atEnds = [...tables.entries.values()].filter((entry): entry is Counted => entry.at < 0 && !!entry.measure)
  const endMeasures = root.counted ? summed([...root.counted, ...atEnds], payoffOf) : tree.endMeasures
  nodes[0].variables = variables
  const { diagram: _, ...settings } = tree
  return { tree: { ...settings, id: newId(), root: nodes[0].id, endPayoff, endMeasures }, nodes }
}

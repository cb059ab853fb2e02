import type { Unfolded } from '../diagram/compile'
import { nodeName, stateName } from '../diagram/structure'
import type { Entry } from '../diagram/tables'
import { message } from '../message'
import { idOfCell } from '../picked'
import { isRemainder } from '../tree/compile'
import { labelNamed } from '../tree/variable-label'
import { withBranchedInputs } from './branched-inputs'
import { input, inYears, isPlain, plainValues, withinOne, type Input } from './input'

function valuesSet(
  { structure, tables, compiled: { cells, variables } }: Unfolded,
  set: ReturnType<typeof plainValues>,
): Input[] {
  const owners = new Map(tables.records.flatMap((all, at) => all.map((record, state) => [record, { at, state }])))
  const chances = new Set(
    [...tables.entries.values()].flatMap(({ role, text }) => (role === 'probability' ? text.trim() : [])),
  )
  const placed = set.flatMap(({ cell, ...variable }) => {
    const { at, state } = owners.get(variable.node)!
    const id = idOfCell(structure.nodes[at].id, ['branches', state, 'sets', variable.item])
    return Number.isFinite(cells.values[cell]) ? { id, cell, at, state, variable } : []
  })
  const values = [...Map.groupBy(placed, ({ id }) => id).values()].map((alike) => {
    const [{ id, cell, at, state, variable }] = alike
    const { name, value } = variable
    const node = structure.nodes[at]
    const label = message('analysis.valueIn', {
      name: labelNamed(variables, name),
      event: nodeName(node),
      state: stateName(node, state),
    })
    const unit = variables.find((each) => each.name === name)?.unit
    const percent = /[%％]\s*$/.test(value) || chances.has(name)
    const moved = alike.map((each) => each.cell)
    const found = input({ id, label, unit, kind: 'value', name, base: cells.values[cell], percent, cells: moved })
    return { input: withinOne(found), by: node }
  })
  return withBranchedInputs(values, variables)
}

/** The plain numbers of a diagram. Each moves wherever the tree uses it, revised probabilities included. */
export function diagramInputs(diagram: Unfolded): Input[] {
  const { structure, tables, compiled } = diagram
  const { values } = compiled.cells
  const fieldsOf = ({ at, path, label, cells }: Entry) => ({
    id: idOfCell(structure.nodes[at].id, path),
    label,
    name: structure.nodes[at].name,
    base: values[cells[0]],
    cells,
  })
  const amounts = [...tables.entries.values()]
    .filter(({ at, role, text, cells }) => at >= 0 && role !== 'probability' && cells.length > 0 && isPlain(text))
    .filter(({ measure }) => !measure || compiled.prices.has(measure.id))
    .map((entry) =>
      entry.measure
        ? input({ ...fieldsOf(entry), kind: 'amount', unit: entry.measure.unit })
        : entry.role === 'years'
          ? input({ ...fieldsOf(entry), kind: 'years', ...inYears(values[entry.cells[0]], compiled.tree) })
          : input({ ...fieldsOf(entry), kind: 'payoff', money: compiled.money.style }),
    )

  const bearing = structure.ancestry(diagram.course.shown)
  const rows = tables.rows.filter(({ at, entries }) => bearing.has(at) && entries.length > 1)
  const chances = [...Map.groupBy(rows, ({ line }) => line).values()].flatMap((alike) => {
    const { entries } = alike[0]
    const allFixed = entries.every(({ text }) => isRemainder(text) || isPlain(text))
    // Of two states, one says it all.
    const offered = allFixed && entries.length === 2 ? [0] : [...entries.keys()]
    return offered
      .filter((state) => allFixed || (!isRemainder(entries[state].text) && isPlain(entries[state].text)))
      .map((state) => {
        const cells = alike.map(({ typed }) => typed[state])
        const fields = fieldsOf({ ...entries[state], cells })
        return withinOne(
          input({ ...fields, kind: 'probability', percent: true, rows: alike.map(({ typed }) => typed) }),
        )
      })
  })
  return [...valuesSet(diagram, plainValues(compiled.cells, compiled.variables)), ...amounts, ...chances]
}

import { diagramOf } from '../diagram/compile'
import { familyOf } from '../formula/distributions/text'
import { message, type Message } from '../message'
import { idOfSpot } from '../picked'
import { totalOf } from '../tree/branches'
import { isGlobal } from '../tree/cells'
import { BLANK, isRemainder, KIND } from '../tree/compile'
import { eventNameOf, valueKey } from '../tree/events'
import { childrenOf, pathTo } from '../tree/expand'
import { FormulaScope } from '../tree/formula-scope'
import type { TreeNode, Variable } from '../tree/model'
import { branchName, quoted, quotedBranch, tellsEvent } from '../tree/names'
import type { Shape } from '../tree/solution'
import type { Solver } from '../tree/solver'
import { supplyOf } from '../tree/supplied'
import { feedsOf } from '../tree/variable-doubts'
import { labelNamed, labelOf } from '../tree/variable-label'
import { CALENDAR } from '../tree/years'
import { withBranchedInputs } from './branched-inputs'
import { diagramInputs } from './diagram-inputs'
import { DEFAULT_SPREAD, input, inYears, isPlain, plainValues, withinOne, type Input, type YearField } from './input'
import { amountInputs, priceInputs } from './measure-inputs'
import { numbering } from './numbering'
import { distributionOf } from './simulation/distributions'

export { isPlain, type Input, type YearField } from './input'

/** A rate of 0 has no ±20%. */
const DEFAULT_HIGH_RATE = 0.1

function countsYears(solver: Solver, name: string, base: number): boolean {
  if (!Number.isInteger(base) || !solver.compiled.timing.some(Boolean)) return false
  const isValid = (step: number) => !Number.isNaN(solver.run({ variables: new Map([[name, base + step]]) }))
  return !isValid(1e-3) && !isValid(-1e-3) && (isValid(1) || isValid(-1))
}

function variableInputs(solver: Solver, variables: readonly Variable[]): Input[] {
  const { cells, shape, tree } = solver.compiled
  const used = new Set([...cells.globals].map(({ id }) => id))
  const scope = new FormulaScope(variables, new Map(), [])
  solver.run()
  const byVariable = Map.groupBy(cells.named, ({ variable }) => (isGlobal(variable) ? variable.id : ''))
  const taken = new Map([...byVariable].map(([id, all]) => [id, all.map(({ cell }) => cells.values[cell])]))
  const typed = diagramOf(solver.compiled)?.tables.rows.flatMap(({ entries }) => entries.map(({ text }) => text))
  const chances = new Set([tree.discountRate, ...(typed ?? shape.branch.map(({ p }) => p))].map((text) => text.trim()))

  return variables.flatMap((variable) => {
    const { id, name, value, low, high, unit } = variable
    const base = used.has(id) && scope.evaluate(value, name)
    if (typeof base !== 'number' || (supplyOf(variable)?.isChoice && !low.trim() && !high.trim())) return []
    const percent = /[%％]\s*$/.test(value) || (chances.has(name) && base >= 0 && base <= 1)
    const spread = familyOf(variable.distribution) === 'estimate' && distributionOf(variable, variables)
    const estimate = spread && 'values' in spread ? spread.values : undefined
    const derived = !isPlain(value) && !low.trim() && !high.trim() && !estimate
    // Worked out from values that differ by path, it has no one value to vary.
    if (derived && taken.get(id)?.some((each) => each !== base)) return []
    const found = input({
      id,
      label: message('analysis.variable', { name: labelOf(variable) }),
      unit,
      kind: 'variable',
      name,
      base,
      percent,
      derived,
      ...feedsOf(solver.compiled, name),
    })
    const whole = countsYears(solver, name, base)
    if (whole) Object.assign(found, inYears(base, tree))
    const end = (text: string, otherwise: number) => {
      const given = scope.evaluate(text)
      return typeof given === 'number' ? given : otherwise
    }
    const ends = [end(low, estimate?.[0] ?? found.low), end(high, estimate?.[2] ?? withinOne(found).high)]
    const [least, most] = [Math.min(...ends), Math.max(...ends)]
    return { ...found, whole, low: whole ? Math.floor(least) : least, high: whole ? Math.ceil(most) : most }
  })
}

/** The same for all the places of one event whose probabilities are equal. */
function distributionKey(shape: Shape, probability: Float64Array, index: number): string {
  const node = shape.node[index]
  const statesAt = (at: number) => childrenOf(shape, at).map((child) => shape.branch[child].branch.trim())
  const event = eventNameOf(node)
  const states = JSON.stringify(statesAt(index).toSorted())
  const isSame = (at: number) =>
    eventNameOf(shape.node[at]) === event && JSON.stringify(statesAt(at).toSorted()) === states
  if (
    !event ||
    new Set(statesAt(index)).size < shape.childCount[index] ||
    [0, ...pathTo(shape, index)].slice(0, -1).some(isSame)
  )
    return node.id
  const chances = statesAt(index).map(
    (state, nth) => `${state}=${probability[shape.firstChild[index] + nth].toFixed(12)}`,
  )
  return JSON.stringify([event, chances.toSorted()])
}

/** A branch by its name and, since names recur, by the branch before it. */
function placeName(shape: Shape, index: number): Message {
  const [branch, parent] = [branchName(shape, index), shape.parent[index]]
  return parent === 0 ? quoted(branch) : message('analysis.after', { branch, before: branchName(shape, parent) })
}

/** The branches that stand in several places, and whose names no other branch has. No one place describes them. */
function reusedBranches({ branch }: Shape): Set<TreeNode> {
  const namesakes = [...Map.groupBy(branch.slice(1), (record) => record.branch.trim())]
  return new Set(
    namesakes.flatMap(([name, [first, ...others]]) =>
      name && others.length > 0 && others.every((other) => other === first) ? [first] : [],
    ),
  )
}

/** Set to 0 here and 1 there, and nothing else: no and yes, with no values between. */
const isSwitch = (values: readonly string[]) => [...new Set(values.map((text) => text.trim()))].sort().join() === '0,1'

function valueInputs(solver: Solver, variables: readonly Variable[]): Input[] {
  const { cells, timing, tree, before } = solver.compiled
  // Values set on the way to a studied decision bear on it too.
  const { shape } = before ?? solver.compiled
  const set = plainValues(cells, variables)
  if (set.length === 0) return []
  const placeOf = new Map(
    [shape.node, shape.branch].flatMap((records) => records.map((record, place) => [record, place] as const).reverse()),
  )
  const placed = [...Map.groupBy(set, ({ name }) => name).values()]
    .flatMap((given) => (isSwitch(given.map(({ value }) => value)) ? [] : given))
    .map((each) => ({ ...each, place: placeOf.get(each.node) ?? 0 }))
    .sort((a, b) => a.place - b.place || a.cell - b.cell)
  const reused = reusedBranches(shape)
  const chances = new Set(shape.branch.map(({ p }) => p.trim()))
  const yearCells = timing.flatMap((each) =>
    each ? [each.delay, ...each.cashflows.flatMap(({ from, to }) => [from, to])] : [],
  )
  const years = new Set(cells.behind(yearCells).map(({ cell }) => cell))
  const keyOf = ({ field, place, item, cell }: (typeof placed)[number]) =>
    field === 'sets' ? valueKey(shape, place, item) : cell
  const values = [...Map.groupBy(placed, keyOf).values()].flatMap((alike) => {
    const [{ cell, name, value, node, field, item, place }] = alike
    const base = cells.values[cell]
    if (!Number.isFinite(base)) return []
    const percent = /[%％]\s*$/.test(value) || (chances.has(name) && base >= 0 && base <= 1)
    const label = labelNamed(variables, name)
    function described(): Message {
      const nodeName = field === 'variables' && node.name.trim()
      if (nodeName) return message('analysis.valueAt', { name: label, place: quoted(nodeName) })
      if (place === 0) return message('analysis.valueAtRoot', { name: label })
      const recurs = alike.length > 1 || reused.has(node)
      const where = recurs ? quotedBranch(shape, place) : placeName(shape, place)
      if (field === 'variables') return message('analysis.valueAfter', { name: label, place: where })
      const [event, state] = [shape.node[shape.parent[place]].name.trim(), node.branch.trim()]
      if (event.toLowerCase() === label.toLowerCase() && state && recurs)
        return message('estimate.valueIf', { name: label, state })
      return event && state && recurs
        ? message('analysis.valueIn', { name: label, event, state })
        : message('analysis.valueOn', { name: label, place: where })
    }
    const found = input({
      id: idOfSpot({ node: node.id, list: field, item }),
      label: described(),
      unit: variables.find((each) => each.name === name)?.unit,
      kind: 'value',
      name,
      base,
      percent,
      cells: alike.map((each) => each.cell),
    })
    const whole = years.has(cell) && Number.isInteger(base)
    const by = field === 'sets' ? shape.node[shape.parent[place]] : undefined
    return { input: whole ? { ...found, ...inYears(base, tree) } : withinOne(found), by }
  })
  return withBranchedInputs(values, variables)
}

function branchInputs(solver: Solver): Input[] {
  const { shape, kind, cells, payoffCell, timing, tree } = solver.compiled
  const { probability } = solver.branches
  const reused = reusedBranches(shape)
  const nameOf = (index: number) =>
    reused.has(shape.branch[index]) ? quotedBranch(shape, index) : placeName(shape, index)
  const found = new Map<string, Input>()
  const numberOf = numbering()
  function add(key: string, place: number, make: () => Input): void {
    const known = found.get(key) ?? make()
    found.set(key, known)
    known.places.push(place)
  }

  for (let index = 0; index < shape.size; index++) {
    const record = shape.branch[index]
    const money = (id: string, label: Message, base: number, flow?: number) =>
      input({ id, label, kind: 'payoff', name: record.branch, base, flow, money: solver.compiled.money.style })
    if (index > 0 && isPlain(record.payoff)) {
      const id = idOfSpot({ node: record.id, field: 'payoff' })
      add(id, index, () =>
        money(id, message('analysis.payoffOf', { place: nameOf(index) }), cells.values[payoffCell[index]]),
      )
    }
    function addYears(
      fields: YearField[],
      cell: number,
      label: () => Message,
      flow?: number,
      limit?: { low?: number; high?: number },
    ): void {
      const list = flow === undefined ? undefined : 'flow'
      const id = idOfSpot({ node: record.id, list, item: flow, field: fields[0] })
      add(id, index, () => {
        const base = cells.values[cell]
        const range = inYears(base, tree)
        // Money that is still to come is not brought forward to today.
        const earliest = list ? Math.min(base, (range.origin ?? 0) + 1) : 0
        const low = Math.max(range.low, earliest, limit?.low ?? 0)
        const high = Math.min(range.high, limit?.high ?? Infinity)
        return input({
          id,
          label: label(),
          kind: 'years',
          name: record.branch,
          base,
          flow,
          fields,
          ...range,
          low,
          high,
        })
      })
    }
    const timed = timing[index]
    if (timed && isPlain(record.delay))
      addYears(['delay'], timed.delay, () => message('analysis.delayOf', { place: nameOf(index) }))
    timed?.cashflows.forEach(({ amount, amounts, from, to }, flow) => {
      const id = idOfSpot({ node: record.id, list: 'flow', item: flow })
      const { name, ...typed } = record.cashflows[flow]
      const label = () =>
        name?.trim()
          ? message('analysis.namedFlowOf', { place: nameOf(index), name })
          : message('analysis.cashFlowOf', { place: nameOf(index), year: String(cells.values[from]) })
      if (amounts.length > 0) {
        // A row of numbers moves as one, in proportion.
        const total = typed.amounts?.every((text) => !text.trim() || isPlain(text)) && totalOf(amounts, cells)
        if (total) add(id, index, () => money(id, message('analysis.flowTotal', { flow: label() }), total, flow))
      } else if (isPlain(typed.amount)) add(id, index, () => money(id, label(), cells.values[amount], flow))

      const isAlone = record.cashflows.length === 1 && !name?.trim()
      const year = (key: 'yearOf' | 'firstYearOf' | 'lastYearOf') => () =>
        message(`analysis.${key}`, { flow: isAlone ? message('analysis.cashOf', { place: nameOf(index) }) : label() })
      const hasEnd = amounts.length === 0 && to !== BLANK
      const [first, last] = [cells.values[from], cells.values[to]]
      if (!hasEnd || (first === last && isPlain(typed.from) && isPlain(typed.to))) {
        const key = amounts.length > 1 ? 'firstYearOf' : 'yearOf'
        if (isPlain(typed.from)) addYears(hasEnd ? ['from', 'to'] : ['from'], from, year(key), flow)
        return
      }
      // Neither end passes the other, where both are counted alike.
      const areAlike = first >= CALENDAR.first === last >= CALENDAR.first
      if (isPlain(typed.from)) addYears(['from'], from, year('firstYearOf'), flow, areAlike ? { high: last } : {})
      if (isPlain(typed.to)) addYears(['to'], to, year('lastYearOf'), flow, areAlike ? { low: first } : {})
    })

    if (kind[index] !== KIND.chance || shape.node[index].from || shape.childCount[index] < 2) continue
    const children = childrenOf(shape, index)
    const isFixed = ({ p }: TreeNode) => isRemainder(p) || isPlain(p)
    const allFixed = children.every((child) => isFixed(shape.branch[child]))
    const distribution = distributionKey(shape, probability, index)
    const byName = distribution !== shape.node[index].id
    // A number, since the text is as long as the node is wide, and each state's key would repeat it.
    const key = numberOf(distribution)
    const keyOf = (child: number) => `${key} ${byName ? shape.branch[child].branch.trim() : child - children[0]}`
    // Of two states, one says it all.
    const offered =
      allFixed && children.length === 2 ? [found.has(keyOf(children[1])) ? children[1] : children[0]] : children
    for (const child of offered) {
      const { id, branch: name, p } = shape.branch[child]
      if (!allFixed && (isRemainder(p) || !isPlain(p))) continue
      const event = shape.node[index].name.trim()
      const state = branchName(shape, child)
      const label = event
        ? tellsEvent(shape, event, name.trim())
          ? message('analysis.chanceOf', { place: quoted(state) })
          : message('analysis.chanceIn', { event, state })
        : message('analysis.chanceOf', { place: placeName(shape, child) })
      const base = probability[child]
      add(keyOf(child), child, () =>
        input({
          id: idOfSpot({ node: id, field: 'p' }),
          label,
          kind: 'probability',
          name,
          base,
          high: Math.min(1, base * (1 + DEFAULT_SPREAD)),
          percent: true,
        }),
      )
    }
  }

  // An event whose probabilities differ from place to place has its inputs told apart by the branch before them.
  const inputs = [...found.values(), ...amountInputs(solver, nameOf)]
  for (const alike of Map.groupBy(inputs, ({ label }) => JSON.stringify(label)).values()) {
    for (const each of alike.length > 1 ? alike : []) {
      const { parent } = shape
      const before = each.kind === 'probability' ? parent[each.places[0]] : parent[parent[each.places[0]]]
      if (before > 0) each.label = message('analysis.within', { label: each.label, place: placeName(shape, before) })
    }
  }
  return inputs
}

/** All that can be varied in a tree that solves: the variables that it reads, and its plain numbers. */
export function inputsOf(solver: Solver, variables: Iterable<Variable>): Input[] {
  const inOrder = [...variables].sort((a, b) => a.position - b.position)
  const ofVariables = variableInputs(solver, inOrder)
  solver.run()
  const { tree, timing } = solver.compiled
  const base = solver.branches.discountRate
  const label = message('analysis.discountRate')
  const rate = input({ id: 'discountRate', label, kind: 'discountRate', name: '', base, percent: true })
  const diagram = diagramOf(solver.compiled)
  const hasRate = timing.some(Boolean) && !ofVariables.some(({ name }) => name === tree.discountRate.trim())
  return [
    ...ofVariables,
    ...(hasRate ? [{ ...rate, high: rate.high || DEFAULT_HIGH_RATE }] : []),
    ...priceInputs(solver),
    ...(diagram ? diagramInputs(diagram) : [...valueInputs(solver, inOrder), ...branchInputs(solver)]),
  ]
}

import { solveTree } from '@shared/project/solve'
import { amounts, chance, counting, decision, option, projectOf, solved, state } from '@shared/tree/tree.fixtures'
import { pairs, randomLcg } from 'd3'
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import { shallow } from 'zustand/shallow'
import { layOut, nodesWithin } from './layout'
import { facesOf, textsOf, wrongIn } from './node-face'
import { WIDE_ROW } from './rows'

// Seven pixels a letter.
beforeAll(() => {
  const context = { measureText: (text) => ({ width: text.length * 7 }) }
  vi.stubGlobal(
    'OffscreenCanvas',
    class {
      getContext = () => context
    },
  )
  vi.stubGlobal('document', {})
  vi.stubGlobal('getComputedStyle', () => ({}))
})
afterAll(() => void vi.unstubAllGlobals())

// Drilling is worth −100 + 0.25 × 1,000 = 150, and waiting 0.5 × 60 + 0.5 × 20 = 40.
const well = (wet = '1000', p = '0.25') =>
  decision(
    'Well',
    option('Drill', -100, chance('Oil', state('Wet', p, wet), state('Dry', '#'))),
    option('Wait', '', chance('Price', state('Up', 0.5, 60), state('Down', 0.5, 20))),
  )

function faces(solution, onward, revealed) {
  const all = facesOf(solution, layOut(solution, false, false).placedNodes, onward, revealed)
  return Object.fromEntries(all.map((face) => [face.record.branch || 'root', face]))
}

/** The well's solution, before and after one branch is edited. */
function edited(name, fields) {
  const { project, tree } = projectOf(well())
  const record = [...project.nodes.values()].find(({ branch }) => branch === name)
  const nodes = new Map(project.nodes).set(record.id, { ...record, ...fields })
  return [solveTree(project, tree.id), solveTree({ ...project, nodes }, tree.id)]
}

describe('what a node shows', () => {
  it('has the totals of its paths, or the value from there onward', () => {
    expect(textsOf(faces(solved(well())).Wet)).toMatchObject({ p: '0.25', payoff: '1,000', value: '900' })
    expect(faces(solved(well())).Drill.value).toBe(150)
    expect(faces(solved(well()), true)).toMatchObject({ Drill: { value: 250 }, Wet: { value: 900 } })
  })

  it('slashes the worse alternative, and greys all behind it', () => {
    expect(faces(solved(well()))).toMatchObject({
      Dry: { standing: 'best', reach: 0.75 },
      Wait: { standing: 'pruned', isSlashed: true },
      Up: { standing: 'pruned', isSlashed: false, reach: 0 },
    })
  })

  it('holds back what a walk-through has not reached', () => {
    const revealed = { numbers: true, valued: () => false, pruned: () => false, best: false }
    for (const face of Object.values(faces(solved(well()), false, revealed)))
      expect(face).toMatchObject({ standing: 'plain', isSlashed: false, value: null, reach: null })
  })

  it('shows a faulty formula as typed, and no value that rests on it', () => {
    const { Wet, Drill, Wait } = faces(solved(well('price *')))
    expect(textsOf(Wet).payoff).toBe('price *')
    expect(wrongIn(Wet)).toMatchObject({ payoff: true, p: false, node: false })
    expect([Drill, Wait].map((face) => textsOf(face).value)).toEqual(['?', '40'])
  })

  it('shows a delayed payoff as typed, beside its present value', () => {
    const { project, tree } = projectOf(well('700'))
    const drill = [...project.nodes.values()].find(({ branch }) => branch === 'Drill')
    const nodes = new Map(project.nodes).set(drill.id, { ...drill, delay: '6' })
    const trees = new Map(project.trees).set(tree.id, { ...tree, discountRate: '10%' })
    const { Drill, Wet } = faces(solveTree({ ...project, nodes, trees }, tree.id))
    // 700 / 1.1^6
    expect([Drill, Wet].map((face) => textsOf(face).payoff)).toEqual(['−100', '700 (PV 395.13)'])
  })

  it('keeps a typed payoff in sight beside cash flows', () => {
    const { project, tree } = projectOf(well('700'))
    const drill = [...project.nodes.values()].find(({ branch }) => branch === 'Drill')
    const nodes = new Map(project.nodes).set(drill.id, { ...drill, cashflows: [{ amount: '330', from: '1', to: '' }] })
    const trees = new Map(project.trees).set(tree.id, { ...tree, discountRate: '10%' })
    expect(textsOf(faces(solveTree({ ...project, nodes, trees }, tree.id)).Drill).payoff).toBe('−100 + flows (PV 200)')
  })

  it('changes only where an edit reaches', () => {
    const [before, after] = edited('Up', { payoff: '70' }).map((solution) => faces(solution))
    expect(Object.keys(after).filter((name) => !shallow(before[name], after[name]))).toEqual(['Wait', 'Up'])
  })
})

/** Each gate goes on or stops, and then passes or fails. */
const gates = (count) =>
  count === 0
    ? undefined
    : decision(
        '',
        option('Go', -1, chance('', state('Pass', 0.9, 50, gates(count - 1)), state('Fail', '#'))),
        option('Stop'),
      )

describe('a long tree', () => {
  it('runs level, with each end one row off the line', () => {
    const solution = solved(gates(6))
    const { placedNodes } = layOut(solution, false, false)
    const rowsOf = (name) => placedNodes.filter(({ index }) => solution.branch[index].branch === name).map(({ y }) => y)
    expect(rowsOf('Go')).toEqual(Array(6).fill(0))
    expect(rowsOf('Fail').slice(1)).toEqual(Array(5).fill(WIDE_ROW))
  })

  it('keeps the nodes of each level apart and in order, and finds all in a band, whatever its shape', () => {
    const random = randomLcg(0.5)
    const grown = (depth) =>
      depth > 8 || (depth > 1 && random() < 0.5)
        ? undefined
        : decision('', ...Array.from({ length: 1 + random() * 4 }, (_, nth) => option(`${nth}`, 0, grown(depth + 1))))
    for (let run = 0; run < 40; run++) {
      const layout = layOut(solved(grown(0)), false, false)
      const levels = [...Map.groupBy(layout.placedNodes, ({ depth }) => depth).values()]
      expect(levels.flatMap((level) => pairs(level, (a, b) => b.y - a.y)).filter((gap) => gap < 49.99)).toEqual([])
      const found = new Set(nodesWithin(layout, 100, 300))
      expect(layout.placedNodes.filter((placed) => placed.y >= 100 && placed.y <= 300 && !found.has(placed))).toEqual(
        [],
      )
    }
  })
})

describe('the layout', () => {
  it('is in reading order, with each node midway between its branches', () => {
    const solution = solved(well())
    const { placedNodes } = layOut(solution, false, false)
    const names = placedNodes.map(({ index }) => solution.branch[index].branch)
    expect(names).toEqual(['', 'Drill', 'Wet', 'Dry', 'Wait', 'Up', 'Down'])
    for (const { y, children } of placedNodes.filter((placed) => placed.children.length > 0))
      expect(y).toBeCloseTo((children[0].y + children[1].y) / 2)
  })

  it('leaves out what is folded, or pruned from a policy', () => {
    expect(layOut(edited('Drill', { folded: true })[1], false, false).placedNodes).toHaveLength(5)
    expect(layOut(solved(well()), true, false).placedNodes).toHaveLength(4)
  })

  it('is reused while nothing moves', () => {
    const [before, after] = edited('Up', { payoff: '70' }).map((solution) => layOut(solution, false, false))
    expect(after).toBe(before)
  })

  it.each([{ branch: 'A much longer name than any other' }, { payoff: '1e12' }])(
    'widens for %o, and narrows again only once typing ends',
    (fields) => {
      const [short, long] = edited('Up', fields)
      const room = (solution, isTyped) => layOut(solution, false, isTyped).columns[2].labelRoom
      const [narrow, wide] = [room(short, false), room(long, true)]
      expect(wide).toBeGreaterThan(narrow)
      expect([room(short, true), room(short, false)]).toEqual([wide, narrow])
    },
  )

  it('finds every node in a band, and few beyond it', () => {
    const layout = layOut(
      solved(decision('', ...Array.from({ length: 200 }, (_, nth) => option(`${nth}`)))),
      false,
      false,
    )
    const inBand = layout.placedNodes.filter(({ y }) => y >= 1000 && y <= 1500)
    const found = new Set(nodesWithin(layout, 1000, 1500))
    expect(inBand.map((placed) => found.has(placed))).toEqual(Array(10).fill(true))
    expect(found.size).toBeLessThan(20)
  })
})

describe('measures on the drawing', () => {
  const measures = { CO2: { unit: 't' }, Jobs: { objective: 'max' } }
  const demand = chance('', counting({ CO2: 40 }, state('High', 0.25)), counting({ CO2: 20 }, state('Low', '#')))
  const plants = decision('', counting({ CO2: 5, Jobs: 8 }, option('Gas', 90, demand)), option('None'))
  const said = (lines) => lines.map(({ name, figure }) => `${name} ${figure}`)

  it('are a branch’s own amounts, and a node’s totals of whole paths or from there onward', () => {
    const solution = solved(plants, { measures, endMeasures: amounts({ Jobs: 1 }) })
    const { Gas, High } = faces(solution)
    expect([Gas.amounts, Gas.totals].map(said)).toEqual([
      ['CO2 +5 t', 'Jobs +8'],
      ['CO2 30 t', 'Jobs 9'],
    ])
    expect([High.amounts, High.totals].map(said)).toEqual([['CO2 +40 t'], ['CO2 45 t', 'Jobs 9']])
    expect(said(faces(solution, true).Gas.totals)).toEqual(['CO2 25 t', 'Jobs 1'])
  })

  it('can be left out, but for a priced amount, which stands apart from the payoff', () => {
    const { Gas } = faces(solved(plants, { measures, prices: amounts({ CO2: -2 }), hiddenMeasures: ['CO2', 'Jobs'] }))
    expect([Gas.amounts, Gas.totals].map(said)).toEqual([['CO2 +5 t → −10'], []])
    expect(textsOf(Gas)).toMatchObject({ payoff: '90', value: '30' })
  })

  it('push the next row down by their lines, and widen their columns', () => {
    const long = 'Emissions in all'
    const fork = chance('', state('A', 1))
    const tree = decision('', counting({ [long]: 12345.67, Jobs: 1 }, option('', 0, fork)), option('', 0, fork))
    const { placedNodes, columns } = layOut(solved(tree, { measures: { [long]: {}, Jobs: {} } }), false, false)
    const [first, second] = placedNodes[0].children
    expect(second.y - first.y).toBe(WIDE_ROW + 2 * 16)
    expect(columns[1].labelRoom).toBeGreaterThanOrEqual(`${long} +12,345.67`.length * 7)
    expect(columns[2].endRoom).toBeGreaterThanOrEqual(`${long}: 12,345.67`.length * 7)
    expect(columns[1].nameRoom).toBeGreaterThanOrEqual(`${long} 12,345.67`.length * 7)
  })
})

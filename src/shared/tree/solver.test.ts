import { describe, expect, test } from 'vitest'
import { solverFor, solveTree, withOverrides } from '../project/solve'
import { compileTree } from './compile'
import { bestAt, policyOf, riskProfileOf } from './policy'
import { Solver } from './solver'
import { chance, decision, locally, option, PLANT, projectOf, reuse, solved, state, type Sketch } from './tree.fixtures'

const pay = (formula: string) => decision('Pay', option('Only', formula))
const coin = (heads, tails) => chance('Coin', state('Heads', 0.5, heads), state('Tails', '#', tails))

test('the plant is built small, and expanded if sales are good', () => {
  const plant = solved(PLANT)
  expect(['Big', 'Small', 'Staged'].map(plant.total)).toEqual([340, 230, 359.5].map((each) => expect.closeTo(each, 9)))
  expect(policyOf(plant).map(({ choose }) => choose)).toEqual([[plant.at('Staged')], [plant.at('Expand')]])
  expect(riskProfileOf(plant)).toEqual([
    { payoff: 160, p: expect.closeTo(0.3, 12) },
    { payoff: 445, p: 0.7 },
  ])
  expect(riskProfileOf(plant, plant.at('Big')).map(({ payoff }) => payoff)).toEqual([-500, 700])
})

test('the seismic test is worth taking: 22.5 against 20', () => {
  const drill = (joint: number[]) => {
    const wells = [-70, 50, 200].map((payoff, nth) => state('', `${joint[nth]} / (${joint.join('+')})`, payoff))
    return decision('Drill?', option('Drill', 0, chance('Oil', ...wells)), option('Leave'))
  }
  const readings = [
    [0.3, 0.09, 0.02],
    [0.15, 0.12, 0.08],
    [0.05, 0.09, 0.1],
  ].map((joint) => state('', joint.join('+'), 0, drill(joint)))
  const oil = solved(
    decision('', option('Test', -10, chance('', ...readings)), option('Skip', 0, drill([0.5, 0.3, 0.2]))),
  )
  expect([oil.value, oil.total('Skip')]).toEqual([expect.closeTo(22.5, 9), expect.closeTo(20, 9)])
})

describe('ties', () => {
  test('survive rounding, even around zero, and the first is followed', () => {
    const breakEven = { ...option('Invest', -100), cashflows: [{ amount: '110', from: '1', to: '' }] }
    const tied = solved(decision('', breakEven, option('Wait')), { discountRate: '10%' })
    expect([...tied.optimal]).toEqual([1, 1, 1])
    expect([...tied.reach]).toEqual([1, 1, 0])
  })

  test('are not made by tiny amounts or by a ruinous third alternative', () => {
    expect(bestAt(solved(decision('', option('A', 1e-12), option('B', 2e-12), option('C', -1e15))), 0)).toEqual([2])
  })
})

test('a certainty equivalent is precise for tiny and for huge tolerances', () => {
  expect(solved(coin(1e6, -1e6), { riskTolerance: '1' }).value).toBeCloseTo(-1e6 + Math.LN2, 8)
  // Mean − variance / 2R.
  expect(solved(coin(100, 0), { riskTolerance: '1e13' }).value).toBeCloseTo(50 - 1250 / 1e13, 12)
  const remote = chance('', state('', 1e-30, -1000), state('', '#', 0))
  expect(solved(remote, { riskTolerance: '1' }).value).toBeCloseTo(-1000 + 30 * Math.LN10, 9)
})

describe('variables', () => {
  const variables = { price: '10', cost: '2 * price' }

  test.each([
    [{ price: '50' }, {}, 100],
    [{ price: 'price * 1.5' }, { price: 'price + 1' }, 32],
    [{ cost: 'cost + 1' }, { price: '50' }, 101],
    [{ cost: 'price + extra' }, { extra: '5' }, 15],
  ])('under %o and then %o, cost is %d', (outer, inner, expected) => {
    const inside = locally(outer, decision('', option('', 0, locally(inner, pay('cost')))))
    const tree = solved(decision('', option('Inside', 0, inside), option('Outside', 'cost')), { variables })
    expect([tree.total('Inside'), tree.total('Outside')]).toEqual([expected, 20])
  })

  test("a node's own do not reach the branch that leads to it", () => {
    expect(solved(decision('', option('', 'price', locally({ price: '1' }, pay('price')))), { variables }).value).toBe(
      11,
    )
  })

  test('a long chain that forks at every step is worked out once', () => {
    const chain = Array.from({ length: 20_000 }, (_, n) => [`v${n + 2}`, `(v${n + 1} + v${n}) / 2`])
    expect(solved(pay('v20001'), { variables: { v0: '0', v1: '3', ...Object.fromEntries(chain) } }).value).toBeCloseTo(
      2,
    )
  })

  test('a fault is reported once, at the variable, and only if it is needed', () => {
    const faulty = { a: 'b + 1', b: 'a', c: '1 + 1 / 0' }
    const tree = solved(decision('D', option('X', 'a'), option('Y', 'c'), option('Z', '2 * c')), { variables: faulty })
    expect(tree.said[0]).toContain('a and b are defined by each other')
    expect(tree.problems).toMatchObject([
      { place: { variable: 'a' } },
      { place: { variable: 'c' }, span: { start: 6 } },
    ])
    expect(solved(pay('if(1, 5, a + c)'), { variables: faulty })).toMatchObject({ value: 5, problems: [] })
    expect(solved(locally({ x: 'x + 1' }, pay('x'))).said[0]).toContain('no variable called “x”')
  })
})

describe('reuse', () => {
  const shared = { ...locally({ x: '1', y: '10' }, pay('x + y')), id: 'shared' }

  test('follows a chain into another tree, and the outermost variables win', () => {
    const middle = { ...locally({ x: '2', y: '20' }, reuse('shared')), id: 'middle' }
    const tree = solved(decision('', option('A', 0, middle), option('B', 0, locally({ x: '3' }, reuse('middle')))), {
      others: [shared],
    })
    expect([tree.total('A'), tree.total('B')]).toEqual([22, 23])
    expect([tree.indexOf('middle'), tree.indexOf('shared')]).toEqual([1, undefined])
  })

  test('a circle or a lost target hides only its own branch', () => {
    const below = [option('Again', 0, reuse('top')), option('Lost', 0, reuse('gone')), option('Stop', 4)]
    const tree = solved({ ...decision('', ...below, option('Self', 0, { ...reuse('self'), id: 'self' })), id: 'top' })
    expect(['Again', 'Lost', 'Stop', 'Self'].map(tree.total)).toEqual([NaN, NaN, 4, NaN])
    expect(tree.said).toEqual(
      [/Again.*back to itself/, /Lost.*no longer/, /Self.*back/].map((each) => expect.stringMatching(each)),
    )
  })

  test('a problem is listed once, however often it is reused', () => {
    const broken = { ...pay('1 +'), id: 'broken' }
    expect(solved(decision('', option('A', 0, broken), option('B', 0, reuse('broken')))).problems).toHaveLength(1)
  })

  test('2¹⁰⁰ nodes are refused without being built', () => {
    const others = Array.from({ length: 100 }, (_, n) => ({
      ...decision('', reuse(`n${n + 1}`), reuse(`n${n + 1}`)),
      id: `n${n}`,
    }))
    const tree = solved(reuse('n0'), { others: [...others, { id: 'n100' }] })
    expect(tree).toMatchObject({ size: 1, value: NaN, said: [expect.stringContaining('1,000,000')] })
  })
})

test('a tree may be 1,000 deep and no more', () => {
  const deep = (depth) => Array.from({ length: depth }).reduce<Sketch>((node) => decision('', option('', 1, node)), {})
  expect(solved(deep(1000)).value).toBe(1000)
  expect(solved(deep(1001)).said).toEqual([expect.stringContaining('1,000 levels')])
})

describe('an unfinished tree', () => {
  const flow = (from, to) => decision('D', { branch: 'B', cashflows: [{ amount: '1', from, to }] })

  test.each([
    [chance('Demand', state('High', 0.5), state('Low', 0.4)), /Demand.*add up to 0.9/],
    [chance('Demand', state('High', 0.7), state('Mid', 0.7), state('Low', '#')), /Demand.*add up to 1.4/],
    [chance('Demand', state('High', 1), state('Low', '')), /Low.*Demand.*Enter a probability/],
    [chance('', state('', -1), state('', '#')), /branch 1.*the node after “Risky”.*between 0 and 1/],
    [chance('Demand'), /Demand.*no branches/],
    [decision('Next'), /Next.*no alternatives/],
    [{ ...coin(1, 2), from: { classifier: 'c', case: [] } }, /Coin.*classifier/],
    [flow('1.5', ''), /Cash flow of “B”.*whole/],
    [flow('3', '2'), /Cash flow of “B”.*before it starts/],
    [flow('', ''), /Cash flow of “B”.*Enter the year/],
    [decision('D', option('B', 1e308, pay('1e308'))), /too large/],
  ])('hides only what depends on problem %#', (node, said) => {
    const tree = solved(decision('', option('Risky', 0, node), option('Safe', 0, coin(4, 2))))
    expect(tree.said).toEqual([expect.stringMatching(said)])
    expect([tree.value, tree.total('Risky'), tree.total('Safe')]).toEqual([NaN, NaN, 3])
    expect([tree.pruned[2], tree.optimal[2], tree.reach[2]]).toEqual([0, 0, NaN])
  })

  test('a bad discount rate hides only what is discounted', () => {
    const tree = solved(decision('', option('Now', 5), option('Later', 0, flow('1', '2'))), { discountRate: '-100%' })
    expect([tree.total('Now'), tree.total('Later'), tree.problems.length]).toEqual([5, NaN, 1])
  })
})

test('a compiled tree reruns with other inputs, and then as written', () => {
  const sales = locally({ share: '2' }, chance('', state('', 'good', 'income'), state('', '#', -10)))
  const { project, tree } = projectOf(decision('', { ...option('Go', 0, sales), delay: '1' }, option('Stay', 1)), {
    variables: { good: '0.5', price: '20', share: '1', income: 'price * share' },
  })
  const solver = solverFor(project, tree)
  expect(solver.run({ variables: new Map([['price', 30]]) })).toBe(25)
  expect(solver.run({ variables: new Map([['income', 30]]) })).toBe(10)
  expect(solver.run({ variables: new Map([['good', 2]]) })).toBe(NaN)
  expect(solver.run({ probabilities: new Map([[3, 0.75]]) })).toBe(27.5)
  expect(solver.run({ payoffs: new Map([[4, 0]]) })).toBe(20)
  expect(solver.run({ discountRate: 1 })).toBe(7.5)
  expect(solver.run({ choices: Int32Array.of(2) })).toBe(1)
  expect(solver.run()).toBe(15)

  expect(solveTree(project, tree.id)).toBe(solveTree({ ...project }, tree.id))
  expect(solveTree(withOverrides(project, [{ name: 'price', value: '5 * 6' }]), tree.id).onward[0]).toBe(25)
  expect(() => withOverrides(project, [{ name: 'prise', value: '1' }])).toThrow(/prise/)
})

test("a linked node's probabilities follow the formulas of its case", () => {
  const linked = { ...coin(100, 0), from: { classifier: 'c', case: [] } }
  const { project, tree } = projectOf(linked, { variables: { budget: '25' } })
  const link = () => ({ formulas: ['budget / 100'], probabilities: ([p]: readonly number[]) => [p, 1 - p] })
  const solver = new Solver(compileTree({ tree, nodes: project.nodes, variables: project.variables.values(), link }))
  expect([solver.run(), solver.run({ variables: new Map([['budget', 75]]) })]).toEqual([25, 75])
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { translator } from '../../locales/translator'
import { reasonsFor } from '../../message'
import { inOrder } from '../../project/document'
import { solveTree, withOverrides } from '../../project/solve'
import { importModel } from '../json/model'

const t = translator('en')
const edge = (payoff, childNode: object = { type: 'terminal', childEdges: [] }, more = {}) => ({
  payoff,
  childNode,
  ...more,
})
const decision = (childEdges, more = {}) => ({ type: 'decision', childEdges, ...more })

async function open(root, data = {}, top = {}) {
  const text = JSON.stringify({ SilverDecisions: '1.2.0', data: { trees: [root], ...data }, ...top })
  const { project, warnings } = await importModel(text, () => Promise.reject(new Error('No tables here')))
  const [tree] = inOrder(project.trees)
  const solution = solveTree(project, tree.id)
  const variables = inOrder(project.variables)
  return {
    project,
    tree,
    solution,
    variables,
    value: solution.onward[0],
    said: warnings.map((each) => t(each)).join('\n'),
  }
}

test.each([
  ['-1 1/2', -1.5],
  ['0.(3)', 1 / 3],
  ['1.1(6)', 7 / 6],
  ['10%', 0.1],
  ['200 + 10%', 220],
  ['-2^2', -4],
  ['2^-1', 0.5],
  ['log(e^3)', 3],
  ['log(8, 2)', 3],
  ['cos(pi)', -1],
  ['x > 3 ? 5 : x > 1 ? 6 : 7', 6],
  ['x # why', 3],
  ['pow(-x, 2)', 9],
  ['2x', 6],
  ['1/2x', 1.5],
  ['x/2x', 0.5],
  ['(1+x)(x-1)', 8],
  ['1 < x < 2', 0],
  ['x and not 0', 1],
  ['7 % x', 1],
  ['floor(-2.5) + ceil(2.1)', 0],
  ['f(x + 1)', 13],
  ['10 - f(1 - 2)', 12],
  ['2k', 4],
])('%s is %d', async (formula, expected) => {
  const { value } = await open(decision([edge(formula)]), { code: 'x = 3; k =\n 2 # two\nf(k) = k^2 - x' })
  expect(value).toBeCloseTo(expected, 12)
})

test.each(['1,000', '', 'gamma(4)', '5!', 'ln(2)', 'early', 'random()', 'loop(1)', 'f20(1)', '$5', '('.repeat(5000)])(
  'formula %# gives a warning and no number',
  async (formula) => {
    const doubling = Array.from({ length: 20 }, (_, at) => `f${at + 1}(x) = f${at}(x) + f${at}(x)`)
    const code = ['early = late', 'late = 1', 'loop(x) = loop(x)', 'f0(x) = x', ...doubling].join('\n')
    const { value, said } = await open(decision([edge(formula)]), { code })
    expect(value).toBeNaN()
    expect(said).toContain(formula.slice(0, 20))
  },
)

test.each([
  ['expected-value-maximization', 5],
  ['expected-value-minimization', 2.5],
  ['maxi-min', 5],
  ['maxi-max', 10],
  ['mini-min', 0],
  ['mini-max', 5],
  ['max-max', 11],
  ['max-min', 9],
  ['min-max', -3],
  ['min-min', -7],
])('%s gives %d', async (rule, expected) => {
  const states = [edge([10, 8], undefined, { probability: '1/4' }), edge([0, 0], undefined, { probability: '#' })]
  const root = decision([edge([5, 1]), edge([0, 0], { type: 'chance', childEdges: states })])
  const { value, said } = await open(root, { defaultCriterion1Weight: '2' }, { rule })
  expect(value).toBe(expected)
  expect(said.includes('two criteria')).toBe(/^m..-m..$/.test(rule))
})

test('a random variable keeps its draw, its distribution and its range, and formulas stay live', async () => {
  const { project, tree, value, variables, said } = await open(
    decision([edge('cost')]),
    { code: 'price = Triangular(1, 9, 3)\ncost = 2 price', expressionScope: { price: 4, cost: 8 } },
    { sensitivityAnalysis: { 'sensitivity-analysis': { variables: [{ name: 'price', min: 0, max: 7 }] } } },
  )
  expect(value).toBe(8)
  expect(said).toMatch(/price.*random/)
  expect(variables[0]).toMatchObject({ value: '4', low: '0', high: '7', distribution: 'triangular(1, 3, 9)' })
  expect(solveTree(withOverrides(project, [{ name: 'price', value: '5' }]), tree.id).onward[0]).toBe(10)
})

test('a local is renamed only where it would change an outer variable that is used below it', async () => {
  const namesWith = async (payoff) => {
    const { solution } = await open(decision([edge(payoff)], { code: 'a = a + 1' }), { code: 'a = 1; b = 2a' })
    return solution.node[0].variables.map(({ name }) => name)
  }
  expect(await namesWith('a')).toEqual(['a'])
  expect(await namesWith('a + b')).toEqual(['a_2'])
})

test('values are those of working each variable out where it is defined', async () => {
  const name = fc.constantFrom('a', 'b', 'c', 'a_2')
  const script = fc.array(fc.tuple(name, name, fc.option(name, { freq: 2 }), fc.nat(9)), { maxLength: 3 })
  const codeOf = (steps) => steps.map(([to, x, y, n]) => `${to} = 2${x} - ${y ?? n}`).join('\n')
  const run = (steps, values) => steps.forEach(([to, x, y, n]) => (values[to] = 2 * values[x] - (y ? values[y] : n)))
  await fc.assert(
    fc.asyncProperty(
      script,
      fc.array(fc.tuple(script, name), { minLength: 1, maxLength: 5 }),
      async (global, levels) => {
        const values = { a: 1, b: 10, c: 100, a_2: 1000 }
        run(global, values)
        const expected = levels.map(([steps, read]) => (run(steps, values), values[read]))
        const root = levels.reduceRight<object | undefined>(
          (below, [steps, read]) => decision([edge(read, below)], { code: codeOf(steps) }),
          undefined,
        )
        const { solution } = await open(root, { code: `a = 1; b = 10; c = 100; a_2 = 1000\n${codeOf(global)}` })
        expect([...solution.payoff].slice(1)).toEqual(expected)
      },
    ),
    { numRuns: 1000 },
  )
})

test('the deepest tree opens, and a deeper or malformed one is refused', async () => {
  const chain = (depth) =>
    Array.from({ length: depth }).reduce((below) => decision([edge('n', below)], { code: 'n = n + 1' }), undefined)
  const refusal = (root) => open(root, { code: 'n = 0' }).catch((error) => t(reasonsFor(error)[0]))
  expect((await open(chain(1000), { code: 'n = 0' })).value).toBe(500_500)
  expect(await refusal(chain(1001))).toMatch(/deeper than the limit/)
  expect(await refusal(decision([{ name: 'Go' }]))).toMatch(/Go.*missing/)
  expect(await refusal({ type: 'circle' })).toMatch(/circle/)
})

// The values are those that math.js 9 gives.
test.each([
  ['mod(7, 3)', 1],
  ['mod(-7, 3)', 2],
  ['2 * mod(7, 4) mod 4', 6],
  ['phi', 1.61803398875],
  ['LN2', 0.69314718056],
  ['LN10', 2.30258509299],
  ['LOG2E', 1.44269504089],
  ['LOG10E', 0.434294481903],
  ['SQRT2', 1.41421356237],
  ['SQRT1_2', 0.707106781187],
  ['and(2, 0)', 0],
  ['or(0, 3)', 1],
  ['xor(2, 3)', 0],
  ['not(0)', 1],
  ['add(1, 2, 3)', 6],
  ['2 subtract(5, 1)', 8],
  ['multiply(2, 3, 4)', 24],
  ['divide(1, 2 * 4)', 0.125],
  ['dotPow(-2, 2)', 4],
  ['larger(3, 2) + smallerEq(3, 2)', 1],
  ['unequal(1, 2)', 1],
  ['compare(1, 2)', -1],
  ['unaryMinus(2)^2', 4],
  ['inv(4)', 0.25],
  ['fraction(1, 4)', 0.25],
  ['isInteger(2.5) + isPositive(2)', 1],
  ['fix(-2.7)', -2],
  ['fix(2.7)', 2],
  ['cbrt(-27)', -3],
  ['nthRoot(-32, 5)', -2],
  ['nthRoot(16, 4)', 2],
  ['nthRoot(9)', 3],
  ['hypot(3, 4)', 5],
  ['log1p(0.5)', 0.405465108108],
  ['expm1(0.5)', 0.6487212707],
  ['cot(1)', 0.642092615934],
  ['sec(1)', 1.85081571768],
  ['csc(1)', 1.18839510578],
  ['sinh(-1)', -1.17520119364],
  ['cosh(2)', 3.76219569108],
  ['tanh(-0.5)', -0.46211715726],
  ['tanh(900)', 1],
  ['variance(2, 4, 9)', 13],
  ['std(2, 4, 9)', 3.60555127546],
  ['std(5)', 0],
])('%s stays a formula, worth %s', async (formula, expected) => {
  const { value, said } = await open(decision([edge(formula)]))
  expect(value).toBeCloseTo(expected, 9)
  expect(said).toBe('')
})

const totalsOf = ({ measures }) =>
  measures.map(({ measure, price, onward }) => [measure.name, measure.objective, price, onward[0]])

test('of two criteria, the first is a measure and the weight is its price', async () => {
  const root = decision([edge([1, 1]), edge(['2 a', 9]), edge([9, 10])])
  const data = { code: 'a = 2', payoffNames: ['Cost', 'Effect'], defaultCriterion1Weight: 2 }
  const { value, solution, project, tree } = await open(root, data, { rule: 'min-max' })
  expect([value, ...totalsOf(solution)]).toEqual([1, ['Cost', 'min', -2, 4]])
  expect(solveTree(withOverrides(project, [{ name: 'criterion_weight', value: '0' }]), tree.id).onward[0]).toBe(10)
})

test('with an infinite weight, the second criterion only breaks ties', async () => {
  const root = decision([edge([3, 8]), edge([3, 5]), edge([2, 0])])
  const { value, solution } = await open(root, { defaultCriterion1Weight: 'Infinity' }, { rule: 'max-min' })
  expect([value, ...totalsOf(solution)]).toEqual([3, ['#2', 'min', 0, 5]])
})

test('a criterion that the rule does not use is a measure, unless its faults would stop the tree', async () => {
  expect(totalsOf((await open(decision([edge([3, 8]), edge([1, 9])]))).solution)).toEqual([['#2', 'max', 0, 8]])
  const { solution, project } = await open(decision([edge([3, 8]), edge([1, 'nowhere'])]))
  expect([solution.problems, project.measures.size, solution.branch[1].branchNote]).toEqual([[], 0, '#2: 8'])
})

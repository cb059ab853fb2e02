// SilverDecisions' side of the tree benchmarks. Its argument is the bundle of its engine.
import { createRequire } from 'node:module'
import { largeTree, RANGES, smallTree, VARIABLES } from './models.js'

const { ComputationsManager, DataModel } = createRequire(import.meta.url)(process.argv[2])
const RULE = 'expected-value-maximization'
const DRAWS = 200

const nodeOf = (node) => ({
  type: node?.type ?? 'terminal',
  name: node?.name ?? '',
  location: { x: 0, y: 0 },
  childEdges: (node?.branches ?? []).map(({ name, p, payoff, node: next }) => ({
    name,
    probability: p,
    payoff: [payoff, 0],
    childNode: nodeOf(next),
  })),
})

const codeOf = (variables) =>
  Object.entries(variables)
    .map((pair) => pair.join(' = '))
    .join('\n')

function open(root) {
  const data = new DataModel({ code: codeOf(VARIABLES), trees: [nodeOf(root)] })
  return { data, manager: new ComputationsManager({ ruleName: RULE, jobRepositoryType: 'timeout' }, data) }
}

async function recompute({ data, manager }) {
  const began = performance.now()
  await manager.recompute(false, true, true)
  return { ms: performance.now() - began, value: Number(data.getRoots()[0].computed[RULE].payoff[0]) }
}

const large = open(largeTree())
const solve = await recompute(large)
large.data.code = codeOf({ ...VARIABLES, price: 12 })
const again = await recompute(large)

const small = open(smallTree())
await recompute(small)
// Its best case: it works in fractions, which short decimals keep small.
const variables = Object.entries(RANGES).map(([name, range]) => ({
  name,
  formula: `round(Uniform(${range.join()}), 2)`,
}))
const began = performance.now()
const job = await small.manager.runJob(
  'probabilistic-sensitivity-analysis',
  {
    id: 'benchmark',
    ruleName: RULE,
    numberOfRuns: DRAWS,
    variables,
    failOnInvalidTree: true,
    extendedPolicyDescription: false,
  },
  small.data,
  false,
)
const ms = (performance.now() - began) / DRAWS
const { expectedValues, standardDeviations } = (await small.manager.jobsManger.getResult(job.jobInstance)).data
const draw = {
  ms,
  value: expectedValues.map(Number),
  errors: standardDeviations.map((sd) => Number(sd) / Math.sqrt(DRAWS)),
}
console.log(JSON.stringify({ solve, again, draw }))

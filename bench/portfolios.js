import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { range, sum } from 'd3-array'
import { randomLcg, randomUniform } from 'd3-random'
import { root } from '../scripts/process.js'
import { figure, measured, peerPython, runEngine } from './measure.js'

const SEEDS = [1, 2, 3, 4, 5]
const YEARS = ['year1', 'year2', 'year3']
const MOST_GAP = 0.001

function centsFrom(seed) {
  const uniform = randomUniform.source(randomLcg(seed / 7))
  return (low, high) => Number(uniform(low, high)().toFixed(2))
}

const fundOrNot = (yes) => ({ type: 'decision', branches: [{ name: 'Yes', ...yes }, { name: 'No' }] })
const budgets = (names) => Object.fromEntries(names.map((name) => [name, { objective: 'min' }]))

/** Dearer projects are worth more, which makes the choice hard. Each year's budget pays for 40% of them. */
function projects(seed) {
  const cents = centsFrom(seed)
  const all = range(200).map(() => {
    const costs = YEARS.map(() => cents(1, 100))
    const measures = Object.fromEntries(YEARS.map((year, nth) => [year, costs[nth]]))
    return { payoff: cents(0.1 * sum(costs), 0.6 * sum(costs)), measures }
  })
  const limits = YEARS.map((year) => [year, Math.round(0.4 * sum(all, ({ measures }) => measures[year]))])
  return {
    measures: budgets(YEARS),
    trees: all.map((yes, nth) => ({ name: `Project ${nth + 1}`, root: fundOrNot(yes) })),
    portfolios: [{ limits: Object.fromEntries(limits) }],
  }
}

function customers() {
  const cents = centsFrom(6)
  const answers = [
    { name: 'Buys', p: 'chance', payoff: 'gain' },
    { name: 'Does not', p: '#' },
  ]
  const yes = { payoff: '-cost', measures: { spend: 'cost' }, node: { type: 'chance', branches: answers } }
  const rows = range(20_000).map((row) => [`C${row}`, cents(0.01, 0.5), cents(20, 900), cents(2, 40)])
  return {
    measures: budgets(['spend']),
    variables: { chance: 0.1, gain: 100, cost: 5 },
    datasets: { customers: { columns: ['name', 'chance', 'gain', 'cost'], rows } },
    trees: [{ name: 'Contact', root: fundOrNot(yes) }],
    portfolios: [{ rows: { tree: 'Contact', dataset: 'customers' }, limits: { spend: 50_000 } }],
  }
}

export default async function measure(setting) {
  function saved(name, model) {
    const path = join(setting.cache, `${name}.json`)
    writeFileSync(path, JSON.stringify({ branchwise: 1, ...model }))
    return path
  }
  const paths = SEEDS.map((seed) => saved(`projects-${seed}`, projects(seed)))
  const peer = measured(peerPython(['scipy'], 'SciPy'), [join(root, 'bench/milp.py'), ...paths])
  const ours = await runEngine(setting, ['portfolios', ...paths])
  ours.runs.forEach(({ value, proved }, nth) => {
    if (!proved || Math.abs(value - peer.runs[nth].value) > 1e-9 * value)
      throw new Error(`${paths[nth]} gave ${value}, and HiGHS ${peer.runs[nth].value}`)
  })
  const [ms, peerMs] = [ours, peer].map(({ runs }) => sum(runs, (run) => run.ms) / runs.length)
  const rows = await runEngine(setting, ['selection', saved('customers', customers())])
  return [
    {
      work: 'Choose among 200 projects under three limits',
      ours: `${figure(ms)} ms`,
      peer: `HiGHS in SciPy, ${figure(peerMs)} ms`,
      result: `${figure(ms / peerMs)} times as long`,
      target: '2 times',
      met: ms <= 2 * peerMs,
    },
    {
      work: 'Choose among 20,000 rows under one limit',
      ours: `${figure(rows.chosen)} ms, within ${figure(100 * rows.gap)}%`,
      peer: `ranking them, ${figure(rows.ranked)} ms`,
      result: `${figure(rows.chosen / rows.ranked)} times as long`,
      target: `2 times, within ${100 * MOST_GAP}%`,
      met: rows.chosen <= 2 * rows.ranked && rows.gap <= MOST_GAP,
      memory: `${rows.megabytes} MB`,
    },
  ]
}

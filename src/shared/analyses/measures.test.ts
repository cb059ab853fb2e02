import { expect, test } from 'vitest'
import { translator } from '../locales/translator'
import { solverFor } from '../project/solve'
import { finish } from '../steps'
import { amounts, chance, counting, decision, option, projectOf, setting, state } from '../tree/tree.fixtures'
import { analysisOf } from '.'
import { inputsOf } from './inputs'
import { jobFor } from './run'
import { runner } from './runner'

const t = translator('en')

/** `emitting` gives a branch its tonnes. */
function plant(emitting, settings) {
  const demand = (tonnes) =>
    chance(
      'Demand',
      setting({ load: '1' }, emitting(`${tonnes} * load * spill`, state('High', 0.4, 200))),
      setting({ load: '0.5' }, emitting(`${tonnes} * load`, state('Low', '#', 20))),
    )
  const root = decision(
    'Fuel',
    { ...emitting('5', option('Coal', -20, demand(80))), delay: '2' },
    emitting('8', option('Gas', -60, demand(20))),
  )
  const variables = { carbon: '1', spill: '1' }
  const { project, tree } = projectOf(root, {
    startYear: 2030,
    discountRate: '10%',
    variables,
    options: { simulation: { draws: 300, seed: 1 } },
    ...settings,
  })
  project.variables.get('spill').distribution = 'uniform(0.5, 1.5)'
  project.variables.get('carbon').distribution = 'triangular(0, 1, 2)'
  return { project, tree }
}

const priced = (settings) =>
  plant((co2, branch) => counting({ co2 }, branch), {
    measures: { co2: {} },
    prices: amounts({ co2: '-carbon' }),
    ...settings,
  })
const paid = (settings) =>
  plant((co2, branch) => ({ ...branch, cashflows: [{ amount: `-carbon * (${co2})`, from: '2030', to: '' }] }), settings)

async function jsonOf(id, { project, tree }) {
  const analysis = analysisOf(id)
  const result = finish(analysis.run(await jobFor(analysis, project, tree, () => expect.unreachable())))
  const json = analysis.json(result, { tree, t, language: 'en', medium: 'terminal' })
  return JSON.stringify(json, (_, value) => (typeof value === 'number' ? Number(value.toFixed(7)) : value))
}

test.each(['risk', 'cash', 'information'])('%s treats a priced measure as money paid in year 0', async (id) => {
  for (const settings of [{}, { objective: 'min' }, { riskTolerance: '80' }])
    expect(await jsonOf(id, priced(settings))).toBe(await jsonOf(id, paid(settings)))
})

test('a price and the amounts that it applies to can be varied', () => {
  const root = decision(
    '',
    counting({ co2: 50, jobs: 3 }, option('Coal', 100)),
    counting({ co2: 30 }, option('Gas', 90)),
  )
  const { project, tree } = projectOf(root, { measures: { co2: {}, jobs: {} }, prices: amounts({ co2: -1 }) })
  const solver = solverFor(project, tree)
  const inputs = inputsOf(solver, []).filter(({ kind }) => kind !== 'payoff')
  expect(inputs.map(({ label, base }) => [t(label), base])).toEqual([
    ['the price of “co2”', -1],
    ['“co2” of “Coal”', 50],
    ['“co2” of “Gas”', 30],
  ])
  expect([runner(solver, [inputs[0]])(-0.1), runner(solver, inputs.slice(0, 2))(-2, 10)]).toEqual([95, 80])
})

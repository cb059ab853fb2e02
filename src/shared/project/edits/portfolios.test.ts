import { expect, test } from 'vitest'
import { choosePortfolio, costOfForcing } from '../../analyses/portfolio/portfolio'
import { inThisThread } from '../../analyses/portfolio/search/this-thread'
import { slateOf } from '../../analyses/portfolio/slate'
import { exportModel, importModel } from '../../exchange/json/model'
import { translator } from '../../locales/translator'
import { finish } from '../../steps'
import { changesSince } from '../compare'
import { Draft } from '../patch'
import { alternativesOf } from '../portfolio-record'
import { removeMeasure, renameMeasure } from './measures'
import { force, setLimit } from './portfolios'
import { removeBranch, removeTree } from './tree'

async function opened() {
  const trees = [
    ['A', 60, 10],
    ['B', 100, 20],
    ['C', 120, 30],
  ].map(([name, payoff, capex]) => ({
    name,
    root: { type: 'decision', branches: [{ name: 'Yes', payoff, measures: { capex } }, { name: 'No' }] },
  }))
  const portfolios = [{ name: 'P', limits: { capex: 50 }, rules: [{ choose: ['C', 'Yes'], needs: ['A', 'Yes'] }] }]
  const model = { branchwise: 1, measures: { capex: { objective: 'min' } }, trees, portfolios }
  const { project } = await importModel(JSON.stringify(model))
  const draft = new Draft(project)
  const [[id], [measure], [a, b]] = [project.portfolios.keys(), project.measures.keys(), project.trees.values()]
  const slate = () => finish(slateOf(draft.project, draft.get('portfolios', id)))
  const written = () => JSON.parse(exportModel({ project: draft.project, chunks: new Map() })).portfolios[0]
  return { project, draft, id, measure, a, b, slate, written, result: () => choosePortfolio(slate(), inThisThread) }
}

test('a portfolio follows what is renamed', async () => {
  const { draft, a, measure, written, result } = await opened()
  draft.update('trees', a.id, { name: 'Plant' })
  draft.update('nodes', alternativesOf(draft.project, a)[0].id, { branch: 'Build' })
  renameMeasure(draft, measure, 'capital')
  expect(written()).toMatchObject({ limits: { capital: 50 }, rules: [{ needs: ['Plant', 'Build'] }] })
  expect((await result()).value).toBe(180)
})

test('a deleted tree or measure takes its rules and limits with it', async () => {
  const { draft, a, measure, written } = await opened()
  removeTree(draft, a.id)
  removeMeasure(draft, measure)
  expect(written()).toEqual({ name: 'P', trees: ['B', 'C'] })
})

test('a rule about a deleted alternative is passed over, and says so', async () => {
  const { draft, a, written, result } = await opened()
  removeBranch(draft, alternativesOf(draft.project, a)[0].id)
  expect(await result()).toMatchObject({ value: 220, warnings: [{ key: 'portfolio.alternativeGone' }] })
  expect(written().rules).toBeUndefined()
})

test('forcing a project the other way replaces what was forced', async () => {
  const { draft, id, b, slate, result } = await opened()
  const choose = { project: b.id, alternative: null }
  expect((await costOfForcing(slate(), { choose, way: 'in' }, inThisThread)).cost).toBe(20)
  force(draft, id, choose, 'in')
  expect(await result()).toMatchObject({ value: 160, forcing: { cost: 20 } })
  force(draft, id, choose, 'out')
  expect(await result()).toMatchObject({ value: 180, forcing: { cost: 0, proved: true } })
})

test('a changed limit is told between versions', async () => {
  const { project, draft, id, measure } = await opened()
  setLimit(draft, id, measure, '40')
  expect(changesSince(project, draft.project).map((change) => translator('en')(change))).toEqual([
    'Portfolio “P”, limits: capex = 50 → capex = 40',
  ])
})

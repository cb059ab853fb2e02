import { describe, expect, test } from 'vitest'
import { flattened } from '../../analyses/blocks'
import { importModel } from '../../exchange/json/model'
import { LANGUAGES, translator, type Language } from '../../locales/translator'
import { Refusal } from '../../message'
import { inOrder } from '../../project/document'
import { tableOf } from '../../table/dataset'
import { inThisThread } from '../../analyses/portfolio/search/this-thread'
import { finish } from '../../steps'
import { sectionsOf } from '../report'
import { portfolioOutline } from './outline'

async function reportOf(model, language: Language = 'en') {
  const text = JSON.stringify({ branchwise: 1, measures: { cost: { objective: 'min' } }, ...model })
  const { project, chunks } = await importModel(text, () => expect.unreachable())
  const { parts } = portfolioOutline(project, inOrder(project.portfolios)[0], language)
  return sectionsOf(parts, project, (dataset) => tableOf(dataset, chunks), translator(language), {
    optimiser: inThisThread,
    drive: finish,
  })
}

const venture = (name, payoff, cost) => ({
  name,
  root: { type: 'decision', branches: [{ name: 'Go', payoff, measures: { cost } }, { name: 'No' }] },
})
const ofTrees = (portfolio) => ({
  trees: [venture('A', 70, 6), venture('B', 50, 5), venture('C', 45, 5), venture('D', 200, 20)],
  portfolios: [{ name: 'Plan', limits: { cost: 10 }, ...portfolio }],
})
const ofRows = {
  variables: { gain: 1 },
  datasets: { Leads: { columns: ['gain'], rows: Array.from({ length: 100 }, (_, nth) => [nth + 1]) } },
  trees: [venture('Call', 'gain', 1)],
  portfolios: [{ name: 'Plan', rows: { tree: 'Call', dataset: 'Leads' }, limits: { cost: 40 } }],
}

const tableIn = (sections, id) =>
  flattened(sections.find((each) => each.id === id).blocks)
    .find(({ kind }) => kind === 'table')
    .table.rows.map((row) => row.map((cell) => cell.value ?? cell))

describe('a portfolio’s report', () => {
  test('lists what to fund, and what forcing each of the others in would cost', async () => {
    const sections = await reportOf(ofTrees({}))
    expect(tableIn(sections, 'recommendation')).toEqual([
      ['B', 'Go', 50, 5],
      ['C', 'Go', 45, 5],
      ['Total', '', 95, 10],
    ])
    expect(tableIn(sections, 'leftOut')).toEqual([
      ['D', 'Go', 200, 20, 'Not possible'],
      ['A', 'Go', 70, 6, 25],
    ])
    expect(sections[1].answer).toBe('All 10 of “cost” is used.')
  })

  test('says what a forced project displaces', async () => {
    expect(tableIn(await reportOf(ofTrees({ forced: [{ in: 'A' }] })), 'forced')).toEqual([
      ['A', 'No', 'Go', 70],
      ['B', 'Go', 'No', -50],
      ['C', 'Go', 'No', -45],
    ])
  })

  test('sums the rows that it does not list', async () => {
    expect(tableIn(await reportOf(ofRows), 'recommendation').slice(-2)).toEqual([
      ['The other 28 funded', '', (28 * (61 + 88)) / 2, 28],
      ['Total', '', (40 * (61 + 100)) / 2, 40],
    ])
  })

  test('is refused whole where no choice meets the limits', async () => {
    await expect(reportOf(ofTrees({ rules: [{ must: 'D' }] }))).rejects.toThrow(Refusal)
  })

  test.each(LANGUAGES)('opens every section with a sentence, in %s', async (language) => {
    const models = [
      ofTrees({ forced: [{ out: 'B' }], rules: [{ choose: 'A', excludes: 'C' }] }),
      ofTrees({ limits: {} }),
      ofRows,
    ]
    for (const model of models) {
      const sections = await reportOf(model, language)
      expect(JSON.stringify(sections)).not.toMatch(/\b(portfolio\w*|totalRisk|report)\.\w|NaN|{{|"tone":"error"/)
      for (const { id, answer } of sections) expect(answer, id).toMatch(/[.。]$/)
    }
  })
})

import { readFileSync } from 'node:fs'
import { sum } from 'd3-array'
import { describe, expect, test } from 'vitest'
import { choosePortfolio } from '../../analyses/portfolio/portfolio'
import { inThisThread } from '../../analyses/portfolio/search/this-thread'
import { slateOf } from '../../analyses/portfolio/slate'
import { modelOf } from '../../bayes/typed'
import { workCase } from '../../bayes/working'
import { LANGUAGES } from '../../locales/translator'
import { inOrder } from '../../project/document'
import { fitLinked } from '../../project/fit'
import { solveTree } from '../../project/solve'
import { loadWorkbookEngine, withWorkbooks } from '../../project/workbooks/link'
import { finish } from '../../steps'
import { tableOf } from '../../table/dataset'
import { childrenOf } from '../../tree/expand'
import { importModel } from './model'

const near = (values: number[], digits = 9) => values.map((value) => expect.closeTo(value, digits))

describe.each(LANGUAGES)('the examples in %s give the textbook answers', (language) => {
  const open = (name: string) =>
    importModel(
      readFileSync(`examples/${language}/${name}.json`, 'utf8'),
      () => expect.unreachable('data is inline'),
      async (file) => readFileSync(`examples/${language}/${file}`),
    )

  /** The joints and posteriors of the example's own case, likeliest class first. */
  async function classified(name: string, alpha?: number) {
    const { project, chunks } = await open(name)
    const [classifier] = inOrder(project.classifiers)
    const dataset = project.datasets.get(classifier.dataset!)
    const model = modelOf({ ...classifier, alpha: alpha ?? classifier.alpha }, dataset && tableOf(dataset, chunks))
    const { logJoint, posterior, likeliest, decision } = workCase(model, classifier.case)
    const falling = (values: number[]) => values.toSorted((a, b) => b - a)
    return {
      verdict: model.classes[likeliest[0]],
      joint: falling(logJoint.map(Math.exp)),
      p: falling(posterior),
      risks: decision?.risks,
    }
  }

  async function alternatives(name: string) {
    const { project } = await open(name)
    const solution = solveTree(project, inOrder(project.trees)[0].id)
    expect(solution.problems).toEqual([])
    return childrenOf(solution, 0).map((child) => solution.upstream[child] + solution.onward[child])
  }

  test('projects: investing wins, at the present values of its outcomes weighted by their posteriors', async () => {
    const model = await open('projects')
    const project = fitLinked(model.project, model.chunks)
    const solution = solveTree(project, inOrder(project.trees)[0].id)
    const { p } = await classified('projects')
    const sixYears = (1 - 1.1 ** -6) / 0.1
    expect(solution.problems).toEqual([])
    expect(solution.onward[0]).toBeCloseTo(-780 + (320 * p[0] + 160 * p[1]) * sixYears + (120 * p[2]) / 1.1, 9)
  })

  test('customers', async () => {
    const verdict = expect.stringMatching(/^(Yes|买)$/)
    expect(await classified('customers')).toEqual({ verdict, joint: near([1 / 9, 1 / 27]), p: near([0.75, 0.25]) })
  })

  test('patients', async () => {
    const verdict = expect.stringMatching(/^(Cold|感冒)$/)
    expect(await classified('patients')).toEqual({ verdict, joint: near([1 / 9, 0, 0]), p: near([1, 0, 0]) })
    expect((await classified('patients', 1)).p[0]).toBeCloseTo(0.632, 3)
  })

  test('body', async () => {
    const { verdict, joint } = await classified('body')
    expect(verdict).toMatch(/^(Female|女)$/)
    expect([joint[0] * 1e4, joint[1] * 1e9]).toEqual(near([5.3779, 6.1971], 4))
  })

  test('accounts', async () => {
    const verdict = expect.stringMatching(/^(real|真实)$/)
    expect(await classified('accounts')).toMatchObject({ verdict, joint: near([0.0623, 0.00198]) })
  })

  test('cells', async () => {
    const verdict = expect.stringMatching(/^(normal|正常)$/)
    expect(await classified('cells')).toMatchObject({
      verdict,
      p: near([9 / 11, 2 / 11]),
      risks: near([12 / 11, 9 / 11]),
    })
  })

  test('news', async () => expect((await classified('news')).verdict).toMatch(/^(Finance|财经)$/))

  test('plant', async () => expect(await alternatives('plant')).toEqual(near([340, 230, 359.5])))

  test('coffee: each end is the net present value of eight years’ cash after tax', async () => {
    await loadWorkbookEngine()
    const project = withWorkbooks((await open('coffee')).project)
    const solution = solveTree(project, inOrder(project.trees)[0].id)
    function worth(capacity, investment, fixed) {
      const end = (demand, price) =>
        Array.from({ length: 8 }, (_, nth) => Math.min(capacity, demand * 1.08 ** nth) * (price - 8) - fixed).reduce(
          (sum, cash, nth) => sum + (cash - 0.25 * Math.max(0, cash - investment / 8)) / 1.1 ** (nth + 1),
          -investment,
        )
      const state = (demand) => 0.7 * end(demand, 14) + 0.3 * end(demand, 12.5)
      return 0.3 * state(400) + 0.5 * state(200) + 0.2 * state(120)
    }
    expect(solution.problems).toEqual([])
    expect(childrenOf(solution, 0).map((child) => solution.onward[child])).toEqual(
      near([worth(200, 1500, 450), worth(450, 2900, 650)]),
    )
  })

  test('drug', async () => {
    const sales = Array.from({ length: 10 }, (_, nth) => (2400 * Math.min(1, (nth + 1) / 5)) / 1.1 ** (nth + 1))
    const launch = (share) =>
      Math.max(
        200,
        sales.reduce((sum, each) => sum + each * share, -250),
      )
    const rival = (share) => 0.4 * launch(share / 2) + 0.6 * launch(share)
    const approved = 0.3 * rival(0.3) + 0.5 * rival(0.2) + 0.2 * rival(0.08)
    const develop = -15 + 0.6 * (-40 / 1.1 + 0.4 * (-150 / 1.1 ** 3 + (0.6 * approved) / 1.1 ** 6))
    expect(await alternatives('drug')).toEqual(near([develop, 40]))
  })

  test('influence: the oil well, and the launch by enumeration', async () => {
    const { project } = await open('influence')
    const [oil, launch] = inOrder(project.trees).map(({ id }) => solveTree(project, id))
    const margin = (rival) => 25 + 5 * (0.3 * rival + 0.9 * (1 - rival)) - (0.7 * 17 + 0.3 * 20)
    const line = (weights, capacity, cost, rival) =>
      [60, 30, 10].reduce(
        (sum, demand, nth) => sum + weights[nth] * (5 * Math.min(demand, capacity) * margin(rival) - cost),
        0,
      )
    const best = (...weights) => Math.max(0, line(weights, 60, 1700, 0.2), line(weights, 25, 1000, 0.5))
    const piloted = best(0.3 * 0.9, 0.4 * 0.5, 0.3 * 0.1) + best(0.3 * 0.1, 0.4 * 0.5, 0.3 * 0.9) - 40
    const values = (solution) => childrenOf(solution, 0).map((at) => solution.upstream[at] + solution.onward[at])
    expect([...oil.problems, ...launch.problems]).toEqual([])
    expect(values(oil)).toEqual(near([22.5, 20]))
    expect(values(launch)).toEqual(near([piloted, best(0.3, 0.4, 0.3)]))
  })

  test('capital: the best set beats funding in order of value for money', async () => {
    const { project } = await open('capital')
    const slate = finish(slateOf(project, inOrder(project.portfolios)[0]))
    const { value, warnings, proved } = await choosePortfolio(slate, inThisThread)
    const scale = language === 'en' ? 1 : 100
    const demand = (strong, steady, weak) => 0.3 * strong + 0.45 * steady + 0.25 * weak
    const [plant, terminal] = [demand(620, 420, 132) - 270 - 20, demand(260, 160, 40) - 100 - 4]
    const [heat, warehouse, robots] = [48 - 35 + 8, demand(125, 100, 62) - 60, 0.7 * 140 + 0.3 * 70 - 75]
    expect([value / scale, warnings, proved]).toEqual([
      ...near([plant + terminal + heat + warehouse + robots]),
      [],
      true,
    ])

    const ratio = ({ value: worth, amounts }) => worth / (amounts[0] + amounts[1])
    const best = slate.prospects.map(
      ({ alternatives: all }) => all.filter(({ funded }) => funded).sort((a, b) => ratio(b) - ratio(a))[0],
    )
    const taken = []
    const fits = (more) =>
      [0, 1].every((year) => sum([...taken, more], ({ amounts }) => amounts[year]) <= slate.measures[year].limit!)
    const [newPlant, port, solar, gas] = best
    for (const next of best.toSorted((a, b) => ratio(b) - ratio(a))) {
      const isBarred = (next === port && !taken.includes(newPlant)) || (next === solar && taken.includes(gas))
      if (fits(next) && !isBarred) taken.push(next)
    }
    expect(sum(taken, (each) => each.value)).toBeLessThan(0.95 * value)
  })

  test('oil', async () => expect(await alternatives('oil')).toEqual(near([22.5, 20])))
})

// Branchwise's side of the in-process benchmarks. It is bundled, and run on Electron's Node as the app's code is.
import { readFileSync } from 'node:fs'
import { median, sum } from 'd3-array'
import { readTableFile } from '../src/main/store/table-file'
import { rankCandidates } from '../src/shared/analyses/candidates/candidates'
import { choosePortfolio } from '../src/shared/analyses/portfolio/portfolio'
import { inThisThread } from '../src/shared/analyses/portfolio/search/this-thread'
import { slateOf } from '../src/shared/analyses/portfolio/slate'
import { givenSampling } from '../src/shared/analyses/simulation/sampling'
import { simulate } from '../src/shared/analyses/simulation/simulation'
import { newClassifier } from '../src/shared/bayes/model'
import { scoreCases } from '../src/shared/bayes/score'
import { fit, prepare } from '../src/shared/bayes/train'
import { bayesMethod } from '../src/shared/evaluation/bayes-method'
import { partitionOf } from '../src/shared/evaluation/folds'
import { outOfFold } from '../src/shared/evaluation/predictions'
import { importModel } from '../src/shared/exchange/json/model'
import { DEFAULT_OPTIONS } from '../src/shared/options'
import { solverFor } from '../src/shared/project/solve'
import { finish } from '../src/shared/steps'
import { findColumn, numbersOf, textsOf } from '../src/shared/table/columns'
import { tableOf } from '../src/shared/table/dataset'
import { preparedIn } from '../src/shared/table/steps/plan'
import { compileModel, readBook, resolveCell } from '../src/shared/workbook'
import { timeRecalculation } from './cash-model.js'
import { largeTree, modelOf, pigFarm, smallTree, twentyInputs } from './models.js'

function timed(runs, work) {
  let value
  const times = Array.from({ length: runs }, () => {
    const began = performance.now()
    value = work()
    return performance.now() - began
  })
  return { ms: median(times), first: times[0], value }
}

async function open(root) {
  const { project } = await importModel(modelOf(root))
  return [project, [...project.trees.values()][0]]
}

async function trees() {
  const large = await open(largeTree())
  const solve = timed(7, () => solverFor(...large).solveOnce().onward[0])
  const solver = solverFor(...large)
  const again = timed(31, () => solver.run({ variables: new Map([['price', 12]]) }))

  const [project, tree] = await open(smallTree())
  const small = solverFor(project, tree)
  const plan = { draws: 100_000, seed: 1 }
  const { ms, value } = timed(3, () =>
    finish(simulate(small, givenSampling(small, [...project.variables.values()]), plan)),
  )
  return { solve, again, draw: { ms: ms / plan.draws, value: value.alternatives.map(({ mean }) => mean) } }
}

async function diagrams(months) {
  // Each run has records of its own, so that nothing is remembered from the last.
  const models = await Promise.all(Array.from({ length: 15 }, () => importModel(pigFarm(Number(months)))))
  return timed(models.length, () => {
    const { project } = models.pop()
    return solverFor(project, [...project.trees.values()][0]).solveOnce().onward[0]
  })
}

async function correlated() {
  const [independent, together] = await Promise.all([0, 0.5].map((rank) => importModel(twentyInputs(rank))))
  const once = ({ project }) => {
    const solver = solverFor(project, [...project.trees.values()][0])
    const plan = { draws: 100_000, seed: 1 }
    return timed(1, () => finish(simulate(solver, givenSampling(solver, [...project.variables.values()]), plan))).ms
  }
  // In turn, so that a change in the machine's load falls on both.
  const rounds = Array.from({ length: 7 }, () => [once(independent), once(together)])
  return { independent: median(rounds, ([ms]) => ms), together: median(rounds, ([, ms]) => ms) }
}

async function folds(path) {
  const { table } = await readTableFile(path, {})
  const classifier = newClassifier({ target: 'class' })
  const once = timed(3, () => {
    const training = prepare(classifier, table)
    let scored = 0
    for (const { predicted } of scoreCases(fit(training), training.cases, () => {})) scored += predicted.length
    return scored
  })
  const tenFold = timed(3, () => {
    const training = prepare(classifier, table)
    return finish(outOfFold(bayesMethod(training), training, partitionOf(training, DEFAULT_OPTIONS.accuracy))).predicted
      .length
  })
  return { once, tenFold }
}

async function preparing(...paths) {
  const outcomes = { Paid: 'good', 'Paid early': 'good', Late: 'bad', 'Charged off': 'bad', Current: null }
  const steps = [
    { add: 'burden', formula: 'amount / income' },
    { recode: 'status', into: 'outcome', map: outcomes },
    { lookup: 'branches', on: 'branch', take: ['region'] },
    { keep: 'year(signed) >= 2020' },
  ]
  const datasets = { book: { file: paths[0], steps }, branches: { file: paths[1] } }
  const { project, chunks } = await importModel(JSON.stringify({ branchwise: 1, datasets }), (path) =>
    readTableFile(path, {}),
  )
  const book = preparedIn(project, [...project.datasets.keys()][0])
  // Each run has chunks of its own, so that nothing is remembered from the last.
  const { value: table, ...times } = timed(5, () =>
    tableOf(book, new Map([...chunks].map(([id, chunk]) => [id, { ...chunk }]))),
  )
  const count = (name, value) => textsOf(table, findColumn(table, name)).filter((text) => text === value).length
  const burden = Math.round(sum(numbersOf(table, findColumn(table, 'burden'))))
  return { ...times, totals: [table.rows, burden, count('outcome', 'bad'), count('region', 'r1')] }
}

async function workbook(path) {
  const book = readBook(readFileSync(path))
  const model = compileModel(book, [resolveCell(book, 'Inputs!B1')], [resolveCell(book, 'Years!B1')])
  return timeRecalculation((price) => model.run([price])[0])
}

async function chosenIn(project, table) {
  const began = performance.now()
  const slate = finish(slateOf(project, [...project.portfolios.values()][0], table))
  const { value, proved, gap } = await choosePortfolio(slate, inThisThread)
  return { ms: performance.now() - began, value, proved, gap }
}

async function portfolios(...paths) {
  const runs = []
  for (const path of paths) runs.push(await chosenIn((await importModel(readFileSync(path, 'utf8'))).project))
  return { runs }
}

async function selection(path) {
  const { project, chunks } = await importModel(readFileSync(path, 'utf8'))
  const table = tableOf([...project.datasets.values()][0], chunks)
  const rounds = []
  while (rounds.length < 9) {
    const ranked = timed(1, () => finish(rankCandidates(project, [...project.trees.values()][0], table))).ms
    rounds.push({ ranked, ...(await chosenIn(project, table)) })
  }
  const [{ gap, value }] = rounds
  return {
    ranked: median(rounds, ({ ranked }) => ranked),
    chosen: median(rounds, ({ ms }) => ms),
    gap: gap / (value + gap),
  }
}

const [job, ...args] = process.argv.slice(2)
void { trees, diagrams, correlated, folds, preparing, workbook, portfolios, selection }
  [job](...args)
  .then((found) => console.log(JSON.stringify(found)))

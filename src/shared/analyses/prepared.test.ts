import { expect, test } from 'vitest'
import { english, table, work } from '../bayes/bayes.fixtures'
import { askedFor } from '../bayes/derived'
import { casesFor, mismatchesOf } from '../bayes/matching'
import { modelOf } from '../bayes/typed'
import { trialOf } from '../evaluation/trial'
import { importModel } from '../exchange/json/model'
import { optionsOf } from '../options'
import { inOrder } from '../project/document'
import { fitLinked } from '../project/fit'
import { solveTree, withOverrides } from '../project/solve'
import { finish } from '../steps'
import { tableOf } from '../table/dataset'
import { preparedIn } from '../table/steps/plan'
import { candidates } from './candidates/definition'
import { findOut } from './find-out/find-out'

// Made up. With add-one smoothing, P(heavy | bad) = P(light | good) = 3/4 and P(North | good) = P(South | bad) = 3/4.
const BOOK = [
  ['N1', 10, 100, 'Paid'],
  ['N2', 50, 400, 'Paid early'],
  ['S1', 90, 100, 'Lost'],
  ['S1', 300, 400, 'Lost'],
  ['N1', 500, 100, 'Current'],
]
const KEEP = { keep: 'status <> "Current"' }
const OUTCOME = { recode: 'status', into: 'outcome', map: { Paid: 'good', 'Paid early': 'good', Lost: 'bad' } }
const LOAD = { add: 'load', formula: 'if(amount / income > 0.5, "heavy", "light")' }
const REGION = { lookup: 'branches', on: 'branch', take: ['region'] }
const STEPS = [KEEP, OUTCOME, LOAD, REGION, { drop: ['branch', 'amount', 'income'] }]

async function open({ steps = STEPS, known = {}, classifier = {}, options = {} } = {}) {
  const loan = {
    type: 'chance',
    from: { classifier: 'c', case: known },
    branches: [
      { name: 'good', payoff: 100 },
      { name: 'bad', payoff: -100 },
    ],
  }
  const json = {
    branchwise: 1,
    variables: { loan: 10 },
    datasets: {
      book: { columns: ['branch', 'amount', 'income', 'status'], rows: BOOK, steps },
      branches: {
        columns: ['branch', 'region'],
        rows: [
          ['N1', 'North'],
          ['N2', 'North'],
          ['S1', 'South'],
        ],
      },
    },
    classifiers: { c: { dataset: 'book', target: 'outcome', ...classifier } },
    trees: [{ name: 't', root: { type: 'decision', branches: [{ name: 'Lend', node: loan }, { name: 'Refuse' }] } }],
  }
  const read = await importModel(JSON.stringify(json), () => expect.unreachable())
  const project = fitLinked(read.project, read.chunks)
  const [[learner], [first]] = [inOrder(project.classifiers), inOrder(project.trees)]
  const tree = { ...first, options }
  const past = tableOf(preparedIn(project, learner.dataset)!, read.chunks)
  const model = modelOf(learner, past)
  const good = (answers) => work(model, answers).posterior[model.classes.indexOf('good')]
  function rank(text: string) {
    const job = { project, tree, solution: solveTree(project, tree.id), options: { rows: 9 } }
    const ranking = finish(candidates.run({ ...job, tables: new Map([['', table(text)]]) }))
    const values = ranking.candidates.toSorted((a, b) => a.row - b.row).map((each) => each.values[0])
    return { values, said: said(ranking.warnings) }
  }
  return { project, tree, learner, past, model, good, rank }
}

const names = (list) => list.map(({ name }) => name)
const said = (messages) => messages.map((each) => english(each)).join('\n')
const near = (values) => values.map((value) => expect.closeTo(value, 9))

test('whatever shares its source with the target is no feature, unless it is chosen', async () => {
  const steps = [...STEPS, { add: 'early', formula: 'if(status = "Paid early", "yes", "no")' }]
  const { model } = await open({ steps })
  expect(names(model.features)).toEqual(['load', 'region'])
  expect(said(model.warnings)).toContain('“status” is left out: “outcome” is made from it')
  const byStatus = await open({ steps, classifier: { target: 'status' } })
  expect(names(byStatus.model.features)).toEqual(['load', 'region'])
  const chosen = await open({ steps, classifier: { features: { early: 'categorical' } } })
  expect(names(chosen.model.features)).toContain('early')
})

test('a status that is looked up by an identifier gives the outcome away, and other columns of its table do not', async () => {
  const json = {
    branchwise: 1,
    datasets: {
      loans: {
        columns: ['id'],
        formats: { id: { kind: 'identifier' } },
        rows: [['a'], ['b']],
        steps: [{ lookup: 'files', on: 'id', take: ['job', 'status'] }, OUTCOME],
      },
      files: {
        columns: ['id', 'job', 'status'],
        rows: [
          ['a', 'nurse', 'Paid'],
          ['b', 'poet', 'Lost'],
        ],
      },
    },
    classifiers: { c: { dataset: 'loans', target: 'outcome' } },
  }
  const { project, chunks } = await importModel(JSON.stringify(json), () => expect.unreachable())
  const [learner] = inOrder(project.classifiers)
  expect(names(modelOf(learner, tableOf(preparedIn(project, learner.dataset)!, chunks)).features)).toEqual(['job'])
})

test('a linked node says when its answers give an added column no value', async () => {
  const { project, tree } = await open({ known: { branch: 'Z9' } })
  expect(said(solveTree(project, tree.id).problems.map(({ message }) => message))).toContain('“region” has no value')
})

test('the working rounds a ratio', async () => {
  const { model } = await open({ steps: [KEEP, OUTCOME, { add: 'burden', formula: 'amount / income' }] })
  expect(work(model, { amount: 100, income: 300 }).terms.map(({ value }) => value)).toEqual(['100', '300', '0.3333'])
})

test('a case is asked for the inputs, even dropped ones, and may give an added column while they are unknown', async () => {
  const { model, good } = await open()
  expect(names(askedFor(model))).toEqual(['amount', 'income', 'branch'])
  expect(good({ amount: 10, income: 100, branch: 'N2' })).toBeCloseTo(0.9)
  expect(good({ amount: 10 })).toBeCloseTo(0.5)
  expect(good({ amount: 10, load: 'heavy' })).toBeCloseTo(0.25)
  expect(good({ amount: 10, income: 100, load: 'heavy' })).toBeCloseTo(0.75)
})

test('a linked tree varies an input, and the added column follows', async () => {
  const { project, tree } = await open({ known: { amount: 'loan', income: '100' } })
  const lend = (value) => solveTree(withOverrides(project, [{ name: 'loan', value }]), tree.id)
  expect(lend('10').problems).toEqual([])
  expect([lend('10').onward[1], lend('90').onward[1]]).toEqual(near([50, -50]))
})

test('a table of cases keeps its rows, and hears of an input that it lacks', async () => {
  const { model } = await open()
  const { table: cases, warnings } = casesFor(model, table('amount,branch,status;10,N1,Current;20,S1,Paid'))
  expect(cases.rows).toBe(2)
  expect(said(warnings)).toContain('income')
  expect(said(mismatchesOf(model, cases, 'f'))).not.toContain('not used')
})

test('candidates get the added columns from their own, matched or worked-out inputs', async () => {
  const { rank } = await open({ known: { amount: 'loan', income: '1', branch: 'S1' } })
  expect(rank('amount,income,branch;10,100,N1;90,100,N1')).toEqual({ values: near([80, 0]), said: '' })
  expect(rank('load,region;light,North;heavy,South')).toEqual({ values: near([80, -80]), said: '' })
  expect(rank('loan,income;10,100;90,100').values).toEqual(near([50, -50]))
  expect(rank('amount,branch;10,N1')).toEqual({ values: near([50]), said: expect.stringContaining('income') })

  const columns = [{ kind: 'feature', name: 'income', column: 'salary' }]
  const matched = await open({ options: { candidates: { columns } } })
  expect(matched.rank('amount,income,salary;90,100,1000').values).toEqual(near([50]))
})

test('a later table gets its outcomes from the steps, and is not filtered by them', async () => {
  const { learner, past } = await open({ steps: [{ keep: 'amount < 600' }, ...STEPS] })
  const later = table('branch,amount,income,status;N1,900,9000,Paid;S1,900,1000,Lost;N1,5,10,Current')
  const plan = { ...optionsOf(learner, 'accuracy'), method: 'table' } as const
  const { tested, caveats } = trialOf(learner, past, plan, { name: 'later', table: later })
  expect([...tested.rows].map((row) => tested.classes[tested.labels[row]])).toEqual(['good', 'bad'])
  expect(said(caveats)).toContain('1 row of later is not tested')
})

test('what to find out is an input: either answer is as likely, and the good one makes 50', async () => {
  const { project, tree } = await open({ known: { amount: '10' } })
  expect(finish(findOut(project, tree)).cases[0].unknowns).toMatchObject([
    { name: 'income', for: 'load', worth: expect.closeTo(25) },
    { name: 'branch', for: 'region', worth: expect.closeTo(25) },
  ])
})

test('an input that is a feature too is valued once, with the column that it completes', async () => {
  const { project, tree } = await open({ steps: [KEEP, OUTCOME, REGION, { drop: ['amount', 'income'] }] })
  // A northern branch has likelihoods 2/5 and 1/5, so odds of 2 × 3; the southern one has 1/3 × 1/3.
  // The chances p and 1 − p that average to a half solve p × 6/7 + (1 − p) × 1/10 = 1/2.
  const p = (1 / 2 - 1 / 10) / (6 / 7 - 1 / 10)
  const worth = expect.closeTo(p * ((100 * 5) / 7))
  expect(finish(findOut(project, tree)).cases[0].unknowns).toMatchObject([{ name: 'branch', worth }])
})

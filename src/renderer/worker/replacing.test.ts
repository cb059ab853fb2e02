import { exportModel, importModel } from '@shared/exchange/json/model'
import { translator } from '@shared/locales/translator'
import { carryOver } from '@shared/project/dataset-changes'
import { inOrder } from '@shared/project/document'
import { renameCategory } from '@shared/project/edits/categories'
import { matchColumn, renameColumn } from '@shared/project/edits/columns'
import { NO_MATCHES, replaceDataset } from '@shared/project/edits/datasets'
import { setOptions } from '@shared/project/edits/options'
import { addStep } from '@shared/project/edits/steps'
import { Draft } from '@shared/project/patch'
import { datasetOf } from '@shared/table/dataset'
import { tableFromRows } from '@shared/table/inline'
import { preparedIn } from '@shared/table/steps/plan'
import { stepSchema } from '@shared/table/steps/schema'
import { expect, test } from 'vitest'
import { scoreDataset } from './batch'
import { fitClassifier } from './classifier'
import { findRenamedClasses, findRenamedColumns } from './matching'
import { compareWithPast, foreseeReplacing } from './replacing'
import { holdPreview, loadTable } from './tables'

const go = () => true
const say = (messages) => messages.map((each) => translator('en')(each))
const cellsOf = (text: string) => text.split(' ').map((line) => line.split(','))

// With no smoothing, P(good | car) is 3/4 in April, so lending is worth 3/4 × 100 − 1/4 × 200 = 25.
const [columns, ...rows] = cellsOf(
  'purpose,late,outcome car,n,good car,n,good car,n,good car,y,bad home,n,good home,y,bad',
)
const MAY = 'Use,overdue,result auto,n,paid auto,y,default home,n,paid home,n,paid home,y,default'
const MAY_MATCHES = {
  columns: [
    ['purpose', 'Use'],
    ['late', 'overdue'],
    ['outcome', 'result'],
  ].map(([from, to]) => ({ from, to })),
  categories: [
    ['Use', 'car', 'auto'],
    ['result', 'good', 'paid'],
    ['result', 'bad', 'default'],
  ].map(([column, from, to]) => ({ column, from, to })),
  admitted: [],
}

async function loans(...steps: object[]) {
  const from = { classifier: 'Risk', case: { purpose: 'car' } }
  const states = [
    { name: 'good', payoff: 100 },
    { name: 'bad', payoff: -200 },
  ]
  const model = {
    branchwise: 1,
    datasets: { April: { columns, rows } },
    classifiers: {
      Risk: {
        dataset: 'April',
        target: 'outcome',
        alpha: 0,
        features: { late: 'ignore' },
        case: from.case,
        loss: { lend: { good: -100, bad: 200 }, refuse: { good: 0, bad: 0 } },
      },
    },
    trees: [
      {
        name: 'Loan',
        root: {
          type: 'decision',
          branches: [{ name: 'Lend', node: { type: 'chance', from, branches: states } }, { name: 'Refuse' }],
        },
      },
      { name: 'Sketch', diagram: [{ type: 'chance', name: 'Repaid', from, branches: states }] },
    ],
  }
  const { project, chunks } = await importModel(JSON.stringify(model), undefined!)
  holdPreview([...chunks.values()])
  const draft = new Draft(project)
  const [[id], [risk]] = [project.datasets.keys(), project.classifiers.keys()]
  for (const step of steps) addStep(draft, id, stepSchema.parse(step))
  function file(text: string, renamed = []) {
    const [names, ...cells] = cellsOf(text)
    const table = tableFromRows(names, cells)
    for (const chunk of table.chunks) chunks.set(chunk.id, chunk)
    holdPreview([...chunks.values()])
    const carried = carryOver(draft.get('datasets', id).columns, table.columns, renamed)
    return datasetOf({ ...table, columns: carried }, { name: 'May', position: 1 })
  }
  const replacement = (text: string, matches = NO_MATCHES) => ({
    project: draft.project,
    id,
    rows: file(text, matches.columns),
    matches,
  })
  const foresee = async (text: string, matches = NO_MATCHES) =>
    Object.fromEntries(
      Object.entries(await foreseeReplacing(replacement(text, matches), 'en', go)).map(([key, told]) => [
        key,
        say(told),
      ]),
    )
  const fit = () => fitClassifier(draft.get('classifiers', risk), preparedIn(draft.project, id), go)
  return { draft, chunks, id, risk, file, replacement, foresee, fit }
}

test('unmatched, a file breaks the classifier and what is linked to it', async () => {
  expect((await (await loans()).foresee(MAY)).breaks).toEqual([
    expect.stringMatching(/^Classifier “Risk” cannot learn.*“outcome”/),
    'Tree “Loan” loses its value of 25. It takes its probabilities from “Risk”.',
    'Diagram “Sketch” loses its value of 25. It takes its probabilities from “Risk”.',
  ])
})

test('matched, losses, branches and cases follow, and the recommendations turn', async () => {
  // P(paid | auto) is 1/2, so lending is worth −50. Had “overdue” come back as a feature, that would be said.
  expect(await (await loans()).foresee(MAY, MAY_MATCHES)).toEqual({
    breaks: [],
    turns: [
      'Tree “Loan”: now “Refuse”, where it was “Lend”. Its value goes from 25 to 0.',
      expect.stringMatching(/now “refuse”, where it was “lend”.*“paid” goes from 75(\.0)?% to 50(\.0)?%/),
    ],
    doubts: [],
    moves: [
      expect.stringMatching(/^Diagram “Sketch”.*from 25 to [-−]50/),
      expect.stringContaining('5 rows, where it was 6'),
    ],
  })
})

test('only the categories that a setting names are asked about', async () => {
  const { replacement } = await loans()
  const asked = replacement(MAY.replaceAll('home', 'house').replaceAll(',n,', ',no,'), {
    ...MAY_MATCHES,
    categories: [],
  })
  expect((await compareWithPast(asked, go)).categories).toMatchObject([
    { column: 'Use', gone: ['car'], added: ['auto', 'house'] },
    { column: 'result', gone: ['good', 'bad'], added: ['paid', 'default'] },
  ])
})

test('a new column stays out of the model until it is admitted, and then is named', async () => {
  const { foresee } = await loans()
  const text = 'purpose,late,chased,outcome car,n,n,good car,n,y,good car,y,y,bad home,n,n,good'
  expect((await foresee(text)).doubts).toEqual([])
  expect((await foresee(text, { ...NO_MATCHES, admitted: ['chased'] })).doubts).toContain(
    'Classifier “Risk” now also uses “chased”.',
  )
})

test('steps follow renamed columns and categories, or are said to stop', async () => {
  const { draft, id, file, foresee } = await loans(
    { type: 'recode', column: 'purpose', name: 'asset', groups: [{ name: 'movable', values: ['car'] }] },
    { type: 'add', name: 'label', formula: 'if(purpose = "car", "car", "other")' },
    { type: 'drop', columns: ['late'] },
  )
  expect((await foresee(MAY)).breaks[0]).toContain('Step 1 of “April”: There is no column called “purpose”')
  replaceDataset(draft, id, file(MAY), MAY_MATCHES)
  expect(draft.get('datasets', id).steps).toMatchObject([
    { column: 'Use', groups: [{ name: 'movable', values: ['car', 'auto'] }] },
    { formula: 'if(Use = "auto", "car", "other")' },
    { columns: ['overdue'] },
  ])
})

test('candidates whose best choice changes are counted', async () => {
  const { draft, file, foresee } = await loans()
  draft.put('datasets', file('purpose car car home'))
  // Cars go from 25 to −50, and homes from −50 to 100.
  const { turns, moves } = await foresee('purpose,late,outcome car,n,good car,y,bad home,n,good')
  expect(turns).toContain('Tree “Loan”: the best choice changes for 3 candidates.')
  expect(moves).toContain('Tree “Loan”, candidates by best choice: “Lend” from 2 to 1 and “Refuse” from 1 to 2.')
})

test('a column that was dropped anyway may be gone from a newer file', async () => {
  const { draft, id, file, foresee } = await loans({ type: 'drop', columns: ['late'] })
  expect((await foresee('purpose,outcome car,good car,bad')).breaks).toEqual([])
  replaceDataset(draft, id, file('purpose,outcome car,good car,bad'))
  expect(draft.get('datasets', id).steps).toEqual([])
})

test('a model is learnt anew when only a step differs', async () => {
  const { draft, id, fit } = await loans({ type: 'keep', formula: 'purpose = "car"' })
  expect((await fit()).counts).toEqual([3, 1])
  renameCategory(draft, id, { column: 'purpose', from: 'car', to: 'home' })
  expect((await fit()).counts).toEqual([1, 1])
})

test('an appended file goes on joining its columns, and brings no feature in', async () => {
  const { draft, id, file, fit } = await loans()
  const more = draft.put('datasets', file('purpose,late,outcome car,n,good'))
  addStep(draft, id, stepSchema.parse({ type: 'append', dataset: more }))
  replaceDataset(draft, more, file('use,late,chased,outcome boat,n,y,bad'), {
    ...NO_MATCHES,
    columns: [{ from: 'purpose', to: 'use' }],
  })
  const table = await loadTable(preparedIn(draft.project, id))
  expect(table.columns.map(({ name }) => name)).toEqual(['purpose', 'late', 'outcome', 'chased'])
  expect((await fit()).features).toMatchObject([{ name: 'purpose', levels: ['car', 'home', 'boat'] }])
})

test('a class that was renamed in the data is mended without a reset', async () => {
  const { draft, id, risk, file, fit } = await loans()
  replaceDataset(draft, id, file('purpose,late,outcome car,n,good car,y,lost'))
  await expect(fit()).rejects.toThrow('unknownClass')
  const found = await findRenamedClasses(draft.get('classifiers', risk), draft.get('datasets', id))
  expect(found).toMatchObject({ gone: ['bad'], added: ['lost'] })
  renameCategory(draft, id, { column: 'outcome', from: 'bad', to: 'lost' })
  expect((await fit()).loss[0].values).toEqual([-100, 200])
})

test('cases under other column names are matched, and the match is saved and follows a renaming', async () => {
  const { draft, chunks, id, risk, file, fit } = await loans()
  const cases = draft.put('datasets', file('loan_purpose car car home'))
  setOptions(draft, draft.get('classifiers', risk), 'batch', { dataset: cases })
  const found = await findRenamedColumns(await fit(), draft.get('datasets', id), draft.get('datasets', cases), false)
  expect(found.likely).toMatchObject([{ from: 'purpose', to: 'loan_purpose' }])

  matchColumn(draft, cases, 'purpose', 'loan_purpose')
  renameColumn(draft, id, 0, 'aim')
  const saved = await importModel(exportModel({ project: draft.project, chunks }), undefined!)
  expect(inOrder(saved.project.datasets)[1].columns[0].standsFor).toEqual(['purpose', 'aim'])
  // Lending on a home loses 50.
  expect([...(await scoreDataset(await fit(), draft.get('datasets', cases), 'en', go)).actions]).toEqual([2, 1])
})

test('a portfolio says when a newer file changes its choice, or loses a row that it needs', async () => {
  const branches = [{ name: 'Go', payoff: 'gain', measures: { capex: 1 } }, { name: 'No' }]
  const [names, ...lines] = cellsOf('name,gain A,1 B,2 C,3')
  const model = {
    branchwise: 1,
    measures: { capex: { objective: 'min' } },
    variables: { gain: 0 },
    datasets: { Leads: { columns: names, rows: lines } },
    trees: [{ name: 'Offer', root: { type: 'decision', branches } }],
    portfolios: [
      { name: 'P', rows: { tree: 'Offer', dataset: 'Leads' }, limits: { capex: 2 }, rules: [{ must: 'A' }] },
    ],
  }
  const { project, chunks } = await importModel(JSON.stringify(model), undefined!)
  async function foresee(text: string) {
    const table = tableFromRows(names, cellsOf(text))
    holdPreview([...chunks.values(), ...table.chunks])
    const newer = datasetOf(table, { name: 'May', position: 1 })
    const replacement = { project, id: inOrder(project.datasets)[0].id, rows: newer, matches: NO_MATCHES }
    return foreseeReplacing(replacement, 'en', go)
  }
  expect(say((await foresee('C,3 B,2 A,1')).moves)).toContain('Portfolio “P”: the same choice and total, 4.')
  expect(say((await foresee('A,1 B,9 C,3')).turns).at(-1)).toMatch(
    /“P”, now at 4, chooses differently.*“B” and “A”.* 10/,
  )
  expect(say((await foresee('B,2 C,3')).breaks)).toEqual([expect.stringMatching(/“P” loses its answer.*“A”/)])
})

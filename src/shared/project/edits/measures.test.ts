import { expect, test } from 'vitest'
import { exportModel, importModel } from '../../exchange/json/model'
import { translator } from '../../locales/translator'
import { reasonsFor } from '../../message'
import { idOfPrice, idOfSpot } from '../../picked'
import { measureTotal } from '../../tree/measures'
import { amounts, counting, decision, option, projectOf } from '../../tree/tree.fixtures'
import { changesSince } from '../compare'
import { Draft } from '../patch'
import { solveTree } from '../solve'
import { readClips, writeClips } from './clip'
import { addMeasure, removeMeasure, renameMeasure, setAmount, setPrice } from './measures'
import { pasteClip } from './paste'
import { renameVariable } from './variables'

const t = translator('en')
const read = (text) => importModel(text, () => expect.unreachable())

const heat = (settings = {}) =>
  projectOf(decision('Heat', counting({ jobs: 2, capex: '5m' }, { ...option('Coal', 100), id: 'coal' })), {
    measures: { capex: { unit: '$m' }, jobs: {} },
    variables: { rate: '2' },
    prices: amounts({ capex: '-rate' }),
    endMeasures: amounts({ jobs: 1 }),
    ...settings,
  })

function summary({ project }, tree) {
  const { onward, measures } = solveTree(project, tree.id)
  return [onward[0], Object.fromEntries(measures.map((each) => [each.measure.name, measureTotal(each)]))]
}

test('results follow a new name, unit, amount or price, and a deleted measure leaves nothing behind', () => {
  const { project, tree } = heat()
  expect(summary({ project }, tree)).toEqual([90, { capex: 5, jobs: 3 }])
  const after = (edit) => {
    const draft = new Draft(project)
    edit(draft)
    return draft
  }
  expect(
    summary(
      after((draft) => renameMeasure(draft, 'jobs', ' staff ')),
      tree,
    ),
  ).toEqual([90, { capex: 5, staff: 3 }])
  expect(
    summary(
      after((draft) => draft.update('measures', 'capex', { unit: '$k' })),
      tree,
    )[0],
  ).toBe(-9900)
  expect(
    summary(
      after((draft) => setPrice(draft, tree.id, 'jobs', '10')),
      tree,
    )[0],
  ).toBe(120)
  const changed = after((draft) => setAmount(draft, 'coal', 'capex', '7'))
  expect(summary(changed, tree)[0]).toBe(86)
  expect(changesSince(project, changed.project).map((each) => t(each))).toEqual([
    expect.stringMatching(/Coal.*capex = 5m.*capex = 7/),
  ])
  const removed = after((draft) => removeMeasure(draft, 'capex'))
  expect(summary(removed, tree)).toEqual([100, { jobs: 3 }])
  expect(JSON.stringify(removed.patch.map((change) => change.after))).not.toContain('capex')
  expect(() => after((draft) => renameMeasure(draft, 'jobs', 'capex'))).toThrow()
})

test('a renamed variable is followed into amounts and prices', () => {
  const { project, tree } = heat({ endMeasures: amounts({ jobs: 'rate' }) })
  const draft = new Draft(project)
  setAmount(draft, 'coal', 'jobs', '3 * rate')
  renameVariable(draft, 'rate', 'charge')
  expect(summary(draft, tree)).toEqual([90, { capex: 5, jobs: 8 }])
})

test('a tree pasted into another project brings its measures, and never joins one in another unit', () => {
  const source = heat()
  const [clip] = readClips(writeClips(source.project, [source.tree.root]))
  const { project, tree } = projectOf({})
  const draft = new Draft(project)
  addMeasure(draft, 'jobs')
  addMeasure(draft, 'capex', { unit: '$k' })
  const { notes, warnings } = pasteClip(draft, tree.root, clip)
  expect(summary(draft, tree)).toEqual([90, { jobs: 3, 'capex 2': 5 }])
  expect([t(notes.at(-1)), warnings]).toEqual([expect.stringContaining('capex 2'), []])
  pasteClip(draft, tree.root, clip)
  expect(draft.project.measures.size).toBe(3)
})

test('a price or an amount that an analysis varies stays chosen through edits and model JSON', async () => {
  const axes = [{ id: idOfPrice('capex') }, { id: idOfSpot({ node: 'coal', list: 'measures', item: 1 }) }]
  const draft = new Draft(heat({ options: { twoWay: { axes } } }).project)
  setAmount(draft, 'coal', 'jobs', '')
  const text = exportModel({ project: draft.project, chunks: new Map() })
  expect(JSON.parse(text).trees[0].options.twoWay.axes).toEqual([{ price: 'capex' }, { node: 'Coal', measure: 1 }])
  expect(JSON.parse(exportModel(await read(text))).trees[0].options.twoWay.axes).toEqual([
    { price: 'capex' },
    { node: 'Coal', measure: 1 },
  ])
})

test.each([
  [{ trees: [{ prices: { co2: 1 } }] }, /co2.*"measures"/],
  [{ measures: { jobs: { objective: 'max' } }, trees: [{ name: 'T', measures: { job: 1 } }] }, /“T”.*“job”.*jobs/],
  [{ measures: { jobs: {} } }, /jobs › objective.*"max"/],
])('model JSON refuses %j', async (model, said) => {
  const error = await read(JSON.stringify({ branchwise: 1, ...model })).catch((thrown) => thrown)
  expect(t(reasonsFor(error)[0])).toMatch(said)
})

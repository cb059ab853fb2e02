import { expect, test } from 'vitest'
import { newClassifier } from '../bayes/model'
import { translator } from '../locales/translator'
import { looksLikeCodes } from '../table/codes'
import { datasetOf } from '../table/dataset'
import { tableFromRows } from '../table/inline'
import { carryOver, changesBetween } from './dataset-changes'
import { emptyProject } from './document'
import { replaceDataset } from './edits/datasets'
import { Draft } from './patch'

function tableOf(text: string) {
  const [names, ...rows] = text.split(' ').map((line) => line.split(','))
  return tableFromRows(names, rows)
}

const april = tableOf('region,cost,result north,1,won south,2,lost north,3,won south,4,lost')
const classifier = newClassifier({ name: 'Bids', target: 'result' })
const changesTo = (text: string) =>
  changesBetween(april, tableOf(text), [classifier]).map((each) => translator('en')(each))

test('another order or case is no change', () => {
  expect(changesTo('Result,REGION,cost Lost,South,7 WON,north,8')).toEqual([])
})

test('class shares count only the rows that have a class', () => {
  expect(changesTo('region,cost,result north,1,won east,2,won north,3,won east,4,lost east,5,')).toEqual([
    expect.stringMatching(/“won” from 50(\.0)?% to 75(\.0)?% and “lost” from 50(\.0)?% to 25(\.0)?%/),
    'Categories that are gone from “region”: “south”.',
    'New categories in “region”: “east”.',
  ])
})

test('kinds and missing values carry over, but not the decimal mark', () => {
  const before = { name: 'Cost', kind: 'category' as const, decimal: ',' as const, missing: ['999'] }
  expect(carryOver([before], april.columns)[1]).toEqual({ ...before, name: 'cost', decimal: '.' })
  const renamed = carryOver([{ ...before, name: 'price' }], april.columns, [{ from: 'price', to: 'cost' }])
  expect(renamed[1]).toEqual({ ...before, name: 'cost', decimal: '.' })
})

test('a classifier keeps its settings, less those for columns that are gone', () => {
  const draft = new Draft(emptyProject())
  const place = { name: 'Bids', position: 0 }
  const dataset = draft.put('datasets', datasetOf(april, place))
  const features = ['region', 'cost'].map((column) => ({ column, kind: 'ignore' as const }))
  const before = { ...classifier, dataset, alpha: 2, features }
  draft.put('classifiers', before)
  replaceDataset(draft, dataset, datasetOf(tableOf('COST,result 1,won'), place))
  expect(draft.get('classifiers', before.id)).toEqual({ ...before, features: [features[1]] })
  expect(draft.get('datasets', dataset).rows).toBe(1)
})

test('codes are told from counts and amounts', () => {
  const rows = Array.from({ length: 30 }, (_, row) => [10 + (row % 12), 1 + (row % 3), row % 3, 10 + row])
  const table = tableFromRows(['postCode', 'channel', 'number of bids', 'cost'], rows)
  expect(table.columns.map((_, column) => looksLikeCodes(table, column))).toEqual([true, true, false, false])
})

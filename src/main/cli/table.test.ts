import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { convert } from './convert'
import { runCommandLine } from './run'
import { table } from './table'

const folder = mkdtempSync(join(tmpdir(), 'branchwise-table-'))
afterAll(() => rmSync(folder, { recursive: true }))
const at = (name) => join(folder, name)
const run = (...args) => runCommandLine({ table: async () => table, convert: async () => convert }, args, 'en')

const STEPS = [
  { append: 'more' },
  { distinct: true },
  { add: 'half', formula: 'amount / 2', kind: 'number' },
  { recode: 'status', into: 'outcome', map: { Paid: 'good', Current: null } },
  { lookup: 'branches', on: 'branch', key: 'code', take: { name: 'town' } },
  { keep: '', off: true },
  { lookup: null, on: '', take: [], off: true },
  { drop: ['status', 'branch'] },
]

function model(steps) {
  const columns = ['branch', 'amount', 'status']
  const datasets = {
    book: {
      columns,
      rows: [
        ['007', '$1,000', 'Paid'],
        [8, 'n/a', 'Current'],
      ],
      steps,
    },
    more: {
      columns,
      rows: [
        ['007', 1000, 'paid'],
        [7, 5, 'Late'],
      ],
    },
    branches: { columns: ['code', 'name'], rows: [[7, '=Leeds']] },
  }
  writeFileSync(at('m.json'), JSON.stringify({ branchwise: 1, datasets }))
  return at('m.json')
}

test('gives the prepared rows, with what the steps warn of', async () => {
  expect(JSON.parse((await run('table', model(STEPS), '--json')).output)).toEqual({
    columns: ['amount', 'half', 'outcome', 'town'],
    rows: [
      [1000, 500, 'good', '=Leeds'],
      [null, null, null, null],
      [5, 2.5, 'Late', '=Leeds'],
    ],
    warnings: [
      'Step 4 of “book”: “Late” is not listed, and stays as it is.',
      'Step 5 of “book”: 1 row has no match in “branches”: “8”.',
    ],
  })
})

test('writes them with text as text', async () => {
  await run('table', model(STEPS), '--out', at('out.csv'))
  expect(readFileSync(at('out.csv'), 'utf8')).toContain(`5,2.5,Late,"'=Leeds"`)
})

test('steps and the file’s own rows come back from a project', async () => {
  await run('convert', model(STEPS), at('p.bwise'))
  await run('convert', at('p.bwise'), at('back.json'))
  const { book } = JSON.parse(readFileSync(at('back.json'), 'utf8')).datasets
  expect([book.steps, book.rows.length]).toEqual([STEPS, 2])
})

test.each([
  [{ add: 'x', formula: 'salary' }, /Step 1 of “book”.*“salary”/],
  [{ add: 'x' }, /steps › #1 › formula/],
  [{ add: 'x', keep: '1' }, /steps › #1/],
  [{ lookup: 'nowhere', on: 'branch', take: ['name'] }, /“nowhere”/],
  [{ append: 'book' }, /itself/],
])('refuses %j', async (step, why) => {
  expect(await run('table', model([step]))).toMatchObject({ status: 1, errors: expect.stringMatching(why) })
})

test('a formula’s text stays text, though it is all digits', async () => {
  const { rows } = JSON.parse((await run('table', model([{ add: 'x', formula: 'left(branch)' }]), '--json')).output)
  expect(rows.map((cells) => cells.at(-1))).toEqual(['0', '8'])
})

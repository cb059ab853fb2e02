import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { expect, test } from '@playwright/test'

const BIN = resolve(import.meta.dirname, '../bin/branchwise.js')
const example = (name: string, language = 'en') => resolve(import.meta.dirname, `../examples/${language}/${name}.json`)

// Playwright sets FORCE_COLOR, which makes Node print a warning where NO_COLOR is set too.
const { FORCE_COLOR: _, ...environment } = process.env

let cwd: string
test.beforeEach(() => void (cwd = mkdtempSync(join(tmpdir(), 'branchwise-'))))
test.afterEach(() => rmSync(cwd, { recursive: true }))

function branchwise(args: string[], locale = 'C.UTF-8') {
  const env = { ...environment, LC_ALL: locale }
  return spawnSync(process.execPath, [BIN, ...args], { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 26 })
}

function json(...args: string[]) {
  const { status, stdout, stderr } = branchwise([...args, '--json'])
  expect(status, stderr).toBe(0)
  return JSON.parse(stdout)
}

test('a model keeps its answer through a project file and back, and nothing is overwritten unasked', () => {
  json('convert', example('plant', 'zh-CN'), '建厂.bwise')
  json('convert', '建厂.bwise', 'back.json')
  const written = readFileSync(join(cwd, 'back.json'), 'utf8')
  expect(JSON.parse(written)).toEqual(JSON.parse(readFileSync(example('plant', 'zh-CN'), 'utf8')))
  expect(json('solve', '建厂.bwise')).toMatchObject({ trees: [{ value: expect.closeTo(359.5, 9) }], warnings: [] })

  const again = ['convert', example('oil'), 'back.json']
  expect(branchwise(again)).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') })
  expect(readFileSync(join(cwd, 'back.json'), 'utf8')).toBe(written)
  json(...again, '--force')
  // A free test is worth its price of 10 more than 22.5.
  expect(json('solve', 'back.json', '--set', 'testCost=0').trees[0].value).toBeCloseTo(32.5, 9)
})

test('wrong usage exits with 2 and bad input with 1, in the language asked for', () => {
  mkdirSync(join(cwd, 'folder.json'))
  const failures: [string[], number, RegExp][] = [
    [['slove', 'a.json'], 2, /“slove” is not a command/],
    [['convert', 'a.json'], 2, /Missing OUT/],
    [['convert', 'a.json', 'b.bwise', '--froce', '--lang', 'zh-CN'], 2, /没有 --froce/],
    [['solve', example('oil'), '--tree'], 2, /--tree needs a value/],
    [['solve', example('oil'), '--set', 'tsetCost=1'], 1, /tsetCost/],
    [['solve', 'gone.json'], 1, /gone.json cannot be found/],
    [['solve', 'folder.json'], 1, /is a folder/],
  ]
  for (const [args, status, complaint] of failures) {
    expect(branchwise(args)).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(complaint) })
  }
  expect(branchwise(['--help'], 'zh_CN.UTF-8')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('打开窗口'),
  })
})

test('a long answer passes whole through a pipe, and a reader may stop early', async () => {
  const branches = Array.from({ length: 20_000 }, (_, payoff) => ({ name: `Option ${payoff}`, payoff }))
  const model = { branchwise: 1, trees: [{ root: { type: 'decision', branches } }] }
  writeFileSync(join(cwd, 'wide.json'), JSON.stringify(model))
  expect(json('solve', 'wide.json').trees[0].branches).toHaveLength(20_000)

  const child = spawn(process.execPath, [BIN, 'solve', 'wide.json', '--json'], { cwd, env: environment })
  child.stdout.once('data', () => child.stdout.destroy())
  const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')])
  expect({ status, errors: errors.join('') }).toEqual({ status: 0, errors: '' })
})

test('classify saves its results beside the cases, and replaces a file only when told to', () => {
  writeFileSync(join(cwd, 'new.csv'), 'Gender,Income,Age\nFemale,High,Middle\n')
  const args = ['classify', example('customers'), '--cases', 'new.csv', '--out', 'out.csv']
  json(...args)
  const cells = readFileSync(join(cwd, 'out.csv'), 'utf8').split('\r\n')[1].split(',')
  expect([cells[3], Number(cells[4])]).toEqual(['Yes', expect.closeTo(0.75, 12)])
  expect(branchwise(args).status).toBe(1)
})

test('the analyses answer from the command line', () => {
  expect(json('information', example('oil')).events).toContainEqual(
    expect.objectContaining({ name: 'Oil', evpi: expect.closeTo(32.5, 9) }),
  )
  expect(json('sweep', example('oil'), '--vary', 'testCost=0:20').thresholds).toMatchObject([
    { at: expect.closeTo(12.5, 7), below: ['Test'] },
  ])
  expect(json('evaluate', example('cells')).bayesError).toBeCloseTo(0.1, 9)

  const branches = [
    { name: 'Go', payoff: 'gain' },
    { name: 'Stay', payoff: 0 },
  ]
  const variables = { gain: { value: 1, distribution: 'uniform(-1, 3)' } }
  writeFileSync(
    join(cwd, 'm.json'),
    JSON.stringify({ branchwise: 1, variables, trees: [{ root: { type: 'decision', branches } }] }),
  )
  const { alternatives, evpi } = json('simulate', 'm.json', '--draws', '50000', '--seed', '3')
  expect([alternatives[0].chanceBest, evpi]).toEqual([expect.closeTo(0.75, 1.5), expect.closeTo(1 / 8, 1.5)])

  writeFileSync(join(cwd, 'c.csv'), 'Name,gain\nLow,-4\nHigh,7\n')
  expect(json('rank', 'm.json', 'c.csv').candidates).toMatchObject([
    { rank: 1, name: 'High', best: ['Go'], value: 7 },
    { rank: 2, name: 'Low', best: ['Stay'], value: 0 },
  ])
})

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { analysisCommands } from './analysis'
import { runCommandLine } from './run'

const folder = mkdtempSync(join(tmpdir(), 'branchwise-'))
afterAll(() => rmSync(folder, { recursive: true }))

// Betting is worth 0.5 × gain − 0.5 × loss = 30, and staying 10.
const path = join(folder, 'model.json')
const toss = [
  { name: 'Win', p: 0.5, payoff: 'gain' },
  { name: 'Lose', p: 0.5, payoff: '-loss' },
]
const branches = [
  { name: 'Bet', node: { type: 'chance', name: 'Toss', branches: toss } },
  { name: 'Stay', payoff: 10 },
]
const trees = [{ name: 'Wager', root: { type: 'decision', branches } }]
writeFileSync(path, JSON.stringify({ branchwise: 1, variables: { gain: 100, loss: 40, idle: 1 }, trees }))

const run = (command, ...args) => runCommandLine(analysisCommands, [command, path, ...args], 'en')
const json = async (command, ...args) => JSON.parse((await run(command, ...args, '--json')).output)

test('an analysis prints its answer and its tables, or its JSON', async () => {
  expect((await run('information')).output).toMatch(
    /worth up to 25\.\n\n {2}25 {2}Toss\n\nIf you knew: Toss\n.*\nWin +Bet.*\nLose +Stay/,
  )
  expect((await run('risk')).output).toMatch(/^Bet +50% +30 +70 +−40 +−40 +100 /m)
  const [best] = (await json('risk', '--set', 'gain=200')).alternatives
  expect(best).toMatchObject({ name: 'Bet', mean: 80, deviation: 120, setback: 0.5, isBest: true })
})

test('flags set its options', async () => {
  const { input, thresholds } = await json('one-way', '--input', 'loss=0:200')
  expect(input).toMatchObject({ name: 'loss', low: 0, high: 200 })
  expect(thresholds).toEqual([{ at: expect.closeTo(80, 6), below: ['Bet'], above: ['Stay'] }])
  expect((await json('spider', '--span', '50%')).span).toBe(0.5)
  const { inputs } = await json('two-way', '--axes', 'loss', '--axes', 'gain=0:50')
  expect(inputs).toMatchObject([{ name: 'loss' }, { name: 'gain', low: 0, high: 50 }])
})

test.each([
  [['spider', '--span', '3'], 2, '--span takes 0.01…1'],
  [['one-way', '--input', 'loss=5:1'], 2, 'NAME=LOW:HIGH'],
  [['one-way', '--input', 'idle'], 1, 'reads no variable named “idle”'],
  [['two-way', '--axes', 'gain'], 2, 'twice'],
  [['find-out'], 1, 'does not apply'],
])('%j is refused', async ([command, ...args], status, words) => {
  expect(await run(command, ...args)).toEqual({ status, output: '', errors: expect.stringContaining(words) })
})

import { expect, test } from '@playwright/test'
import { chain, nested, OVERSIZED, run, SOLVE } from '../bench/oversized.js'

for (const [name, command, make, limit] of OVERSIZED) {
  test(`${name}: refused under a capped heap, naming the limit`, () => {
    const { status, stdout, stderr } = run(command, make())
    expect(stderr).toMatch(limit)
    // Too many draws are a fault of the command, not of a file.
    expect({ status, stdout }).toEqual({ status: command.includes('--draws') ? 2 : 1, stdout: '' })
  })
}

function answer(command: string[], content: string) {
  const { status, stdout, stderr } = run(command, content)
  expect(status, stderr).toBe(0)
  return JSON.parse(stdout)
}

test('a tree 1,000 deep and a formula nested 100 deep are within the limits', () => {
  test.slow()
  const deep = chain(1000)
  expect(answer(SOLVE, nested(100)).trees[0].value).toBe(7)
  expect(answer(SOLVE, deep).trees[0].value).toBe(1000)
  expect(answer(['information', 'deep.json'], deep).events.map(({ evpi }) => evpi)).toEqual(Array(500).fill(0))
  const { points } = answer(['sweep', 'deep.json', '--vary', 'x=0:2', '--steps', '3'], deep)
  expect(points.map(({ value }) => value)).toEqual([0, 1000, 2000])
  for (const copy of ['copy.bwise', 'copy.json']) answer(['convert', 'deep.json', copy], deep)
})

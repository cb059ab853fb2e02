// Time and peak memory of the command line at a usual size and ten times it, and on input past each limit.
// Arguments, if any, pick the measurements whose names contain one of them.
import { PEAK, peakIn } from './measure.js'
import { choice, CLASSIFY, header, model, OVERSIZED, paying, run, SOLVE, times } from './oversized.js'

const table = (rows, columns) =>
  header(columns) +
  times(rows, (row) => `k${row % 3},${times(columns - 1, (column) => (row * 31 + column * 17) % 101).join()}\n`).join(
    '',
  )
const option = (index) => ({ name: `Option ${index}`, payoff: index })
const variables = (count) =>
  Object.fromEntries(times(count, (index) => [`v${index}`, index ? `v${index >> 1} + 1` : 1]))
const trees = (count) => times(count, (index) => ({ name: `Tree ${index}`, root: choice([option(1), option(2)]) }))

const GROWING = [
  ['Tree nodes', SOLVE, 10_000, (count) => model(choice(times(count, option)))],
  ['Variables', SOLVE, 5000, (count) => paying(`v${count - 1}`, variables(count))],
  ['Trees', SOLVE, 500, (count) => JSON.stringify({ branchwise: 1, trees: trees(count) })],
  ['Rows of 10 columns', CLASSIFY, 50_000, (count) => table(count, 10)],
  ['Columns of 200 rows', CLASSIFY, 500, (count) => table(200, count)],
  [
    'Levels of a category',
    [...CLASSIFY, '--as', 'c1=categorical'],
    10_000,
    (count) => header(2) + times(count, (row) => `k${row % 3},w${row}\n`).join(''),
  ],
  [
    'Characters in a cell',
    CLASSIFY,
    100_000,
    (count) => `${table(20, 3)}k1,${'1'.repeat(count)}x,1${' '.repeat(count)}x\n`,
  ],
]

function measure(command, content, shouldPass) {
  const { status, stderr, seconds } = run(command, content, PEAK)
  if ((status === 0) !== shouldPass) throw new Error(`${command.join(' ')} ended with ${status}: ${stderr}`)
  return `${seconds.toFixed(1)} s, ${peakIn(stderr)} MB`
}

const wanted = process.argv.slice(2)
const isWanted = ([name]) => wanted.length === 0 || wanted.some((word) => name.includes(word))

console.log('| Input | Usual size | At that size | At ten times it |\n|---|---|---|---|')
for (const [name, command, size, make] of GROWING.filter(isWanted)) {
  const figures = [size, 10 * size].map((count) => measure(command, make(count), true))
  console.log(`| ${String(name)} | ${size.toLocaleString('en')} | ${figures.join(' | ')} |`)
}
console.log('\n| Input | Refused in |\n|---|---|')
for (const [name, command, make] of OVERSIZED.filter(isWanted)) {
  console.log(`| ${String(name)} | ${measure(command, make(), false)} |`)
}

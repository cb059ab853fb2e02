import { join } from 'node:path'
import { median } from 'd3-array'
import { root } from '../scripts/process.js'
import { bankExport, bigTable } from './big-table.js'
import { figure, measured, peerPython, runEngine } from './measure.js'

const RUNS = 3
const MOST_RATIO = 0.75
const MOST_MEGABYTES = 450
/** The peer's variance divides by n and ours by n − 1, which moves a few rows that lie on a boundary. */
const ROWS_APART = 50

async function preparing(setting, python) {
  const paths = bankExport(setting.cache)
  const ours = await runEngine(setting, ['preparing', ...paths])
  const peer = measured(python, [join(root, 'bench/preparing.py'), ...paths])
  if (String(ours.totals) !== String(peer.totals))
    throw new Error(`The answers differ: ${ours.totals} and ${peer.totals}`)
  return {
    work: 'Four steps on 1,000,000 rows',
    ours: `${figure(ours.ms)} ms (${figure(ours.first)} ms the first time)`,
    peer: `pandas, ${figure(peer.ms)} ms`,
    result: `${figure(ours.ms / peer.ms)} times as long`,
    target: '1.5 times',
    met: ours.ms <= 1.5 * peer.ms,
    memory: `${ours.megabytes} MB against ${peer.megabytes} MB`,
  }
}

export default async function measure(setting) {
  const python = peerPython()
  const path = bigTable(setting.cache)
  const pairs = Array.from({ length: RUNS }, () => [
    measured(process.execPath, [
      join(root, 'bin/branchwise.js'),
      'classify',
      path,
      '--target',
      'class',
      '--summary',
      '--json',
    ]),
    measured(python, [join(root, 'bench/scikit_learn.py'), path], {
      OPENBLAS_CORETYPE: undefined,
      OPENBLAS_L2_SIZE: undefined,
    }),
  ])
  const [[ours, peer]] = pairs
  if (!Object.entries(peer.counts).every(([name, count]) => Math.abs(count - ours.counts[name]) <= ROWS_APART)) {
    throw new Error(`The answers differ: ${JSON.stringify([ours.counts, peer.counts])}`)
  }
  const [time, peerTime] = [median(pairs, ([run]) => run.wall), median(pairs, ([, run]) => run.ms)]
  const megabytes = Math.max(...pairs.map(([run]) => run.megabytes))
  const { once, tenFold, ...folds } = await runEngine(setting, ['folds', path])

  return [
    {
      work: 'Read, fit and score 1,000,000 × 20',
      ours: `${figure(time)} ms`,
      peer: `pandas + scikit-learn, ${figure(peerTime)} ms`,
      result: `${figure(time / peerTime)} times as long`,
      target: `${MOST_RATIO} or less, in ${MOST_MEGABYTES} MB`,
      met: time <= MOST_RATIO * peerTime && megabytes <= MOST_MEGABYTES,
      memory: `${megabytes} MB against ${peer.megabytes} MB`,
    },
    {
      work: 'Cross-validate it, 10 folds',
      ours: `${figure(tenFold.ms)} ms`,
      peer: `one fit and score, ${figure(once.ms)} ms`,
      result: `${figure(tenFold.ms / once.ms)} times as long`,
      target: 'under 3 times',
      met: tenFold.ms < 3 * once.ms,
      memory: `${folds.megabytes} MB`,
    },
    await preparing(setting, python),
  ]
}

import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { median } from 'd3-array'
import { root } from '../scripts/process.js'
import { isRoot } from '../scripts/system.js'

const RUNS = 7
const TARGET = 1.5

/** From starting the process until the probe says that the page is painted. */
async function start(electron, data, files) {
  const began = performance.now()
  const options = [`--user-data-dir=${data}`, ...(isRoot ? ['--no-sandbox'] : [])]
  const child = spawn(electron, [join(root, 'bench/start-probe.js'), ...options, ...files], {
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: 60_000,
  })
  let found
  child.stdout.on('data', (output) => {
    const megabytes = /painted (\d+)/.exec(output)?.[1]
    if (megabytes) found = { time: performance.now() - began, megabytes }
  })
  await once(child, 'close')
  if (!found) throw new Error('The window was never painted.')
  return found
}

export default async function measure({ electron, cache }) {
  const project = join(cache, 'plant.bwise')
  execFileSync(process.execPath, [
    join(root, 'bin/branchwise.js'),
    'convert',
    join(root, 'examples/en/plant.json'),
    project,
    '--force',
  ])

  const [ours, empty] = [[], []]
  // In turns, so that a change in the machine's load falls on both. The first pair only warms the caches.
  for (let run = -1; run < RUNS; run++) {
    const pair = [
      await start(electron, join(cache, 'app-data'), [project]),
      await start(electron, join(cache, 'empty-data'), []),
    ]
    if (run < 0) continue
    ours.push(pair[0])
    empty.push(pair[1])
  }
  const [time, floor] = [ours, empty].map((runs) => median(runs, (run) => run.time))
  return [
    {
      work: 'Start to a drawn example',
      ours: `${time.toFixed(0)} ms`,
      peer: `an empty Electron window, ${floor.toFixed(0)} ms`,
      result: `${(time / floor).toFixed(2)} times as long`,
      target: `${TARGET} times`,
      met: time <= TARGET * floor,
      memory: `${ours[0].megabytes} MB against ${empty[0].megabytes} MB, summed over processes`,
    },
  ]
}

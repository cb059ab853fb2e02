// Runs Branchwise beside its peers: `npm run bench -- [group…]`.
import { mkdirSync, writeFileSync } from 'node:fs'
import { cpus, homedir } from 'node:os'
import { join } from 'node:path'
import { main, run, SetupError } from '../scripts/process.js'
import { build, setUp } from '../scripts/setup.js'
import { hasDisplay, TEST_PACKAGES } from '../scripts/system.js'

const GROUPS = ['trees', 'diagrams', 'workbooks', 'portfolios', 'tables', 'lending', 'keys', 'window', 'start']
const HEADERS = ['Work', 'Branchwise', 'Compared with', 'Result', 'Target', 'Met', 'Peak memory']

const wanted = process.argv.slice(2)

await main(async () => {
  const unknown = wanted.find((group) => !GROUPS.includes(group))
  if (unknown) throw new SetupError(`There is no group “${unknown}”. The groups are ${GROUPS.join(', ')}.`)
  const electron = await setUp(TEST_PACKAGES)
  if (!hasDisplay()) return run('xvfb-run', ['-a', '-s', '-screen 0 1600x1000x24', ...process.argv])
  await build()

  // The peers' packages and the generated inputs stay out of the app's own install.
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'branchwise/bench')
  mkdirSync(cache, { recursive: true })
  writeFileSync(join(cache, 'package.json'), '{ "type": "module" }')
  const rows = []
  for (const group of wanted.length > 0 ? wanted : GROUPS) {
    console.error(`Measuring ${group}…`)
    const { default: measure } = await import(`./${group}.js`)
    rows.push(...(await measure({ electron, cache })))
  }

  const lines = rows.map(({ work, ours, peer, result, target, met, memory }) => [
    work,
    ours,
    peer,
    result,
    target,
    met ? 'yes' : 'no',
    memory,
  ])
  console.log(`\n${cpus().length} cores, ${cpus()[0].model}\n`)
  for (const cells of [HEADERS, HEADERS.map(() => '---'), ...lines])
    console.log(`| ${cells.map((cell) => cell || '–').join(' | ')} |`)
  return 0
})

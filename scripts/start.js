import { join } from 'node:path'
import { openWindow, runCommand } from './launch.js'
import { main, root } from './process.js'
import { build, setUp } from './setup.js'
import { APP_PACKAGES, hasDisplay } from './system.js'

await main(async () => {
  const electron = await setUp(APP_PACKAGES)
  await build()
  if (hasDisplay()) return openWindow(electron, process.argv.slice(2))

  const example = 'examples/en/plant.json'
  console.log('There is no display to open the window on, so here is an example solved in the terminal.')
  console.log(`\n$ node bin/branchwise.js solve ${example}\n`)
  return runCommand(electron, ['solve', join(root, example)])
})

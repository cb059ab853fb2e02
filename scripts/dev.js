import { join } from 'node:path'
import { main, root, run, SetupError } from './process.js'
import { setUp } from './setup.js'
import { APP_PACKAGES, hasDisplay, isRoot } from './system.js'

await main(async () => {
  if (!hasDisplay()) throw new SetupError('There is no display to open the window on.')
  await setUp(APP_PACKAGES)
  const vite = join(root, 'node_modules/electron-vite/bin/electron-vite.js')
  return run(process.execPath, [vite, 'dev', '--watch', ...(isRoot ? ['--noSandbox'] : []), ...process.argv.slice(2)])
})

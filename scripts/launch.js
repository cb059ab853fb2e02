import { join } from 'node:path'
import { root, run } from './process.js'
import { isRoot } from './system.js'

export const openWindow = (electron, args) =>
  // Chromium's sandbox refuses to start as root.
  run(electron, [root, ...(isRoot ? ['--no-sandbox'] : []), ...args], {
    cwd: process.cwd(),
    // An editor built on Electron may leave this set in its terminal.
    env: { ELECTRON_RUN_AS_NODE: undefined },
  })

/** Runs a script on the Node inside Electron, since better-sqlite3 needs a newer one than the user may have. */
export const runAsNode = (electron, script, args, options) =>
  run(electron, [join(root, script), ...args], { ...options, env: { ELECTRON_RUN_AS_NODE: '1' } })

export const runCommand = (electron, args) => runAsNode(electron, 'out/main/cli.js', args, { cwd: process.cwd() })

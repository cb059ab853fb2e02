#!/usr/bin/env node
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { findElectron } from '../scripts/electron.js'
import { openWindow, runCommand } from '../scripts/launch.js'
import { main, root, SetupError } from '../scripts/process.js'
import { hasDisplay } from '../scripts/system.js'

const args = process.argv.slice(2)
// These are Chromium's own switches, for the window.
const words = args.filter((arg) => !/^--(no-sandbox$|user-data-dir=|remote-debugging-port=)/.test(arg))
// No command has a dot or a slash in its name.
const wantsWindow = words.length === 0 || (words.length === 1 && /^(?!-).*[./\\]/.test(words[0]))

await main(async () => {
  if (!existsSync(join(root, 'out/main/cli.js'))) throw new SetupError('Branchwise is not built yet. Run npm start.')
  if (wantsWindow && !hasDisplay()) {
    throw new SetupError('There is no display to open the window on. For the command line, see branchwise --help.')
  }
  const electron = await findElectron()
  return wantsWindow ? openWindow(electron, args) : runCommand(electron, args)
})

import { join } from 'node:path'
import { root, run } from './process.js'
import { hasDisplay } from './system.js'

/** Runs end-to-end tests, on a virtual display if there is no other, and resolves to the exit status. */
export function playwright(options, env) {
  const display = hasDisplay() ? [] : ['xvfb-run', '-a', '-s', '-screen 0 1600x1000x24']
  const cli = join(root, 'node_modules/@playwright/test/cli.js')
  const [program, ...args] = [...display, process.execPath, cli, 'test', ...options]
  return run(program, args, { env })
}

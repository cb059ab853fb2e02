import { runCommandLine, type Commands } from './run'

const commands: Commands = {
  solve: async () => (await import('./solve')).solve,
  sweep: async () => (await import('./sweep')).sweep,
  simulate: async () => (await import('./simulate')).simulate,
  classify: async () => (await import('./classify')).classify,
  evaluate: async () => (await import('./evaluate')).evaluate,
  rules: async () => (await import('./rules')).rules,
  table: async () => (await import('./table')).table,
  rank: async () => (await import('./rank')).rank,
  portfolio: async () => (await import('./portfolio')).portfolio,
  report: async () => (await import('./report')).report,
  recalc: async () => (await import('./recalc')).recalc,
  convert: async () => (await import('./convert')).convert,
}

for (const stream of [process.stdout, process.stderr]) {
  // A reader that has seen enough, such as `head`, is no fault.
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return
    if (stream === process.stdout) process.stderr.write(`${error.message}\n`)
    process.exitCode = 1
  })
}

const { LC_ALL, LC_MESSAGES, LANG } = process.env
const locale = LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale

const args = process.argv.slice(2)

async function run() {
  // The analyses are loaded only where they may be wanted.
  const others = Object.hasOwn(commands, args[0]) ? {} : (await import('./analysis')).analysisCommands
  return runCommandLine({ ...commands, ...others }, args, locale)
}

// Not awaited: the commands import this bundle's shared code, and would wait for it in turn.
void run().then(({ status, output, errors }) => {
  // Left to end by itself, since process.exit() would cut short what a pipe has yet to take.
  process.exitCode = status
  process.stderr.write(errors)
  process.stdout.write(output)
})

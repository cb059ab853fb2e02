import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { build } from 'vite'
import { outputOf, root, SetupError } from '../scripts/process.js'

/** Makes each Node process report its peak memory as it ends. */
export const PEAK = `--import=data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`

export const peakIn = (stderr) =>
  Math.max(...Array.from(stderr.matchAll(/^peak (\d+)$/gm), ([, kilobytes]) => Math.round(kilobytes / 1024)))

/** Runs a program that prints JSON, and adds its wall time and peak memory. */
export function measured(program, args, env = {}) {
  const began = performance.now()
  const { status, stdout, stderr } = spawnSync(program, args, {
    encoding: 'utf8',
    env: { ...process.env, NODE_OPTIONS: PEAK, ...env },
  })
  const wall = performance.now() - began
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr.slice(-2000)}`)
  return { ...JSON.parse(stdout.trim().split('\n').at(-1)), wall, megabytes: peakIn(stderr) }
}

export function peerPython(modules = ['pandas', 'sklearn'], packages = 'pandas and scikit-learn') {
  const python = process.env.BENCH_PYTHON ?? 'python3'
  if (outputOf(python, ['-c', `import ${modules.join(', ')}`]) === undefined) {
    throw new SetupError(`Install ${packages} for python3, or name another Python in BENCH_PYTHON.`)
  }
  return python
}

export const onElectronsNode = (electron, args) => measured(electron, args, { ELECTRON_RUN_AS_NODE: '1' })

export async function runEngine({ electron, cache }, args) {
  const outDir = join(cache, 'engine')
  const input = { engine: join(root, 'bench/engine.js'), parser: join(root, 'src/main/cli/parser.ts') }
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@shared': join(root, 'src/shared') } },
    assetsInclude: ['**/*.wasm'],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir,
      emptyOutDir: true,
      rollupOptions: { input, output: { entryFileNames: '[name].js', chunkFileNames: 'chunks/[name].js' } },
    },
  })
  return onElectronsNode(electron, [join(outDir, 'engine.js'), ...args])
}

export const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 })

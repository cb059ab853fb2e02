import { spawn } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { DRAWING_FILES, DRAWING_SWITCH, progressSchema, type Drawing } from '@shared/drawing'
import type { Language } from '@shared/locales/translator'
import { refuse, tried } from '@shared/message'
import { explained } from '../store/failures'
import { writeProjectFile } from '../store/files'
import type { OnProgress } from './progress'

const PATIENCE_MINUTES = 10
const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** Runs this executable as the app, with settings of its own. Resolves with how it ended, for when it left no answer. */
function runApp(folder: string, onProgress: OnProgress): Promise<{ timedOut: boolean; detail: string }> {
  const args = [
    // The folder above out/main/cli.js. An installed app knows its own, and ignores this.
    join(process.argv[1], '../../..'),
    `--${DRAWING_SWITCH}=${folder}`,
    `--user-data-dir=${join(folder, 'user-data')}`,
    '--disable-gpu',
    ...(process.platform === 'linux' ? ['--ozone-platform=headless'] : []),
    // Chromium's sandbox refuses to start as root.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ]
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'pipe'] })
  createInterface(child.stdout).on('line', (line) => {
    const progress = tried(() => progressSchema.parse(JSON.parse(line))).value
    if (progress) onProgress(progress.stage, progress.share)
  })
  const stop = () => child.kill('SIGKILL')
  for (const signal of INTERRUPTIONS) process.on(signal, stop)

  let timedOut = false
  const timer = setTimeout(() => (timedOut = stop()), PATIENCE_MINUTES * 60_000)
  let log = ''
  child.stderr.setEncoding('utf8').on('data', (text: string) => (log += text))
  child.on('error', (error) => (log += `FATAL] ${error.message}`))

  return new Promise((resolve) =>
    child.on('close', (status, signal) => {
      clearTimeout(timer)
      for (const each of INTERRUPTIONS) process.off(each, stop)
      // Chromium logs much that is harmless. Only its last words are of use.
      resolve({ timedOut, detail: /FATAL.*?\] (.*)/.exec(log)?.[1] ?? String(signal ?? status) })
    }),
  )
}

/** Has a hidden window draw part of a project, so that the file is the very one that the window would save. */
export async function draw(
  contents: Parameters<typeof writeProjectFile>[1],
  order: Drawing & { language: Language },
  onProgress: OnProgress,
): Promise<Uint8Array> {
  const folder = explained(tmpdir(), () => mkdtempSync(join(tmpdir(), 'branchwise-report-')))
  const pathOf = (file: keyof typeof DRAWING_FILES) => join(folder, DRAWING_FILES[file])
  try {
    writeProjectFile(pathOf('project'), contents)
    writeFileSync(pathOf('order'), JSON.stringify(order))
    const { timedOut, detail } = await runApp(folder, onProgress)
    if (existsSync(pathOf('bytes'))) return readFileSync(pathOf('bytes'))
    if (existsSync(pathOf('failure'))) refuse('reportCommand.failed', { why: readFileSync(pathOf('failure'), 'utf8') })
    return timedOut
      ? refuse('reportCommand.tooLong', { minutes: PATIENCE_MINUTES })
      : refuse('reportCommand.stopped', { detail })
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}

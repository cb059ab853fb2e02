import { existsSync } from 'node:fs'
import { rename, rm, writeFile } from 'node:fs/promises'
import { extname } from 'node:path'
import { exportModel } from '@shared/exchange/model'
import { refuse } from '@shared/message'
import { writeProjectFile } from '../store/files'
import { defineCommand, UsageError } from './command'
import { usingFile } from './file-errors'
import { isProjectPath, loadModel } from './model'

/** A write that fails halfway leaves what was at `path` as it was. */
async function replaceFile(path: string, text: string): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`
  try {
    await writeFile(draft, text, { flush: true })
    await rename(draft, path)
  } finally {
    await rm(draft, { force: true })
  }
}

export const convert = defineCommand({
  positionals: ['IN', 'OUT'],
  options: { force: { type: 'boolean' } },
  usage: 'cli.convertUsage',
  async run({ positionals: [source, path], values, t }) {
    if (!isProjectPath(path) && extname(path).toLowerCase() !== '.json') throw new UsageError('cli.badOutput', { path })
    if (existsSync(path) && !values.force) refuse('cli.exists', { path })
    const model = await loadModel(source)
    if (isProjectPath(path)) writeProjectFile(path, model)
    else await usingFile(path, () => replaceFile(path, exportModel(model)))
    return { json: { file: path }, text: t('cli.wrote', { path }), warnings: model.warnings }
  },
})

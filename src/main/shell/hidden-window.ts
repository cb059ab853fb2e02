import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DRAWING_FILES, drawingSchema, type Drawn } from '@shared/drawing'
import { LANGUAGES } from '@shared/locales/translator'
import { app, nativeTheme } from 'electron'
import { z } from 'zod'
import { writeWhole } from '../store/atomic'
import { openFile } from './projects'
import { adoptLanguage, changeSettings, reasonsInWords } from './settings'
import { ProjectWindow } from './window'
import { windows } from './windows'

const orderSchema = drawingSchema.extend({ language: z.enum(LANGUAGES) })

async function drawnFrom(folder: string): Promise<Drawn> {
  const order = readFileSync(join(folder, DRAWING_FILES.order), 'utf8')
  const { language, ...drawing } = orderSchema.parse(JSON.parse(order))
  changeSettings({ language, theme: 'light' })
  await Promise.all([app.whenReady(), adoptLanguage()])
  app.dock?.hide()
  nativeTheme.themeSource = 'light'

  const window = new ProjectWindow(drawing)
  windows.add(window)
  window.onProgress = (progress) => process.stdout.write(`${JSON.stringify(progress)}\n`)
  window.starting = openFile(join(folder, DRAWING_FILES.project))
  return new Promise((resolve, reject) => {
    window.onDrawn = resolve
    window.starting.catch(reject)
    window.browser.webContents.on('render-process-gone', (_, { reason }) => reject(new Error(reason)))
  })
}

/** The app's whole life when the command line starts it: draws what `folder` orders, leaves the answer there, and exits. */
export async function drawInHiddenWindow(folder: string): Promise<void> {
  try {
    const drawn = await drawnFrom(folder).catch(reasonsInWords)
    writeWhole(join(folder, typeof drawn === 'string' ? DRAWING_FILES.failure : DRAWING_FILES.bytes), drawn)
    await Promise.all([...windows].map(async ({ project }) => project?.store.stop()))
  } finally {
    app.exit()
  }
}

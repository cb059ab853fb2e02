import { message } from '@shared/message'
import { Copy, FileImage, PenTool } from 'lucide-react'
import type { Command } from '../state/command'
import { notify, saveAndSay } from '../state/toasts'
import { pngOf } from './png'

/** The three ways to take away whatever `draw` draws. */
export function pictureCommands(
  draw: () => Promise<{ name: string; svg: string }>,
  what: 'Chart' | 'Tree' | 'Diagram' = 'Chart',
): Command[] {
  async function save(extension: 'png' | 'svg'): Promise<void> {
    const { name, svg } = await draw()
    const bytes = extension === 'png' ? await pngOf(svg) : new TextEncoder().encode(svg)
    await saveAndSay({ name, extension, bytes }, 'pictures.saved')
  }
  async function copy(): Promise<void> {
    const png = new Blob([await pngOf((await draw()).svg)], { type: 'image/png' })
    await navigator.clipboard.write([new ClipboardItem({ [png.type]: png })])
    notify('info', [message('pictures.copied')])
  }
  return [
    { id: 'copyPicture', label: `pictures.copy${what}`, icon: Copy, run: copy },
    { id: 'savePng', label: `pictures.png${what}`, icon: FileImage, run: () => save('png') },
    { id: 'saveSvg', label: `pictures.svg${what}`, icon: PenTool, run: () => save('svg') },
  ]
}

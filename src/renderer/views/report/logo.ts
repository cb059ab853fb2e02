import { toBase64 } from '@shared/base64'
import { refuse } from '@shared/message'
import type { Logo } from '@shared/project/report-record'

const MOST_MEGABYTES = 10
/** In pixels: sharp in print, and within `LONGEST_LOGO` even where nothing compresses. */
const MOST = { width: 720, height: 240 }

/** A picture scaled down and written anew, so that nothing else in its file reaches the project. */
export async function logoFrom(file: File): Promise<Logo> {
  const { name, size } = file
  if (size > MOST_MEGABYTES * 2 ** 20) refuse('reportSetUp.logoTooLarge', { name, limit: MOST_MEGABYTES })
  const picture = await createImageBitmap(file).catch(() => refuse('reportSetUp.notPicture', { name }))
  const scale = Math.min(1, MOST.width / picture.width, MOST.height / picture.height)
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * scale)))
  const canvas = new OffscreenCanvas(width, height)
  const context = canvas.getContext('2d', { willReadFrequently: true })!
  context.imageSmoothingQuality = 'high'
  context.drawImage(picture, 0, 0, width, height)
  picture.close()
  const bytes = new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())
  return { url: `data:image/png;base64,${toBase64(bytes)}`, width, height }
}

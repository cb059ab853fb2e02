import type { Stage } from '@shared/drawing'
import { formatPercent } from '@shared/format'
import type { Translate } from '@shared/locales/translator'

export type OnProgress = (stage: Stage, share?: number) => void

const CLEAR_LINE = '\r\u001b[K'

/** Keeps one line of a terminal up to date while `work` runs, and then clears it. A pipe or a file gets nothing. */
export async function withProgress<Result>(
  t: Translate,
  work: (onProgress: OnProgress) => Promise<Result>,
  terminal: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr,
): Promise<Result> {
  let shown = ''
  try {
    return await work((stage, share) => {
      if (!terminal.isTTY) return
      const line = `${t(`reportSetUp.${stage}`)} ${share ? formatPercent(Math.floor(share * 100) / 100, 0) : ''}`
      if (line !== shown) terminal.write(CLEAR_LINE + (shown = line))
    })
  } finally {
    if (shown) terminal.write(CLEAR_LINE)
  }
}

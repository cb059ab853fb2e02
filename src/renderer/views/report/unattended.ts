import { drawingSchema, type Drawing } from '@shared/drawing'
import { reasonsFor, Refusal } from '@shared/message'
import { solveTree } from '@shared/project/solve'
import { editionSchema } from '@shared/project/version'
import { answerNow, findNow, workWith } from '@shared/project/workbooks/link'
import { createElement } from 'react'
import { messagesOf } from '@shared/tree/solution'
import { request } from '../../state/bridge'
import { openDialog } from '../../state/dialogs'
import { t } from '../../state/language'
import { linkedProject, whenFitted } from '../../state/models'
import { useWorkbookWork } from '../../state/workbook-work'
import { diagramSvg, treeSvg } from './pictures'
import { pngOf } from '../../ui/png'
import { Report, type Unattended } from './Report'

async function bytesOf({ format, id, fixed, edition }: Drawing): Promise<Uint8Array> {
  // No one waits at this window.
  workWith({ answer: answerNow, find: findNow })
  useWorkbookWork.getState().restart()
  await whenFitted()
  if (format === 'pdf') {
    const refusal = await new Promise((onDone) => {
      const unattended: Unattended = {
        fixed: fixed ? new Set(fixed.split(',')) : undefined,
        edition: edition ? editionSchema.parse(JSON.parse(edition)) : null,
        onProgress: (stage, share) => void request('tellProgress', { stage, share }),
        onDone,
      }
      openDialog(createElement(Report, { id, unattended }))
    })
    if (refusal) throw refusal
    await request('tellProgress', { stage: 'printing' })
    return request('printToPdf')
  }
  const solution = solveTree(linkedProject(), id)
  const errors = messagesOf(solution, 'error')
  if (errors.length > 0) throw new Refusal(errors)
  const svg = await (solution.tree.diagram ? diagramSvg : treeSvg)(solution)
  return format === 'svg' ? new TextEncoder().encode(svg) : pngOf(svg)
}

/** Draws what the page's address asks for, and hands it to the main process for the command line. */
export async function drawUnattended(): Promise<void> {
  // A view that throws would never become ready.
  const fault = new Promise<never>((_, reject) => addEventListener('error', ({ error }) => error && reject(error)))
  const drawing = drawingSchema.parse(Object.fromEntries(new URLSearchParams(location.search)))
  const drawn = await Promise.race([bytesOf(drawing), fault]).catch((error: unknown) =>
    reasonsFor(error)
      .map((reason) => t(reason))
      .join('\n'),
  )
  await request('handOver', drawn)
}

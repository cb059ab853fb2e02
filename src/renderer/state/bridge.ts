import type { Argument, Bridge, Channel, RequestName, Result } from '@shared/ipc'
import { Refusal } from '@shared/message'

declare const branchwise: Bridge

/** Asks the main process, and rejects with a `Refusal`. */
export async function request<Name extends RequestName>(
  name: Name,
  ...[argument]: undefined extends Argument<Name> ? [] : [Argument<Name>]
): Promise<Result<Name>> {
  const reply = await branchwise.request(name, argument as Argument<Name>)
  if ('reasons' in reply) throw new Refusal(reply.reasons)
  return reply.value
}

export const listen: Bridge['listen'] = (name, listener) => branchwise.listen(name, listener)

/** A port to the `ChunkStore` of this window's project, whichever file that is saved in. Calls wait for a project. */
export function connectChunks(): Promise<MessagePort> {
  const { port1, port2 } = new MessageChannel()
  window.postMessage('chunks' satisfies Channel, '/', [port2])
  return Promise.resolve(port1)
}

/** Has the main process remember where a workbook came from. */
export const noteOriginal = (workbook: string, file: File): void =>
  window.postMessage({ original: workbook, file }, '/')

/** Has the main process open a diagram's file as a project. */
export const openDropped = (file: File): void => window.postMessage({ file }, '/')

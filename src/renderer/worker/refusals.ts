import { reasonsFor, Refusal, type Message } from '@shared/message'
import { transferHandlers, type TransferHandler } from 'comlink'

/** Comlink keeps only an error's text. Called on both sides, this makes whatever a job throws arrive as a Refusal. */
export function carryRefusals(): void {
  const standard = transferHandlers.get('throw') as TransferHandler<{ value: unknown }, unknown>
  const handler: TransferHandler<{ value: unknown }, unknown> = {
    ...standard,
    serialize: ({ value }) => [reasonsFor(value), []],
    deserialize(thrown) {
      if (Array.isArray(thrown)) throw new Refusal(thrown as Message[])
      return standard.deserialize(thrown)
    },
  }
  transferHandlers.set('throw', handler)
}

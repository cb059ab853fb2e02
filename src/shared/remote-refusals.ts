import { transferHandlers } from 'comlink'
import { reasonsFor, Refusal, type Message } from './message'

const thrown = transferHandlers.get('throw')

/** Comlink passes on only an error's text. Where both ends call this, what one throws is a `Refusal` at the other. */
export function carryRefusals(): void {
  transferHandlers.set('throw', {
    canHandle: (value): value is { value: unknown } => thrown?.canHandle(value) ?? false,
    serialize: ({ value }: { value: unknown }) => [reasonsFor(value), []],
    deserialize(reasons: readonly Message[]) {
      throw new Refusal(reasons)
    },
  })
}

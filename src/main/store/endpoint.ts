import { carryRefusals } from '@shared/remote-refusals'
import type { Endpoint } from 'comlink'
import type { MessagePortMain } from 'electron'

carryRefusals()

/** Electron's ports have Node's events, and comlink expects the web's. */
export const endpointOf = (port: MessagePortMain): Endpoint => ({
  postMessage: (data) => port.postMessage(data),
  addEventListener: (_, listener) => port.on('message', listener as () => void),
  removeEventListener: (_, listener) => port.off('message', listener as () => void),
  start: () => port.start(),
})

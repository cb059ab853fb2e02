import { join } from 'node:path'
import { message, Refusal } from '@shared/message'
import { wrap, type Remote } from 'comlink'
import { app, MessageChannelMain, utilityProcess, type MessagePortMain } from 'electron'
import { endpointOf } from '../store/endpoint'
import type { projectService } from '../store/services'

type Service = Remote<typeof projectService>

/** The main process's handle on one store process. Calls are answered in order, and refused if the process dies. */
export class StoreProcess {
  readonly #child = utilityProcess.fork(join(import.meta.dirname, 'store.js'), [], {
    serviceName: 'Branchwise Store',
    // Opening a project waits for this process to start, which takes less long with its code compiled already.
    env: { ...process.env, NODE_COMPILE_CACHE: join(app.getPath('userData'), 'Store Code Cache') },
  })
  readonly #service: Service
  readonly #waiting = new Set<() => void>()
  #exited = false
  #stopping = false
  /** Called if the process ends without being asked to. */
  onCrash = (): void => {}

  constructor() {
    const { port1, port2 } = new MessageChannelMain()
    this.#child.postMessage('project', [port2])
    this.#service = wrap(endpointOf(port1))
    this.#child.once('exit', () => {
      this.#exited = true
      for (const fail of this.#waiting) fail()
      if (!this.#stopping) this.onCrash()
    })
  }

  call<Result>(action: (service: Service) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const fail = () => reject(new Refusal([message('files.storeStopped')]))
      if (this.#exited) return fail()
      this.#waiting.add(fail)
      void action(this.#service)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(fail))
    })
  }

  serveChunks(port: MessagePortMain): void {
    this.#child.postMessage('chunks', [port])
  }

  /** Never fails: all that was saved is on the disk already, and closing only tidies up. */
  async stop(): Promise<void> {
    this.#stopping = true
    await Promise.allSettled([this.call((service) => service.close())])
    this.#child.kill()
  }
}

let idle: StoreProcess | undefined

/** Starts the next project's store ahead of need, since that takes longer than opening most files. */
export function prepareStore(): void {
  idle ??= new StoreProcess()
  idle.onCrash = () => (idle = undefined)
}

export function takeStore(): StoreProcess {
  const store = idle ?? new StoreProcess()
  idle = undefined
  store.onCrash = () => {}
  return store
}

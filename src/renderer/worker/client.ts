import { reasonsFor, type Message } from '@shared/message'
import { carryRefusals } from '@shared/remote-refusals'
import { transfer, wrap } from 'comlink'
import { useEffect, useEffectEvent, useState } from 'react'
import { connectChunks } from '../app/bridge'
import { useProject } from '../app/project'
import type { Jobs } from './main'

carryRefusals()

export const worker = wrap<Jobs>(new Worker(new URL('./main.ts', import.meta.url), { type: 'module' }))

void connectChunks().then((port) => worker.connectStore(transfer(port, [port])))

useProject.subscribe(({ datasets }, before) => {
  if (datasets !== before.datasets) void worker.keepChunks([...datasets.values()].flatMap(({ chunks }) => chunks))
})

export interface Job<Value> {
  /** The latest answer, which stays while the next is pending. Undefined before the first, and after a refusal. */
  value: Value | undefined
  pending: boolean
  reasons: readonly Message[]
}

const areSame = (a: readonly unknown[], b: readonly unknown[]) =>
  a.length === b.length && a.every((each, index) => Object.is(each, b[index]))

/** Runs `run` whenever `deps` change. An answer to earlier deps is dropped, and their `signal` is aborted. */
export function useJob<Value>(
  run: (signal: AbortSignal) => Promise<Value> | Value,
  deps: readonly unknown[],
): Job<Value> {
  const [asked, setAsked] = useState(deps)
  const [answer, setAnswer] = useState<Omit<Job<Value>, 'pending'> & { to?: readonly unknown[] }>({
    value: undefined,
    reasons: [],
  })
  if (!areSame(asked, deps)) setAsked(deps)

  const start = useEffectEvent(async (signal: AbortSignal) => run(signal))
  useEffect(() => {
    const controller = new AbortController()
    const settle = (value: Value | undefined, reasons: readonly Message[]) => {
      if (!controller.signal.aborted) setAnswer({ value, reasons, to: asked })
    }
    start(controller.signal).then(
      (value) => settle(value, []),
      (error: unknown) => settle(undefined, reasonsFor(error)),
    )
    return () => controller.abort()
  }, [asked])

  return { value: answer.value, pending: answer.to !== asked, reasons: answer.reasons }
}

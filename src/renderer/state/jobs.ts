import { reasonsFor, type Message } from '@shared/message'
import { carryRefusals } from '@shared/remote-refusals'
import { proxy } from 'comlink'
import { useEffect, useEffectEvent, useState } from 'react'
import { shallow } from 'zustand/shallow'
import { useProject } from './project'
import type { Report } from '../worker/drive'
import { worker } from './worker'

carryRefusals()

export { worker }

useProject.subscribe(({ datasets }, before) => {
  if (datasets !== before.datasets && before.datasets.size > 0)
    void worker.keepChunks([...datasets.values()].flatMap(({ chunks }) => chunks))
})

interface Answer<Value> {
  /** The latest answer, which stays while the next is pending. Undefined before the first, and after a refusal. */
  value: Value | undefined
  reasons: readonly Message[]
  cancelled: boolean
}

export interface Job<Value> extends Answer<Value> {
  pending: boolean
  progress: number | undefined
  cancel: () => void
  restart: () => void
}

const NO_ANSWER = { value: undefined, reasons: [], cancelled: false }

/** Runs `run` whenever `deps` change, and stops the run before it. Hand `report` to a worker's job that `drive`s steps. */
export function useJob<Value>(run: (report: Report) => Promise<Value> | Value, deps: readonly unknown[]): Job<Value> {
  const [asked, setAsked] = useState(deps)
  const [answer, setAnswer] = useState<Answer<Value> & { to?: readonly unknown[] }>(NO_ANSWER)
  const [progress, setProgress] = useState<number>()
  if (!shallow(asked, deps)) setAsked(deps)
  const pending = answer.to !== asked

  const start = useEffectEvent(async (report: Report) => run(report))
  useEffect(() => {
    if (!pending) return
    let isWanted = true
    const report = (share: number) => {
      if (isWanted) setProgress(share)
      return isWanted
    }
    const settle = (outcome: Partial<Answer<Value>>) => isWanted && setAnswer({ ...NO_ANSWER, ...outcome, to: asked })
    start(proxy(report)).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ reasons: reasonsFor(error) }),
    )
    return () => {
      isWanted = false
      setProgress(undefined)
    }
  }, [asked, pending])

  return {
    ...answer,
    pending,
    progress,
    cancel: () => setAnswer({ ...NO_ANSWER, cancelled: true, to: asked }),
    restart: () => setAsked([...asked]),
  }
}

import type { Solution } from '@shared/tree/solution'
import { useState } from 'react'
import { flushSync } from 'react-dom'
import { useJob } from '../../state/jobs'
import type { Room } from './page'
import { partsOf } from './tree-parts'
import type { Pages } from './TreePages'

const BUSY_MS = 40
/** Of the whole job, the share that goes on laying out. */
const LAYING_OUT = 0.5

const breathe = () => new Promise((resolve) => setTimeout(resolve))

/** Lays a tree out in parts and hands them over one by one, with pauses in which the window answers. */
export function usePages(solution: Solution | undefined, { width, height }: Room) {
  const [pages, setPages] = useState<Pages & Room>()
  const isCurrent = pages?.width === width && pages.height === height
  const isWhole = !solution || (isCurrent && pages.shown === pages.parts.length)
  const job = useJob(
    async (report) => {
      if (!solution || isWhole) return
      const steps = partsOf(solution, { width, height })
      let [step, rested] = [steps.next(), performance.now()]
      for (; !step.done; step = steps.next()) {
        if (performance.now() - rested < BUSY_MS) continue
        await breathe()
        if (!(await report(step.value * LAYING_OUT))) return
        rested = performance.now()
      }
      const { value } = step
      for (let shown = 1; shown <= value.parts.length; shown++) {
        await breathe()
        if (!(await report(LAYING_OUT + ((1 - LAYING_OUT) * shown) / value.parts.length))) return
        flushSync(() => setPages({ ...value, shown, width, height }))
      }
    },
    [solution, width, height],
  )
  return { job, pages: isCurrent ? pages : undefined, isWhole }
}

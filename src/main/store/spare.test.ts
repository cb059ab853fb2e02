import { expect, onTestFinished, test, vi } from 'vitest'
import { Spare } from './spare'

test('a chunk can be had before, while and after it goes to the disk', () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const spare = new Spare()
  const ids = ['a', 'b', 'c']
  ids.forEach((id, nth) => spare.keepChunk(id, Uint8Array.of(nth, 7)))
  const kept = () => ids.map((id) => spare.hasChunk(id) && [...spare.getChunk(id)].join())

  for (let step = 0; step <= ids.length; step++) {
    expect(kept()).toEqual(['0,7', '1,7', '2,7'])
    expect(vi.getTimerCount()).toBe(step < ids.length ? 1 : 0)
    vi.advanceTimersToNextTimer()
  }
  spare.keepChunk('d', Uint8Array.of(1))
  spare.close()
  expect(vi.getTimerCount()).toBe(0)
})

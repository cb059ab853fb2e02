import { expect, test } from 'vitest'
import { textsOf } from '../columns'
import { tryBlock } from './block-queue'
import { readDelimited } from './delimited'
import { assemble } from './assemble'

const ROWS = 13_000
// Nearly every line end is inside quotes, so every block's edge falls within a cell. Row n starts on line 2 + 3n.
const note = (row) => `${row} said "so"\n${'x'.repeat(500)}\n${'y'.repeat(300)}`
const rows = Array.from({ length: ROWS }, (_, row) => `${row},"${note(row).replaceAll('"', '""')}"`)

/** Answers late, so that the blocks after its own are parsed first. */
function slowThread({ crashes = false } = {}) {
  const seen = { jobs: 0, isStopped: false }
  const start = (onAnswer, onCrash) => ({
    send(job) {
      seen.jobs++
      const copy = { ...job, bytes: job.bytes.slice() }
      setTimeout(() => (crashes ? onCrash(new Error('out of memory')) : onAnswer(structuredClone(tryBlock(copy)))))
    },
    stop: () => (seen.isStopped = true),
  })
  return { seen, start }
}

function read(lines, start) {
  const all = new TextEncoder().encode(['number,note', ...lines].join('\n'))
  async function* bytes() {
    for (let at = 0; at < all.length; at += 100_003) yield all.subarray(at, at + 100_003)
  }
  return readDelimited(bytes(), {}, start)
}

test.each([false, true])('rows keep their order, cells and lines (second thread: %s)', async (isShared) => {
  const { seen, start } = slowThread()
  const parsed = await read(rows, isShared ? start : undefined)
  expect(parsed.blocks.length).toBeGreaterThan(seen.jobs)
  expect([seen.jobs > 0, seen.isStopped]).toEqual([isShared, isShared])
  expect(parsed.blocks.flatMap(({ lines }) => [...lines])).toEqual(rows.map((_, row) => 2 + 3 * row))
  expect(textsOf(assemble(parsed, {}).table, 1)).toEqual(rows.map((_, row) => note(row)))
})

test('the first fault in the file is reported, although a later one is found sooner', async () => {
  const { seen, start } = slowThread()
  const faulty = rows.map((text, row) => (row === 4000 || row === 9000 ? `${text},extra` : text))
  await expect(read(faulty, start)).rejects.toMatchObject({
    reasons: [{ key: 'table.longLine', params: { line: 2 + 3 * 4000 } }],
  })
  expect(seen.isStopped).toBe(true)
})

test('a thread that crashes fails the reading, and loses no rows silently', async () => {
  await expect(read(rows, slowThread({ crashes: true }).start)).rejects.toThrow('out of memory')
})

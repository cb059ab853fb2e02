import { translator } from '@shared/locales/translator'
import { expect, test } from 'vitest'
import { withProgress } from './progress'

async function written(isTTY) {
  const lines = []
  async function work(onProgress) {
    for (const share of [0.251, 0.259, 0.5]) onProgress('working', share)
    throw new Error('Refused')
  }
  await expect(withProgress(translator('en'), work, { isTTY, write: (text) => lines.push(text) })).rejects.toThrow(
    'Refused',
  )
  return lines.map((line) => line.replace('\r\u001b[K', ''))
}

test('a terminal sees each new percentage on one line, cleared even on a refusal, and a pipe sees nothing', async () => {
  expect(await written(true)).toEqual(['Working out… 25%', 'Working out… 50%', ''])
  expect(await written(false)).toEqual([])
})

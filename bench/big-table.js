import { appendFileSync, existsSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { randomLcg, randomNormal } from 'd3-random'

const [ROWS, ROWS_AT_ONCE] = [1_000_000, 10_000]
const LEVELS = [2, 3, 4, 5, 6, 8, 10, 12, 20, 50]
const CLASSES = ['low', 'mid', 'high']

/** A made-up CSV of a million rows: ten numbers and ten categories that lean by class, and the class. Made once. */
export function bigTable(cache) {
  const path = join(cache, 'big.csv')
  if (existsSync(path)) return path
  const random = randomLcg(1)
  const normal = randomNormal.source(random)()
  function row() {
    const label = Math.floor(random() ** 1.5 * CLASSES.length)
    const numbers = LEVELS.map((_, column) => ((column + 1) * (10 + 0.3 * label + normal())).toFixed(3))
    const categories = LEVELS.map((levels) => `v${Math.floor(random() ** (1 + 0.2 * label) * levels)}`)
    return `${[...numbers, ...categories, CLASSES[label]].join()}\n`
  }
  const names = ['n', 'c'].flatMap((prefix) => LEVELS.map((_, column) => prefix + column))
  writeFileSync(`${path}.part`, `${names.join()},class\n`)
  for (let done = 0; done < ROWS; done += ROWS_AT_ONCE)
    appendFileSync(`${path}.part`, Array.from({ length: ROWS_AT_ONCE }, row).join(''))
  renameSync(`${path}.part`, path)
  return path
}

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

const STATUSES = ['Paid', 'Paid early', 'Late', 'Charged off', 'Current']
const BRANCHES = 500

/** A made-up export of a million loans, with gaps, and a table of most of their branches. Made once. */
export function bankExport(cache) {
  const paths = ['export.csv', 'branches.csv'].map((name) => join(cache, name))
  if (paths.every((path) => existsSync(path))) return paths
  const random = randomLcg(2)
  const below = (count) => Math.floor(random() * count)
  const loans = Array.from({ length: ROWS }, (_, row) => [
    row + 1,
    `B${below(BRANCHES + 10)}`,
    1000 + below(90_000),
    random() < 0.03 ? '' : 1000 * below(200),
    new Date(Date.UTC(2015, 0, 1 + below(3650))).toISOString().slice(0, 10),
    STATUSES[below(STATUSES.length)],
    12 * (1 + below(5)),
    (3 + 9 * random()).toFixed(2),
  ])
  writeFileSync(paths[0], ['id,branch,amount,income,signed,status,term,rate', ...loans].join('\n'))
  writeFileSync(
    paths[1],
    ['branch,region', ...Array.from({ length: BRANCHES }, (_, at) => `B${at},r${at % 8}`)].join('\n'),
  )
  return paths
}

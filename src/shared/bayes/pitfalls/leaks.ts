import { sum } from 'd3-array'
import { message, type Message } from '../../message'
import { meansMissing, readNumber } from '../../table/number'
import { type Inspected } from './sample'

/** A gap is no accident where the other classes would have had this many such rows: e⁻¹² by chance. */
const EXPECTED_ELSEWHERE = 12

function countsWhere({ tally }: Inspected, classes: number, test: (value: number, counts: number[]) => boolean) {
  const sums = Array.from({ length: classes }, () => 0)
  tally.forEach((counts, value) => {
    if (test(value, counts)) for (let label = 0; label < classes; label++) sums[label] += counts[label]
  })
  return sums
}

/** The classes that have such rows, if the others have none, or a hundredth as many. */
function classesAlone(some: readonly number[], all: readonly number[]): number[] | undefined {
  const labels = [...all.keys()].filter((label) => some[label] >= Math.max(5, 0.1 * all[label]))
  if (labels.length === 0 || (labels.length > 1 && all.length > 4)) return undefined
  const [within, members] = [some, all].map((counts) => sum(labels.map((label) => counts[label])))
  const expected = (within / members) * (sum(all) - members)
  const outside = sum(some) - within
  const isAlone = outside === 0 || (outside <= expected / 100 && within >= 0.3 * members)
  return isAlone && expected >= EXPECTED_ELSEWHERE ? labels : undefined
}

const wrongBy = (counts: readonly number[]) => sum(counts) - Math.max(...counts)

/** The mistakes of the best rule on this column alone, with one more for each category and each cut, lest it memorise. It stops counting past `enough`. */
function mistakesBy({ tally, levels }: Inspected, classes: number, enough: number): number {
  if (levels) return sum([...tally.values()].map((counts) => wrongBy(counts) + 1)) - classes
  // By the class that is named for the latest values.
  const least = Array.from({ length: classes }, () => 0)
  for (const value of new Float64Array([...tally.keys()]).sort()) {
    const counts = tally.get(value) ?? []
    const afterCut = Math.min(...least) + 1
    if (afterCut - classes > enough) break
    const rows = sum(counts)
    for (let label = 0; label < classes; label++) least[label] = Math.min(least[label], afterCut) + rows - counts[label]
  }
  return Math.min(...least) - (classes - 1)
}

/** How a column gives the class away, if it does. */
export function leakIn(column: Inspected, classes: readonly string[]): Message | undefined {
  const { levels, tally } = column
  const where = (test: Parameters<typeof countsWhere>[2]) => countsWhere(column, classes.length, test)
  const named = (labels: number[]) => ({ classes: labels.map((label) => `“${classes[label]}”`) })
  const all = where(() => true)

  // Among many classes, a yes or no that marks just one is ordinary: only birds have feathers.
  const countsZeros = classes.length === 2 || tally.size > 3
  const isEmpty = (value: number) =>
    Number.isNaN(value) ||
    (countsZeros && (levels ? meansMissing(levels[value]) || readNumber(levels[value]) === 0 : value === 0))
  const empty = where(isEmpty)
  const filled = all.map((count, label) => count - empty[label])
  const filledFor = classesAlone(filled, all)
  if (filledFor) return message('pitfalls.filledFor', named(filledFor))

  const isMostOf = (counts: number[], label: number) => counts[label] >= all[label] / 2
  const emptyFor = classesAlone(empty, all)
  if (emptyFor?.every((label) => isMostOf(empty, label))) return message('pitfalls.emptyFor', named(emptyFor))

  const few = 0.03 * wrongBy(all)
  if (wrongBy(all) >= 20 && mistakesBy(column, classes.length, few) <= few) return message('pitfalls.tellsAlone')
  if (!levels || classes.length !== 2) return undefined
  const rare = all[0] < all[1] ? 0 : 1
  const own = where((_, counts) => counts[1 - rare] === 0 && counts[rare] >= 10)
  return isMostOf(own, rare) && classesAlone(own, all) ? message('pitfalls.valuesFor', named([rare])) : undefined
}

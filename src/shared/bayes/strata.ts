import { randomSource } from '../random'

export interface Labelled {
  classes: readonly string[]
  /** The class of every row of the table. */
  labels: Int32Array
  /** The rows that have a class. */
  rows: Uint32Array
}

function countClasses(labels: Int32Array, rows: Uint32Array, sizes: Int32Array): void {
  for (let index = 0; index < rows.length; index++) sizes[labels[rows[index]]]++
}

function placeRows(labels: Int32Array, rows: Uint32Array, places: Int32Array, order: Uint32Array): void {
  for (let index = 0; index < rows.length; index++) order[places[labels[rows[index]]]++] = rows[index]
}

const grouped = new WeakMap<Uint32Array, { labels: Int32Array; groups: Uint32Array[] }>()

/** The rows of each class, in their order. Sampling and fitting share them, so neither may change them. */
export function rowsByClass({ classes, labels, rows }: Labelled): readonly Uint32Array[] {
  const known = grouped.get(rows)
  if (known?.labels === labels && known.groups.length === classes.length) return known.groups
  const sizes = new Int32Array(classes.length)
  countClasses(labels, rows, sizes)
  let end = 0
  const starts = sizes.map((size) => (end += size) - size)
  const order = new Uint32Array(rows.length)
  const groups = Array.from(starts, (start, label) => order.subarray(start, start + sizes[label]))
  placeRows(labels, rows, starts, order)
  grouped.set(rows, { labels, groups })
  return groups
}

/** With no branch for the processor to guess at. */
function copyOutside(rows: Uint32Array, foldOf: Int32Array, fold: number): Uint32Array {
  const into = new Uint32Array(rows.length)
  let count = 0
  for (let index = 0; index < rows.length; index++) {
    into[count] = rows[index]
    // 1 where they differ.
    count += -(foldOf[rows[index]] ^ fold) >>> 31
  }
  return into.subarray(0, count)
}

/** The rows outside a fold. Sifting each class's rows too costs far less than grouping them afresh. */
export function rowsOutside(data: Labelled, foldOf: Int32Array, fold: number): Uint32Array {
  const sifted = (rows: Uint32Array) => copyOutside(rows, foldOf, fold)
  const rows = sifted(data.rows)
  grouped.set(rows, { labels: data.labels, groups: rowsByClass(data).map(sifted) })
  return rows
}

/** `countOf` a class's size from each class: one at random from each stretch of it, so that none are shuffled. */
export function spreadSample(data: Labelled, countOf: (size: number) => number, seed: number): Uint32Array {
  const random = randomSource(seed)
  const drawn: number[] = []
  for (const rows of rowsByClass(data)) {
    const count = Math.min(rows.length, Math.ceil(countOf(rows.length)))
    for (let nth = 1, start = 0; nth <= count; nth++) {
      const end = Math.floor((nth * rows.length) / count)
      drawn.push(rows[start + Math.floor(random() * (end - start))])
      start = end
    }
  }
  return new Uint32Array(drawn).sort()
}

/** Class after class, each in a random order, so that rows taken at even steps are a stratified sample. */
export function shuffledByClass(data: Labelled, seed: number): Uint32Array {
  const { labels, rows } = data
  const random = randomSource(seed)
  let sum = 0
  const starts = Int32Array.from(rowsByClass(data), ({ length }) => (sum += length) - length)

  // Fisher and Yates's shuffle, inside out, within each class.
  const order = new Uint32Array(rows.length)
  const placed = new Int32Array(starts.length)
  for (let index = 0; index < rows.length; index++) {
    const label = labels[rows[index]]
    const end = starts[label] + placed[label]++
    const place = starts[label] + Math.floor(random() * placed[label])
    order[end] = order[place]
    order[place] = rows[index]
  }
  return order
}

/** `size` of the rows, with each class in its proportion to within one row. */
export function stratifiedSample(data: Labelled, size: number, seed: number): Uint32Array {
  const order = shuffledByClass(data, seed)
  return Uint32Array.from({ length: size }, (_, nth) => order[Math.floor(((nth + 0.5) * order.length) / size)]).sort()
}

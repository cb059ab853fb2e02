import { randomSource } from '../random'

export interface Labelled {
  classes: readonly string[]
  /** The class of every row of the table. */
  labels: Int32Array
  /** The rows that have a class. */
  rows: Uint32Array
}

/** The rows of each class, in their order. */
export function rowsByClass({ classes, labels, rows }: Labelled): Uint32Array[] {
  const sizes = new Uint32Array(classes.length)
  for (let index = 0; index < rows.length; index++) sizes[labels[rows[index]]]++
  const groups = Array.from(sizes, (size) => new Uint32Array(size))
  const placed = new Uint32Array(classes.length)
  for (let index = 0; index < rows.length; index++) {
    const label = labels[rows[index]]
    groups[label][placed[label]++] = rows[index]
  }
  return groups
}

/** Class after class, each in a random order, so that rows taken at even steps are a stratified sample. */
export function shuffledByClass({ classes, labels, rows }: Labelled, seed: number): Uint32Array {
  const random = randomSource(seed)
  const sizes = new Uint32Array(classes.length)
  for (const row of rows) sizes[labels[row]]++
  const starts = new Uint32Array(classes.length)
  for (let label = 1; label < starts.length; label++) starts[label] = starts[label - 1] + sizes[label - 1]

  // Fisher and Yates's shuffle, inside out, within each class.
  const order = new Uint32Array(rows.length)
  const placed = new Uint32Array(classes.length)
  for (const row of rows) {
    const label = labels[row]
    const end = starts[label] + placed[label]++
    const place = starts[label] + Math.floor(random() * placed[label])
    order[end] = order[place]
    order[place] = row
  }
  return order
}

/** `size` of the rows, with each class in its proportion to within one row. */
export function stratifiedSample(data: Labelled, size: number, seed: number): Uint32Array {
  const order = shuffledByClass(data, seed)
  return Uint32Array.from({ length: size }, (_, nth) => order[Math.floor(((nth + 0.5) * order.length) / size)]).sort()
}

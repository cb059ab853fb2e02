import type { Book, Place } from './book'
import { Calculation, type Node } from './calculation'
import { Recorder } from './recorder'
import { Slot, type Tape } from './tape'
import type { Scalar } from './values'

/** One for each input, in order. With `undefined`, the cell keeps its own value or formula. */
export type Inputs = readonly (Scalar | undefined)[]

/** The outputs, or undefined where the closures must be asked. */
type Replay = (inputs: Inputs) => Scalar[] | undefined

/** Recording takes about as long as this many runs of the closures. */
const RUNS_TO_RECORD = 100

/**
 * A replay that holds while the `moved` inputs are numbers and the others stay as in `usual`, and the formula cells
 * that it rests on.
 */
export function record(
  book: Book,
  inputs: readonly Place[],
  outputs: readonly Place[],
  usual: Inputs,
  moved: ReadonlySet<number>,
): { replay: Replay; reached: Node[] } {
  const calculation = new Calculation(book, inputs)
  calculation.set(usual)
  const recorder = new Recorder(calculation)
  const nodes = inputs.map((place) => calculation.node(place))
  // Of two inputs in one cell, the last counts.
  const slots = nodes.map((node, at) =>
    moved.has(at) && nodes.lastIndexOf(node) === at ? recorder.input(node) : undefined,
  )
  const results = outputs.map((place) => recorder.cell(calculation.node(place)))
  return { replay: replayOf(recorder.tape.finish(), usual, slots, results), reached: calculation.reached }
}

/** Apart, so that it does not keep the calculation in memory. */
const replayOf =
  (
    { values, run }: ReturnType<Tape['finish']>,
    usual: Inputs,
    slots: (Slot | undefined)[],
    results: (Slot | Scalar)[],
  ): Replay =>
  (given) => {
    for (const [at, slot] of slots.entries()) {
      const value = given[at]
      if (slot ? !Number.isFinite(value) : value !== usual[at]) return undefined
      if (slot) values[slot.at] = value as number
    }
    run()
    if (results.some((result) => result instanceof Slot && Number.isNaN(values[result.at]))) return undefined
    return results.map((result) => (result instanceof Slot ? result.readFrom(values) : result))
  }

/** Records a model that is run often, for the inputs that keep changing. While that fails it tries ever more seldom. */
export class ShortCut {
  replay?: Replay
  readonly #moved = new Set<number>()
  #last?: Inputs
  #runs = 0
  #due = RUNS_TO_RECORD

  constructor(private readonly recorded: (usual: Inputs, moved: ReadonlySet<number>) => Replay | undefined) {}

  /** Told of each run that the closures had to make. */
  missed(inputs: Inputs): void {
    for (const [at, value] of inputs.entries()) if (this.#last && value !== this.#last[at]) this.#moved.add(at)
    this.#last = inputs
    if (++this.#runs < this.#due) return
    this.#due *= 4
    const replay = this.recorded(inputs, new Set([...this.#moved].filter((at) => typeof inputs[at] === 'number')))
    if (replay?.(inputs)) this.replay = replay
  }
}

import { Refusal, refuse, type Message } from '../message'
import { cellAt, holds, type Book, type Place } from './book'
import { Calculation, type Node } from './calculation'
import { compileFormula } from './cells'
import { toText } from './coerce'
import { addressOf } from './parse'
import { precedents } from './places'
import { differs, linkWarnings } from './recalculate'
import { record, ShortCut, type Inputs } from './short-cut'
import { spillArea } from './spills'
import { isError, type Scalar } from './values'

export interface Model {
  /** One value for each output, memoised. An Excel error is a value. Refuses where a needed cell cannot be worked out. */
  run: (inputs: Inputs) => readonly Scalar[]
  /** Any cell's value with these inputs: `undefined` where it cannot be worked out. */
  valuesAt: (inputs: Inputs) => (place: Place) => Scalar | undefined
  /** The cell in which an output's Excel error arises. */
  errorSource: (inputs: Inputs, output: number) => Place
  /** For each output, the numbers of the inputs that it may depend on. */
  readonly uses: number[][]
  /** How many formulas the outputs need. */
  size: number
  warnings: Message[]
}

/** How many sets of inputs are remembered. */
const REMEMBERED = 50_000

export function shownValue(value: Scalar): string {
  const text = toText(value)
  return isError(text) ? text.text : text
}

const keyOf = (inputs: Inputs) =>
  inputs
    .map((each) => (typeof each === 'string' ? JSON.stringify(each) : isError(each) ? each.text : String(each)))
    .join()

export function valueOf(calculation: Calculation, node: Node): Scalar {
  const { failure, value } = calculation.settle(node)
  if (failure) throw new Refusal([failure.reason(calculation.book)])
  return value as Scalar
}

/** Refuses, naming the cell, where one that an output needs cannot be worked out or comes out unlike its stored result. */
export function compileModel(book: Book, inputs: readonly Place[], outputs: readonly Place[]): Model {
  const [working, unset] = [new Calculation(book, inputs), new Calculation(book)]
  // An input whose own formula cannot be worked out stands at its stored result.
  const usual = inputs.map((place) =>
    unset.settle(unset.node(place)).failure ? cellAt(book, place)?.value : undefined,
  )
  const asSaved = usual.some((value) => value !== undefined) ? new Calculation(book, inputs) : unset
  asSaved.set(usual)
  const nodes = outputs.map((place) => working.node(place))
  const known = new Map<string, readonly Scalar[]>()
  let checked = 0

  const firstOutOfDate = (reached: Node[]) =>
    reached.map(({ place }) => asSaved.settle(asSaved.node(place))).find((node) => !node.failure && differs(book, node))

  /** Other inputs may lead down other sides of an IF, so each cell is checked when it is first needed. */
  function check(): void {
    const first = firstOutOfDate(working.reached.slice(checked))
    if (first)
      refuse('recalc.outOfDate', {
        cell: addressOf(book, first.place),
        stored: shownValue(first.cell?.value ?? null),
        value: shownValue(first.value as Scalar),
      })
    checked = working.reached.length
  }

  const filled = (values: Inputs) => usual.map((stored, at) => (values[at] === undefined ? stored : values[at]))

  const shortCut = new ShortCut((given, moved) => {
    const { replay, reached } = record(book, inputs, outputs, given, moved)
    return firstOutOfDate(reached) ? undefined : replay
  })

  function workOut(given: Inputs): Scalar[] {
    working.set(given)
    const results = nodes.map((node) => valueOf(working, node))
    if (checked < working.reached.length) check()
    shortCut.missed(given)
    return results
  }

  function run(values: Inputs): readonly Scalar[] {
    const key = keyOf(values)
    let results = known.get(key)
    if (results) return results
    const given = filled(values)
    results = shortCut.replay?.(given) ?? workOut(given)
    if (known.size >= REMEMBERED) known.clear()
    known.set(key, results)
    return results
  }

  let shown: Calculation | undefined
  const valuesAt = (values: Inputs) => (place: Place) => {
    shown ??= new Calculation(book, inputs)
    shown.set(filled(values))
    const { failure, value } = shown.settle(shown.node(place))
    return failure ? undefined : (value as Scalar)
  }

  function errorSource(values: Inputs, output: number): Place {
    const fresh = new Calculation(book, inputs)
    fresh.set(filled(values))
    let source = fresh.settle(fresh.node(outputs[output]))
    const namedBy = ({ cell }: Node) => (cell?.formula ? compileFormula(fresh, cell).compiler.found.areas : [])
    let named = namedBy(source)
    for (const node of fresh.reached.toReversed()) {
      if (node.value !== source.value || !named.some((area) => holds(area, node.place))) continue
      source = node
      named = namedBy(node)
    }
    return source.place
  }

  const usedBy = (output: Place) => {
    const { areas, isRoaming } = precedents(new Calculation(book), output)
    const own = spillArea(output)
    return inputs.flatMap((input, at) =>
      isRoaming || holds(own, input) || areas.some((area) => holds(area, input)) ? at : [],
    )
  }

  run(usual)
  let uses: number[][] | undefined
  return {
    run,
    valuesAt,
    errorSource,
    get uses() {
      return (uses ??= outputs.map(usedBy))
    },
    size: working.reached.length,
    warnings: linkWarnings(working),
  }
}

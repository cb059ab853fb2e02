import { compareNumbers } from './coerce'
import { CANCELLED, power } from './operators'
import type { Scalar } from './values'

/** `runArithmetic` spells these numbers out, since only literals are folded into its loop. */
export const STEPS = { '+': 0, '-': 1, '*': 2, '/': 3, 'last+': 4, 'last-': 5, MIN: 6, MAX: 7, IF: 8, '^': 9 } as const
const COMPARE = 10
const CALL = 11

/** A place on the tape, which holds a number, or 1 and 0 for TRUE and FALSE. NaN stands for anything else. */
export class Slot {
  constructor(
    readonly at: number,
    readonly isTruth = false,
  ) {}

  readFrom(values: Float64Array): number | boolean {
    return this.isTruth ? values[this.at] === 1 : values[this.at]
  }
}

type Call = (values: Float64Array) => number

/** Arithmetic as a flat list of steps, each after those that it reads. All pass NaN on, but for the side that an IF leaves. */
export class Tape {
  /** Five numbers a step: its kind, its result's place, and three operands. */
  readonly #code: number[] = []
  readonly #start: number[] = []
  readonly #calls: Call[] = []

  number(value: number): Slot {
    return new Slot(this.#start.push(value) - 1)
  }

  step(name: keyof typeof STEPS, a: Slot, b: Slot, c = b): Slot {
    return this.#add(STEPS[name], a.at, b.at, c.at)
  }

  /** `holds` is asked of each order: −1, 0 and 1. */
  compare(a: Slot, b: Slot, holds: (order: number) => boolean): Slot {
    const orders = [-1, 0, 1].reduce((bits, order) => bits | (Number(holds(order)) << (order + 1)), 0)
    return this.#add(COMPARE, a.at, b.at, orders, true)
  }

  call(call: Call, isTruth: boolean): Slot {
    return this.#add(CALL, 0, 0, this.#calls.push(call) - 1, isTruth)
  }

  #add(step: number, a: number, b: number, c: number, isTruth = false): Slot {
    const { at } = this.number(NaN)
    this.#code.push(step, at, a, b, c)
    return new Slot(at, isTruth)
  }

  /** Every slot's value, and what works them out again after some are set. */
  finish(): { values: Float64Array; run: () => void } {
    const [code, values, calls] = [new Int32Array(this.#code), new Float64Array(this.#start), this.#calls]
    return { values, run: () => run(code, values, calls) }
  }
}

const orNaN = (value: Scalar) => (typeof value === 'number' && Number.isFinite(value) ? value : NaN)

/** Goes on to the first step that needs a call, and gives its place. A call in this loop would slow all its steps. */
function runArithmetic(code: Int32Array, values: Float64Array, from: number): number {
  const tiny = CANCELLED
  for (let at = from; at < code.length; at += 5) {
    const step = code[at]
    const a = values[code[at + 2]]
    const b = values[code[at + 3]]
    let result: number
    if (step < 2) result = step === 0 ? a + b : a - b
    else if (step < 4) result = step === 2 ? a * b : a / b
    else if (step < 6) {
      result = step === 4 ? a + b : a - b
      if (Math.abs(result) < tiny * Math.abs(a)) result = 0
    } else if (step < 8) result = step === 6 ? Math.min(a, b) : Math.max(a, b)
    else if (step === 8) result = Number.isNaN(a) ? a : a === 0 ? values[code[at + 4]] : b
    else return at
    values[code[at + 1]] = result - result === 0 ? result : NaN
  }
  return code.length
}

function run(code: Int32Array, values: Float64Array, calls: readonly Call[]): void {
  for (let at = 0; (at = runArithmetic(code, values, at)) < code.length; at += 5) {
    const step = code[at]
    const a = values[code[at + 2]]
    const b = values[code[at + 3]]
    let result: number
    if (step === CALL) result = orNaN(calls[code[at + 4]](values))
    else if (Number.isNaN(a - b)) result = NaN
    else if (step === COMPARE) result = (code[at + 4] >> (compareNumbers(a, b) + 1)) & 1
    else result = orNaN(power(a, b))
    values[code[at + 1]] = result
  }
}

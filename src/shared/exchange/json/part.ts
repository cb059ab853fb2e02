import type { MessageKey } from '../../locales/keys'
import { message, Refusal, type Message, type Params } from '../../message'
import { JsonObject, Numeral, type Json } from './json-reader'

/** Keys that only lead from one branch to the next, and so say nothing about a place. */
const CONNECTING_KEYS = new Set(['root', 'node', 'branches'])
const LONGEST_PLACE = 9

/** A value in a model file, or the lack of one, that knows where it is and so can refuse with its place. */
export class Part {
  constructor(
    readonly value: Json | undefined,
    private readonly parent?: Part,
    private readonly key: string | number = '',
  ) {}

  get given(): boolean {
    return this.value !== undefined
  }

  get isObject(): boolean {
    return this.value instanceof JsonObject
  }

  /** For a value that null leaves out. */
  get orAbsent(): Part {
    return this.value === null ? new Part(undefined, this.parent, this.key) : this
  }

  /** Unlike `fields`, does not check the object's other keys. */
  field(key: string): Part {
    return new Part(this.value instanceof JsonObject ? this.value.get(key) : undefined, this, key)
  }

  /** Reads an object that may have only these keys. */
  fields<Key extends string>(keys: readonly Key[]): (key: Key) => Part {
    if (this.value instanceof JsonObject) {
      for (const name of this.value.keys()) {
        if (!keys.includes(name as Key)) this.field(name).refuse('exchange.unknownKey', { name, keys })
      }
    } else if (this.given) this.expected('exchange.anObject')
    return (key) => this.field(key)
  }

  list(): Part[] {
    if (!Array.isArray(this.value)) return this.given ? this.expected('exchange.aList') : []
    return this.value.map((item, index) => new Part(item, this, index))
  }

  each<T>(read: (item: Part) => T): T[] {
    return this.list().map(read)
  }

  /** Reads an object whose keys are users' names, or the same as a list of [name, value] pairs. */
  keyed<T>(read: (name: string, part: Part, position: number) => T): T[] {
    const { value = [] } = this
    if (value instanceof JsonObject) return [...value.keys()].map((name, at) => read(name, this.field(name), at))
    if (!Array.isArray(value)) this.expected('exchange.anObject')
    return value.map((pair, at) =>
      Array.isArray(pair) && pair.length === 2 && typeof pair[0] === 'string'
        ? read(pair[0], new Part(pair[1], this, pair[0]), at)
        : this.expected('exchange.anObject'),
    )
  }

  /** A number counts as the text that it was written with. */
  text(wanted: MessageKey = 'exchange.aText'): string {
    const { value = '' } = this
    if (value instanceof Numeral) return value.text
    return typeof value === 'string' || typeof value === 'number' ? String(value) : this.expected(wanted)
  }

  texts(): string[] {
    return this.list().map((item) => item.text())
  }

  formula(): string {
    return this.text('exchange.aFormula')
  }

  /** One value of a table or a case. Null is a missing value. */
  cell(): string {
    return typeof this.value === 'boolean' ? String(this.value) : this.orAbsent.text('exchange.aCell')
  }

  number(): number {
    const number = this.value instanceof Numeral ? Number(this.value.text) : this.value
    return typeof number === 'number' && Number.isFinite(number) ? number : this.expected('exchange.aNumber')
  }

  wholeNumber(low: number, high: number): number {
    const number = this.number()
    if (Number.isInteger(number) && number >= low && number <= high) return number
    return this.expected('exchange.aWholeNumber', { low, high })
  }

  flag(): boolean {
    const { value = false } = this
    return typeof value === 'boolean' ? value : this.expected('exchange.aFlag')
  }

  /** Required, unless there is a `usual` choice. */
  choice<Option extends string>(options: readonly Option[], usual?: Option): Option {
    const chosen = this.given ? options.find((option) => option === this.value) : usual
    return chosen ?? this.expected('exchange.oneOf', { options: options.map((option) => `"${option}"`).join(', ') })
  }

  /** The one key, of several that exclude each other, that this object has. */
  variant<Key extends string>(keys: readonly Key[]): [Key, Part] {
    const field = this.fields(keys)
    const given = keys.filter((key) => field(key).given)
    return given.length === 1 ? [given[0], field(given[0])] : this.refuse('exchange.exactlyOne', { keys })
  }

  expected(what: MessageKey, params?: Params): never {
    const wanted = message(what, params)
    if (this.value === undefined) this.refuse('exchange.missing', { wanted })
    return this.refuse('exchange.wrongType', { wanted, found: describe(this.value) })
  }

  refuse(key: MessageKey, params?: Params): never {
    throw new Refusal([this.at(message(key, params))])
  }

  at(problem: Message): Message {
    const steps: string[] = []
    let line: number | undefined
    for (const { value, parent, key } of Part.upFrom(this)) {
      const holder = parent?.value
      if (line === undefined && steps.length === 0 && value instanceof JsonObject) line = value.lines[0]
      if (line === undefined && holder instanceof JsonObject) line = holder.lines[[...holder.keys()].indexOf(`${key}`)]
      const name = value instanceof JsonObject ? value.get('name') : undefined
      const named = typeof name === 'string' && name !== '' ? `“${name}”` : undefined
      if (typeof key === 'number') steps.push(named ?? `#${key + 1}`)
      else if (!CONNECTING_KEYS.has(key) || steps.length === 0) steps.push(named ?? key)
      else if (named) steps.push(named)
    }
    if (steps.length === 0) return problem
    if (steps.length > LONGEST_PLACE) steps.splice(LONGEST_PLACE - 3, steps.length - LONGEST_PLACE + 1, '…')
    return message('exchange.at', { line: String(line ?? 1), place: steps.reverse().join(' › '), problem })
  }

  private static *upFrom(start: Part): Generator<Part> {
    for (let part = start; part.parent; part = part.parent) yield part
  }
}

function describe(value: Json): string | Message {
  if (value instanceof JsonObject) return message('exchange.anObject')
  if (Array.isArray(value)) return message('exchange.aList')
  return (value instanceof Numeral ? value.text : JSON.stringify(value)).slice(0, 60)
}

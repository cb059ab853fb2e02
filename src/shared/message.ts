import type { MoneyStyle } from './format'
import type { MessageKey } from './locales/keys'

/** Each language counts in its own words. */
interface Money {
  amount: number
  style: MoneyStyle
}

/** A list is joined as the language joins lists, and a nested message is put into words first. */
export type Param = string | number | Money | Message | readonly (string | Message)[]
export type Params = Readonly<Record<string, Param>>

/** Something to tell the user, kept as data until the edge puts it into their language. */
export interface Message {
  key: MessageKey
  params?: Params
}

export const message = (key: MessageKey, params?: Params): Message => (params ? { key, params } : { key })

/** The user's own text, or a message that stands in where there is none. */
export type Name = string | Message

export const nameInWords = (name: Name, t: (message: Message) => string): string =>
  typeof name === 'string' ? name : t(name)

/** Bad input, with its cause and place. Any other error is a fault of ours. */
export class Refusal extends Error {
  constructor(readonly reasons: readonly Message[]) {
    super(reasons.map(({ key, params }) => `${key} ${JSON.stringify(params ?? {})}`).join('\n'))
  }
}

export function refuse(key: MessageKey, params?: Params): never {
  throw new Refusal([message(key, params)])
}

/** What to tell the user about anything thrown. Plain data, so it can cross to another thread or process. */
export const reasonsFor = (error: unknown): readonly Message[] =>
  error instanceof Refusal
    ? error.reasons
    : [message('app.unexpected', { detail: error instanceof Error ? error.message : String(error) })]

/** A result, or why there is none. */
export function tried<Value>(work: () => Value): { value?: Value; reasons?: readonly Message[] } {
  try {
    return { value: work() }
  } catch (error) {
    return { reasons: reasonsFor(error) }
  }
}

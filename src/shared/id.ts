/** Names one record of a project, or one chunk of a table. Never shown to users. */
export type Id = string

export const ID_PATTERN = /^[\w-]{1,40}$/

const randomPart = () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join('')

// One random prefix and a counter: unique across runs and threads, and cheap for a million nodes.
const prefix = randomPart()
let issued = 0

export const newId = (): Id => `${prefix}-${(issued++).toString(36)}`

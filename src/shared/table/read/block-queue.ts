import { LIMITS } from '../../limits'
import { reasonsFor, Refusal, refuse, type Message } from '../../message'
import type { Block } from './layout'
import { parseBlock, type BlockJob } from './parse-block'

/** Plain data, since a thrown `Refusal` would lose its reasons between threads. */
export type Parsed = { block: Block } | { reasons: readonly Message[] }

/** Another thread, which answers each job in turn with `tryBlock`. */
interface ParserThread {
  /** Copies the job's bytes, which are about to be overwritten. */
  send(job: BlockJob): void
  stop(): void
}

export type StartThread = (onAnswer: (parsed: Parsed) => void, onCrash: (error: unknown) => void) => ParserThread

export function tryBlock(job: BlockJob): Parsed {
  try {
    return { block: parseBlock(job) }
  } catch (error) {
    return { reasons: reasonsFor(error) }
  }
}

/** What a thread can hand over without copying. */
export const buffersOf = (parsed: Parsed): ArrayBuffer[] =>
  ('block' in parsed ? parsed.block.chunk.columns : [])
    .flatMap(({ codes, numbers }) => [codes.buffer, numbers?.buffer])
    .filter((buffer) => buffer instanceof ArrayBuffer)

/** Enough that the other thread never runs dry while this one parses a block. */
export const MOST_SENT = 3

/** Shares blocks between this thread and another. Results and refusals come in the file's order, whoever is quicker. */
export class BlockQueue {
  #thread: ParserThread | undefined
  readonly #results: Promise<Parsed>[] = []
  readonly #waiting: ((parsed: Parsed) => void)[] = []
  #rows = 0
  #hasFailed = false

  constructor(startThread?: StartThread) {
    const answer = (parsed: Parsed) => this.#waiting.shift()?.(this.#note(parsed))
    this.#thread = startThread?.(answer, (error) => {
      this.stop()
      while (this.#waiting.length > 0) answer({ reasons: reasonsFor(error) })
    })
  }

  stop(): void {
    this.#thread?.stop()
    this.#thread = undefined
  }

  /** Is done with the job's bytes when it returns. */
  async add(job: BlockJob): Promise<void> {
    if (this.#thread && this.#waiting.length < MOST_SENT) {
      this.#results.push(new Promise((resolve) => this.#waiting.push(resolve)))
      this.#thread.send(job)
    } else this.#results.push(Promise.resolve(this.#note(tryBlock(job))))
    if (this.#hasFailed) await this.blocks()
  }

  /** Every block so far, or else the first refusal. */
  async blocks(): Promise<Block[]> {
    let rows = 0
    return (await Promise.all(this.#results)).map((parsed) => {
      if ('reasons' in parsed) throw new Refusal(parsed.reasons)
      if ((rows += parsed.block.chunk.rows) > LIMITS.rows) refuse('table.tooManyRows', { limit: LIMITS.rows })
      return parsed.block
    })
  }

  #note(parsed: Parsed): Parsed {
    if ('reasons' in parsed || (this.#rows += parsed.block.chunk.rows) > LIMITS.rows) this.#hasFailed = true
    return parsed
  }
}

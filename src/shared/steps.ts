/** A long computation that pauses now and then with the share of it that is done, so that it can be cancelled. */
export type Steps<Result> = Generator<number, Result, void>

/** Runs it to the end without a pause. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next()
    if (step.done) return step.value
  }
}

/** One of `count` equal parts of a longer computation. */
export function* asPart<Result>(steps: Steps<Result>, nth: number, count: number): Steps<Result> {
  for (;;) {
    const step = steps.next()
    if (step.done) return step.value
    yield (nth + step.value) / count
  }
}

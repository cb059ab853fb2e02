const RETRIES = 3
const PERIOD_MS = 60_000

/** Call the result at each crash. It is false once they come so often that starting again would only loop. */
export function crashLimit(): () => boolean {
  let crashes: number[] = []
  return () => {
    const now = Date.now()
    crashes = [...crashes.filter((time) => now - time < PERIOD_MS), now]
    return crashes.length <= RETRIES
  }
}

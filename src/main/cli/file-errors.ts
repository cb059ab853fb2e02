import { explained } from '../store/failures'

/** Runs `action`, and turns a missing, locked or forbidden file into a refusal that names it. */
export const usingFile = <Result>(path: string, action: () => Promise<Result>): Promise<Result> =>
  action().catch((error: unknown) =>
    explained(path, () => {
      throw error
    }),
  )

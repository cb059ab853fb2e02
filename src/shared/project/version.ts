import { z } from 'zod'

export const LONGEST_VERSION_NAME = 200
export const AUTOMATIC_VERSIONS_KEPT = 20

export const versionNameSchema = z.string().trim().min(1).max(LONGEST_VERSION_NAME)

/** An earlier state of a project, as it is listed. */
export const versionSchema = z.object({
  id: z.int(),
  /** Null for an automatic version, which in time gives way to later ones. */
  name: versionNameSchema.nullable(),
  kind: z.enum(['named', 'opened', 'beforeRestore']),
  /** In milliseconds since 1970, up to the last that a `Date` holds. */
  savedAt: z.int().min(0).max(8.64e15),
})
export type Version = z.infer<typeof versionSchema>

/** The named version that has a project's figures or, where none has, the latest. */
export const editionSchema = z.object({ name: z.string(), savedAt: z.number(), isChanged: z.boolean() })
export type Edition = z.infer<typeof editionSchema>

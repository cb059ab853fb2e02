import { z } from 'zod'
import { ID_PATTERN } from './id'

// The page's content security policy forbids the code that zod would otherwise generate.
z.config({ jitless: true })

export const idSchema = z.string().regex(ID_PATTERN)

/** What every listed part of a project has. Lists are shown in order of `position`. */
export const listed = { id: idSchema, name: z.string(), position: z.number() }

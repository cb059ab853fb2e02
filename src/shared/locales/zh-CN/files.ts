import type { Translation } from '../keys'

export const files: Translation<'files'> = {}

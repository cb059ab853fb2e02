import type { Translation } from '../keys'

export const sensitivity: Translation<'sensitivity'> = {}

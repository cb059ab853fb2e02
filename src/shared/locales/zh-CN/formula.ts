import type { Translation } from '../keys'

export const formula: Translation<'formula'> = {}

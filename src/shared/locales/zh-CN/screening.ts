import type { Translation } from '../keys'

export const screening: Translation<'screening'> = {}

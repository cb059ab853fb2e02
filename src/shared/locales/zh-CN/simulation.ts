import type { Translation } from '../keys'

export const simulation: Translation<'simulation'> = {}

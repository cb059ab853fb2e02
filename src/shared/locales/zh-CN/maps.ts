import type { Translation } from '../keys'

export const maps: Translation<'maps'> = {}

import type { Translation } from '../keys'

export const data: Translation<'data'> = {}

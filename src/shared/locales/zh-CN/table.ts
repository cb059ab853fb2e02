import type { Translation } from '../keys'

export const table: Translation<'table'> = {}

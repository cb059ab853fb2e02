import type { Translation } from '../keys'

export const findOut: Translation<'findOut'> = {}

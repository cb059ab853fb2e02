import type { Translation } from '../keys'

export const candidates: Translation<'candidates'> = {}

import type { Translation } from '../keys'

export const risk: Translation<'risk'> = {}

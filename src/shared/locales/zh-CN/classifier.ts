import type { Translation } from '../keys'

export const classifier: Translation<'classifier'> = {}

import type { Translation } from '../keys'

export const information: Translation<'information'> = {}

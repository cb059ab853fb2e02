import type { Translation } from '../keys'

export const tree: Translation<'tree'> = {}

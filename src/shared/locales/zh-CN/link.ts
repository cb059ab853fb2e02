import type { Translation } from '../keys'

export const link: Translation<'link'> = {}

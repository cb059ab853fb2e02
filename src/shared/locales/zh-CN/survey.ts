import type { Translation } from '../keys'

export const survey: Translation<'survey'> = {}

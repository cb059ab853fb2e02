import type { Translation } from '../keys'

export const bayes: Translation<'bayes'> = {}

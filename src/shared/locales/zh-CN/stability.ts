import type { Translation } from '../keys'

export const stability: Translation<'stability'> = {}

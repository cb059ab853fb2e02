import type { Translation } from '../keys'

export const app: Translation<'app'> = { unexpected: '出现意外错误：{{detail}}' }

import type { Translation } from '../keys'

export const provenance: Translation<'provenance'> = {
  title: '数字的来源',
  app: '由 Branchwise {{app}} 计算。',
}

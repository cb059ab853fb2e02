import type { Input } from '@shared/bayes/kinds/kind'
import { readNumber } from '@shared/table/number'
import { t } from '../../state/language'

export function whySkipped({ takes }: Input, value: string): string {
  if (takes === 'number') return t(Number.isNaN(readNumber(value)) ? 'classifier.notNumber' : 'bayes.inNoInterval')
  return t(takes === 'text' ? 'bayes.noKnownWords' : 'classifier.unseen')
}

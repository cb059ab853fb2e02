import { expect, test } from 'vitest'
import { sentencesOf } from './sentences'

test.each([
  [['Choose “A. B”, for $1.5m.', '“Drill?” wins below 3.']],
  [['What matters most is Corp. Tax, by 4.', 'No other does.']],
  [['应选“甲。乙”。', '其余不变。']],
])('%s are sentences', (sentences) => expect(sentencesOf(sentences.join(' '))).toEqual(sentences))

import { sum } from 'd3-array'
import { foldText } from '../../table/text'
import { frequenciesOf, type Inspected } from './sample'

/** Not "none" or a dash, which are often real categories. */
const WORD = /^(?:\?+|n\/a|n\.a\.|<na>|nan|null|missing|\\n|#n\/a|缺失|-9{2,}|9{4,})$/
/** Beside these, NA is North America. */
const REGION = /^(?:eu|emea|apac|latam|asia|europe)$/
const NUMBER = /^(?:-1|-9+|9{2,}|-?9{2,}8)$/

export function codesAmong(levels: readonly string[]): string[] {
  const folded = levels.filter(({ length }) => length < 10).map((level) => [level, foldText(level)])
  const hasRegions = folded.some(([, text]) => REGION.test(text))
  return folded.filter(([, text]) => WORD.test(text) || (text === 'na' && !hasRegions)).map(([level]) => level)
}

/** The values that seem to stand for "not known". A number must also stand apart from the rest, or be far too common. */
export function missingCodesIn(column: Inspected): string[] {
  const { levels, tally } = column
  if (levels) return codesAmong([...frequenciesOf(column).keys()].map((code) => levels[code]))

  const looksLikeCode = (value: number) => Number.isInteger(value) && NUMBER.test(String(value))
  if (![...tally.keys()].some(looksLikeCode)) return []
  const frequencies = frequenciesOf(column)
  const { codes = [], others = [] } = Object.groupBy(frequencies.keys(), (value) =>
    looksLikeCode(value) ? 'codes' : 'others',
  )
  if (others.length < 3) return []
  const countOf = (value: number) => frequencies.get(value) ?? 0
  const [low, high] = [Math.min(...others), Math.max(...others)]
  const commonest = Math.max(...others.map((value) => (value === 0 ? 0 : countOf(value))))
  const filled = sum([...frequencies.values()])

  function standsOut(code: number): boolean {
    const count = countOf(code)
    if (code === -1) return low >= 0 && others.length >= 10 && count > Math.max(2, countOf(0), countOf(1))
    const gap = Math.max(code - high, low - code) / (high - low)
    if (gap > 5 || (count >= 3 && (gap > 0.3 || (code < 0 && low >= 0)))) return true
    // Prices end in 99 and 999 too.
    return (Math.abs(code) >= 9999 || (gap > 0 && code >= 999)) && count >= Math.max(filled / 100, 5 * commonest)
  }
  return codes.filter(standsOut).map(String)
}

import { foldText } from '../../table/text'

export type Tokeniser = (text: string) => string[]

const HAN_RUN = /(\p{Script=Han}+)/u
/** A letter or digit of a script that puts spaces between its words. */
const SPACED = String.raw`[[\p{L}\p{N}]--\p{Script=Han}]`
const IS_SPACED = new RegExp(SPACED, 'v')
/** Text that splits at its spaces exactly as the segmenter, which is far slower, would split it. */
const PLAIN = /^[a-z0-9 ]*$/

const segmenter = new Intl.Segmenter('en', { granularity: 'word' })

function addWords(text: string, words: string[]): void {
  if (PLAIN.test(text)) {
    for (const word of text.split(' ')) if (word !== '') words.push(word)
  } else for (const { segment, isWordLike } of segmenter.segment(text)) if (isWordLike) words.push(segment)
}

/** Chinese has no spaces, and its characters and their pairs classify better than a segmenter's guesses at words. */
function addCharacters(run: string, words: string[]): void {
  let before = ''
  for (const character of run) {
    if (before !== '') words.push(before + character)
    words.push(character)
    before = character
  }
}

/** Matches the longest phrase, and never inside a spaced word: "art" is not found in "start". */
function patternOf(dictionary: readonly string[]): RegExp | null {
  const phrases = dictionary.map(foldText).filter((phrase) => phrase !== '')
  const choices = phrases
    .toSorted((a, b) => b.length - a.length)
    .map((phrase) => {
      const before = IS_SPACED.test(phrase[0]) ? `(?<!${SPACED})` : ''
      const after = IS_SPACED.test(phrase.slice(-1)) ? `(?!${SPACED})` : ''
      return before + phrase.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&') + after
    })
  return choices.length > 0 ? new RegExp(`(${choices.join('|')})`, 'v') : null
}

/** Splits text into folded words. A phrase of the dictionary is one word. */
export function tokeniser(dictionary: readonly string[]): Tokeniser {
  const phrases = patternOf(dictionary)
  return (text) => {
    const words: string[] = []
    // Splitting at a captured pattern leaves the matches at the odd places.
    for (const [place, part] of (phrases ? foldText(text).split(phrases) : [foldText(text)]).entries()) {
      if (place % 2 === 1) words.push(part)
      else part.split(HAN_RUN).forEach((run, index) => (index % 2 === 1 ? addCharacters : addWords)(run, words))
    }
    return words
  }
}

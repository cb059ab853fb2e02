import { tokeniser } from './text-words'

/** Some texts as numbered words. Text `i` is `ids` from `starts[i]` up to `starts[i + 1]`. */
interface Corpus {
  words: string[]
  ids: number[]
  starts: Uint32Array
}

const known = new WeakMap<readonly string[], { key: string; corpus: Corpus }>()

/** Splitting is the slow part, so a column's texts are split once, however many folds fit and score them. */
export function corpusOf(texts: readonly string[], dictionary: readonly string[]): Corpus {
  const key = JSON.stringify(dictionary)
  const last = known.get(texts)
  if (last?.key === key) return last.corpus

  const split = tokeniser(dictionary)
  const idOf = new Map<string, number>()
  const corpus: Corpus = { words: [], ids: [], starts: new Uint32Array(texts.length + 1) }
  texts.forEach((text, index) => {
    for (const word of split(text)) {
      let id = idOf.get(word)
      if (id === undefined) idOf.set(word, (id = corpus.words.push(word) - 1))
      corpus.ids.push(id)
    }
    corpus.starts[index + 1] = corpus.ids.length
  })
  known.set(texts, { key, corpus })
  return corpus
}

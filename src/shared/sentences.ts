/** A full stop within a name ends nothing: the name stands in quotation marks, or the stop follows a word such as Corp. */
const SENTENCE = /(?:“[^“”]*”|.)+?(?:(?<!\b\p{Lu}\p{Ll}{0,3})[.?!](?= [\p{Lu}“\d]) |[。？！](?![）”])|$)/gsu

/** Each with the space that follows it. The first of an answer is its finding, and can stand as a title. */
export const splitSentences = (text: string): string[] => text.match(SENTENCE) ?? []

export const sentencesOf = (text: string): string[] => splitSentences(text).map((each) => each.trim())

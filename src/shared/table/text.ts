const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g

/** Text as it is shown: no invisible characters, and single spaces between words only. */
export const tidyText = (text: string): string => text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim()

/**
 * Equal for texts that differ only in case, spacing or Unicode form. Chinese is spaced out to line up (感 冒), and
 * programs write the label 1 as 1.0 in a column that has gaps, so those fold too.
 */
export const foldText = (text: string): string => (/^[\w-]*$/.test(text) ? text.toLowerCase() : foldAny(text))

const foldAny = (text: string): string =>
  tidyText(text.normalize('NFKC'))
    .toLowerCase()
    .replace(/(?<=\p{sc=Han}) | (?=\p{sc=Han})/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/^(-?\d+)\.00?$/, '$1')

/** Names and categories are matched whatever their case and spacing. */
export const isSameName = (one: string, other: string): boolean => foldText(one) === foldText(other)

/** A cell short enough to quote in a message. */
export function excerpt(text: string): string {
  const tidy = tidyText(text.slice(0, 200))
  return tidy.length > 60 ? `${tidy.slice(0, 60).toWellFormed()}…` : tidy
}

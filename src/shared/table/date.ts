import { foldText } from './text'

const MONTH = String.raw`(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?`
const DAY = String.raw`(?:[0-2]?\d|3[01])`
const YEAR = String.raw`(?:1[89]|2[01])\d\d`
const ANY_YEAR = String.raw`(?:${YEAR}|\d\d)`
const TIME = String.raw`(?:[上下]午)?\d\d?(?::\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]m)?| ?[ap]m|[时点](?:\d\d?分(?:\d\d?秒)?)?)(?: ?(?:z|utc|gmt)? ?(?:[-+]\d\d(?::?\d\d)?)?)`

const SPELLINGS = [
  String.raw`${YEAR}[-/.] ?${DAY}[-/.] ?${DAY}`,
  String.raw`${YEAR}[-/](?:0?[1-9]|1[0-2])`,
  String.raw`(?:0?[1-9]|1[0-2])/${YEAR}`,
  String.raw`${DAY}[-/.] ?${DAY}[-/.] ?${ANY_YEAR}`,
  String.raw`${DAY}(?:st|nd|rd|th|\.)?[-/ ]?${MONTH}(?:,?[-/ ]?${ANY_YEAR})?`,
  String.raw`${MONTH}[- ]${DAY}(?:st|nd|rd|th)?,?[- ]${ANY_YEAR}`,
  String.raw`${MONTH}[- ]${ANY_YEAR}`,
  String.raw`${ANY_YEAR}年${DAY}月(?:${DAY}[日号])?`,
  String.raw`${DAY}月${DAY}[日号]`,
]

const DATE = new RegExp(
  String.raw`^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?(?:${SPELLINGS.join('|')})(?:(?:星期|周)[一二三四五六日天])?(?:(?:t|,? )?${TIME})?$`,
)

/** Dates are recognised but never converted, so 01/02/2024 needs no guess at which is the month. */
export const looksLikeDate = (text: string): boolean => text.length <= 60 && DATE.test(foldText(text))

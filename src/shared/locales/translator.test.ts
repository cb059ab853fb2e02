import { expect, test } from 'vitest'
import * as english from './en'
import { translator } from './translator'
import * as chinese from './zh-CN'

const placeholders = (text) => [...new Set(text.match(/{{\w+}}/g))].toSorted((a, b) => (a < b ? -1 : 1))
const entries = (language) =>
  Object.entries(language).flatMap(([area, texts]) =>
    Object.entries(texts)
      .filter(([name]) => !name.endsWith('_one'))
      .map(([name, text]) => [`${area}.${name}`, placeholders(text)]),
  )

test('Chinese has every English message, with the same placeholders', () => {
  expect(Object.fromEntries(entries(chinese))).toEqual(Object.fromEntries(entries(english)))
})

test("a user's text is never read as a placeholder", () => {
  const detail = '{{detail}} $t(app.unexpected) $& <b>'
  expect(translator('en')('app.unexpected', { detail })).toBe(`Something went wrong: ${detail}`)
})

const chineseTexts = Object.entries(chinese).flatMap(([area, texts]) =>
  Object.entries(texts).map(([name, text]) => ({ key: `${area}.${name}`, text: String(text) })),
)
const chineseWhere = (isWrong) => chineseTexts.filter(({ text }) => isWrong(text))

test('no Chinese message is empty or left in English', () => {
  const sameInBoth = /{{\w+}}|Branchwise|English|Excel|CSV|UTF-8|PDF|PNG|SVG/g
  const isEnglish = (text) => !/\p{Script=Han}/u.test(text) && /[a-z]{2}/i.test(text.replace(sameInBoth, ''))
  expect(chineseWhere((text) => text.trim() === '' || isEnglish(text))).toEqual([])
})

test('Chinese uses one word for one thing, and full-width punctuation', () => {
  expect(chineseWhere((text) => /节点|分支|贴现|损失表|风险承受|您/.test(text))).toEqual([])
  expect(chineseWhere((text) => /\p{Script=Han}([,;?!]|:( |$))|““|””/u.test(text))).toEqual([])
})

test('Chinese has a space beside digits, and none between its own characters', () => {
  const between = (low, high) => translator('zh-CN')('sensitivity.ranges', { measure: '价值', low, high })
  expect(between('$8', '9万元')).toBe('价值介于 $8 与 9万元之间')
})

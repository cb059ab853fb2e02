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

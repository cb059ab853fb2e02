import { createInstance } from 'i18next'
import type { Message, Param, Params } from '../message'
import * as english from './en'
import type { MessageKey } from './keys'
import * as chinese from './zh-CN'

export const LANGUAGES = ['en', 'zh-CN'] as const
export type Language = (typeof LANGUAGES)[number]

export const languageOf = (locale: string): Language => (/^zh/i.test(locale) ? 'zh-CN' : 'en')

export type Translate = (what: MessageKey | Message, params?: Params) => string

const i18n = createInstance()
void i18n.init({
  resources: { en: { translation: { ...english } }, 'zh-CN': { translation: { ...chinese } } },
  initAsync: false,
})

export function translator(language: Language): Translate {
  const lists = new Intl.ListFormat(language)
  const numbers = new Intl.NumberFormat(language, { maximumSignificantDigits: 12 })

  const inWords = (param: Param): string => {
    if (typeof param === 'string') return param
    if (typeof param === 'number') return numbers.format(param)
    return 'key' in param ? translate(param) : lists.format(param.map(inWords))
  }

  // Every node of a drawing asks for several at each keystroke, and i18next is slow to find them.
  const uncounted = new Map<string, string>()
  function template(key: string, count: Param | undefined): string {
    if (typeof count === 'number') return i18n.t(key, { lng: language, count, skipInterpolation: true })
    const text = uncounted.get(key) ?? i18n.t(key, { lng: language, skipInterpolation: true })
    uncounted.set(key, text)
    return text
  }

  const translate: Translate = (what, given) => {
    const { key, params = {} } = typeof what === 'string' ? { key: what, params: given } : what
    // Filled in one pass, so that a user's name that looks like a placeholder stays text.
    return template(key, params.count).replace(/{{(\w+)}}/g, (_, name: string) => inWords(params[name] ?? ''))
  }
  return translate
}

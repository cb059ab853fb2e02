import { formatMentioned, formatMoney } from '../format'
import type { Message, Param, Params } from '../message'
import type { MessageKey } from './keys'

export const LANGUAGES = ['en', 'zh-CN'] as const
export type Language = (typeof LANGUAGES)[number]

export const languageOf = (locale: string): Language => (/^zh/i.test(locale) ? 'zh-CN' : 'en')

export type Translate = (what: MessageKey | Message, params?: Params) => string

/** With any space that parts it from Chinese, which is wanted only beside digits and Latin letters. */
const PLACEHOLDER = /((?<=\p{sc=Han}) |)\{\{(\w+)\}\}( (?=\p{sc=Han})|)/gu
const OPENS_CHINESE = /^[\p{sc=Han}“]/u
const ENDS_CHINESE = /[\p{sc=Han}”]$/u

const loaded = new Map<Language, Translate>()

/** Each thread reads only the language in use, and does so before it asks for a `translator`. */
export async function loadLanguage(language: Language): Promise<Translate> {
  if (!loaded.has(language))
    loaded.set(language, translatorOf(language, language === 'en' ? await import('./en') : await import('./zh-CN')))
  return translator(language)
}

export function translator(language: Language): Translate {
  const translate = loaded.get(language)
  if (!translate) throw new Error(`The language ${language} is not loaded.`)
  return translate
}

function translatorOf(language: Language, areas: Record<string, Record<string, string>>): Translate {
  // Made on first use, since they are slow to make and most starts need none.
  let plurals: Intl.PluralRules, lists: Intl.ListFormat

  const inWords = (param: Param): string => {
    if (typeof param === 'string') return param
    if (typeof param === 'number') return formatMentioned(param)
    if ('style' in param) return formatMoney(param.amount, param.style, language)
    return 'key' in param ? translate(param) : (lists ??= new Intl.ListFormat(language)).format(param.map(inWords))
  }

  const translate: Translate = (what, given) => {
    const { key, params = {} } = typeof what === 'string' ? { key: what, params: given } : what
    const [area, name] = key.split('.')
    const form =
      typeof params.count === 'number'
        ? `${name}_${(plurals ??= new Intl.PluralRules(language)).select(params.count)}`
        : name
    const template = areas[area]?.[form] ?? areas[area]?.[name] ?? key
    // Filled in one pass, so that a user's name that looks like a placeholder stays text.
    return template.replace(PLACEHOLDER, (_, before: string, param: string, after: string) => {
      const words = inWords(params[param] ?? '')
      return (
        (before && OPENS_CHINESE.test(words) ? '' : before) + words + (after && ENDS_CHINESE.test(words) ? '' : after)
      )
    })
  }
  return translate
}

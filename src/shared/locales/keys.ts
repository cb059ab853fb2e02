import type * as english from './en'

type Areas = typeof english
type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key

/** `area.name`. A name with `_one` and `_other` forms is chosen by its `count` parameter. */
export type MessageKey = { [Area in keyof Areas]: `${Area}.${WithoutPlural<keyof Areas[Area] & string>}` }[keyof Areas]

/** An area in a language that has no singular forms. */
export type Translation<Area extends keyof Areas> = Record<Exclude<keyof Areas[Area], `${string}_one`>, string>

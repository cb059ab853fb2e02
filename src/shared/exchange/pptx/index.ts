import type { Language } from '../../locales/translator'
import type { LinkedProject } from '../../project/link'
import type { Outline, Section } from '../../report/report'

/** Some sections of the report on a tree, a portfolio or a classifier, as a .pptx file. */
export async function deckOf(
  project: LinkedProject,

  outline: Outline,
  sections: readonly Section[],
  language: Language,
): Promise<Uint8Array> {
  return (await import('./deck')).deck(project, outline, sections, language)
}

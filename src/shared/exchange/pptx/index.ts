import type { Language } from '../../locales/translator'
import type { LinkedProject } from '../../project/link'
import type { Id } from '../../id'
import type { UsersOutline } from '../../report/outline'
import type { Section } from '../../report/report'

/** Some sections of the report on a tree, a portfolio or a classifier, as a .pptx file. */
export async function deckOf(
  project: LinkedProject,

  id: Id,
  outline: UsersOutline,
  sections: readonly Section[],
  language: Language,
): Promise<Uint8Array> {
  return (await import('./deck')).deck(project, id, outline, sections, language)
}

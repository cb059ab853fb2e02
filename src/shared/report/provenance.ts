import { list } from '../analyses/blocks'
import type { Id } from '../id'
import { translator, type Language } from '../locales/translator'
import type { LinkedProject } from '../project/link'
import type { Part } from './report'

/** What the document does not know of itself. */
export interface Edition {
  /** The version of the app. */
  app: string
}

export function provenancePart(_project: LinkedProject, _id: Id, language: Language, edition?: Edition): Part {
  const t = translator(language)
  return {
    id: 'provenance',
    title: t('provenance.title'),
    build: () => ({ blocks: [list(edition ? [t('provenance.app', { app: edition.app })] : [])] }),
  }
}

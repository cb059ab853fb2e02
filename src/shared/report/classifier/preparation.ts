import { list } from '../../analyses/blocks'
import type { Translate } from '../../locales/translator'
import { message } from '../../message'
import type { Project } from '../../project/document'
import type { Dataset } from '../../table/model'
import { groupSentences, stepSentence } from '../../table/steps/sentences'
import type { Content } from '../report'

const NAMES_LISTED = 20

/** The steps that are on, in order. */
export function preparation({ steps }: Dataset, { datasets }: Project, t: Translate): Content {
  const lines = steps
    .filter(({ off }) => !off)
    .map((step) => {
      const does = stepSentence(step, datasets, NAMES_LISTED)
      if (step.type !== 'recode') return t(does)
      const groups = groupSentences(step, NAMES_LISTED).slice(0, NAMES_LISTED + 1)
      return t(groups.reduce((first, next) => message('stepList.then', { first, next }), does))
    })
  return { blocks: [list(lines, true)] }
}

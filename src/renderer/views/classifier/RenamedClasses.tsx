import type { Classifier } from '@shared/bayes/model'
import { renameCategory, type Renaming } from '@shared/project/edits/categories'
import type { Dataset } from '@shared/table/model'
import { useState } from 'react'
import { useJob, worker } from '../../state/jobs'
import { t } from '../../state/language'
import { edit } from '../../state/project'
import { Button } from '../../ui/Button'
import { Section } from '../../ui/View'
import { CategoryMatches } from '../data/replacing/CategoryMatches'

/** Mends priors, losses and linked branches that name a class which the data now calls something else. */
export function RenamedClasses({ classifier, dataset }: { classifier: Classifier; dataset: Dataset }) {
  const job = useJob(() => worker.findRenamedClasses(classifier, dataset), [classifier, dataset])
  const [chosen, setChosen] = useState<Renaming[]>([])
  if (!job.value || job.pending) return null
  function apply() {
    edit((draft) => chosen.forEach((renaming) => renameCategory(draft, dataset.id, renaming)))
    setChosen([])
  }
  return (
    <Section title={t('replacing.classesTitle')} hint={t('replacing.categoriesHint')}>
      <CategoryMatches {...job.value} column={classifier.target} chosen={chosen} onChange={setChosen} />
      <div className="row">
        <Button variant="primary" disabled={chosen.length === 0} onClick={apply}>
          {t('replacing.applyClasses')}
        </Button>
      </div>
    </Section>
  )
}

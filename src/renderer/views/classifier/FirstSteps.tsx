import type { Classifier } from '@shared/bayes/model'
import { inOrder } from '@shared/project/document'
import type { Draft } from '@shared/project/patch'
import type { Dataset } from '@shared/table/model'
import { Crosshair, FileUp, Keyboard, Shapes, Table2 } from 'lucide-react'
import { openDialog } from '../../state/dialogs'
import { t } from '../../state/language'
import { showTab } from '../../state/navigation'
import { edit, useProject } from '../../state/project'
import { ImportDialog } from '../data/ImportDialog'
import { Button } from '../../ui/Button'
import { Empty, View } from '../../ui/View'
import { setDataset, setTarget } from './edits'
import { useFirst } from '../../ui/show-more'
import { Settings } from './Settings'

export function ChooseData({ classifier }: { classifier: Classifier }) {
  const datasets = useProject((project) => project.datasets)
  const learnFrom = (draft: Draft, dataset: Dataset) => setDataset(draft, classifier.id, dataset)
  function typeIn(): void {
    const classes = [1, 2].map((number) => t('typedClassifier.class', { number }))
    const priors = classes.map((name) => ({ class: name, value: 0.5 }))
    edit((draft) => draft.update('classifiers', classifier.id, { classes, priors }))
    showTab('figures')
  }
  return (
    <View>
      <Empty icon={Shapes} title={t('classifier.noData')} text={t('classifier.noDataText')}>
        <Button variant="primary" icon={FileUp} onClick={() => openDialog(<ImportDialog onImported={learnFrom} />)}>
          {t('app.importData')}
        </Button>
        <Button icon={Keyboard} onClick={typeIn}>
          {t('typedClassifier.start')}
        </Button>
        {inOrder(datasets).map((dataset) => (
          <Button
            key={dataset.id}
            icon={Table2}
            className="first-choice"
            onClick={() => edit((draft) => learnFrom(draft, dataset))}
          >
            <span className="ellipsis">{t('classifier.useDataset', { name: dataset.name })}</span>
          </Button>
        ))}
      </Empty>
    </View>
  )
}

export function ChooseTarget({ classifier, dataset }: { classifier: Classifier; dataset: Dataset }) {
  // An outcome is most often a category, so those come first. It is never an id or a date.
  const [columns, more] = useFirst(
    dataset.columns
      .filter(({ kind }) => kind !== 'identifier' && kind !== 'date')
      .toSorted((a, b) => Number(b.kind === 'category') - Number(a.kind === 'category')),
    30,
  )
  return (
    <View inspector={<Settings classifier={classifier} dataset={dataset} />}>
      <Empty icon={Crosshair} title={t('classifier.noTarget')} text={t('classifier.noTargetText')}>
        {columns.map(({ name }) => (
          <Button
            key={name}
            className="first-choice"
            onClick={() => edit((draft) => setTarget(draft, classifier.id, name))}
          >
            <span className="ellipsis">{name}</span>
          </Button>
        ))}
        {more}
      </Empty>
    </View>
  )
}

import type { Id } from '@shared/id'
import { feedKey, inletsOf, matchColumns, type Choices, type Inlets } from '@shared/project/candidates/feeds'
import { rankingAnswer } from '@shared/project/candidates/summary'
import { inOrder, type Project } from '@shared/project/document'
import type { Dataset } from '@shared/table/model'
import type { Solution } from '@shared/tree/solution'
import { ListOrdered } from 'lucide-react'
import { useMemo } from 'react'
import { create } from 'zustand'
import { t, useLanguage } from '../../app/language'
import { useLinkedProject } from '../../app/models'
import { showTab } from '../../app/navigation'
import { DatasetChoice } from '../../data/DatasetChoice'
import { Button } from '../../ui/Button'
import { JobStatus } from '../../ui/JobStatus'
import { Notice } from '../../ui/Notice'
import { SaveSheet } from '../../ui/SaveSheet'
import { Empty, Section, View } from '../../ui/View'
import { worker } from '../../worker/client'
import { useAnalysis } from '../useAnalysis'
import { CandidatesResult } from './CandidatesResult'
import { Matching } from './Matching'

/** For each tree, the table last chosen and the changes made to its matching. */
const useChosen = create<Partial<Record<Id, { dataset: Id; choices?: Choices }>>>(() => ({}))

const isTraining = ({ classifiers }: Project, { id }: Dataset) =>
  [...classifiers.values()].some(({ dataset }) => dataset === id)

/** The table that feeds the most, of those that no classifier learns from. */
function likeliestTable(project: Project, inlets: Inlets): Dataset | undefined {
  return inOrder(project.datasets)
    .filter((dataset) => !isTraining(project, dataset))
    .map((dataset) => ({ dataset, fed: matchColumns(inlets, dataset).filter(({ column }) => column >= 0).length }))
    .filter(({ fed }) => fed > 0)
    .sort((a, b) => b.fed - a.fed)
    .at(0)?.dataset
}

export function CandidatesTab({ solution }: { solution: Solution }) {
  const { tree } = solution
  const language = useLanguage()
  const project = useLinkedProject()
  const inlets = useMemo(() => inletsOf(project, tree), [project, tree])
  const chosen = useChosen((trees) => trees[tree.id])
  const dataset = project.datasets.get(chosen?.dataset ?? '') ?? likeliestTable(project, inlets)
  const choices = chosen?.dataset === dataset?.id ? chosen?.choices : undefined
  const job = useAnalysis(
    solution,
    (linked, report) => dataset && worker.rankDataset({ project: linked, tree, dataset, choices }, report),
    [dataset, choices],
  )
  const ranking = job.value

  if (inlets.features.length + inlets.variables.length === 0) {
    return (
      <Empty icon={ListOrdered} title={t('candidates.emptyTitle')} text={t('candidates.nothingToFeed')}>
        <Button onClick={() => showTab('tree')}>{t('candidates.toTree')}</Button>
      </Empty>
    )
  }
  const choice = (
    <DatasetChoice
      label={t('candidates.table')}
      value={dataset?.id}
      onChange={(id) => useChosen.setState({ [tree.id]: { dataset: id } })}
    />
  )
  if (!dataset) {
    const names = [...new Set([...inlets.features.map(({ name }) => name), ...inlets.variables])].slice(0, 6)
    return (
      <Empty icon={ListOrdered} title={t('candidates.emptyTitle')} text={t('candidates.emptyText', { names })}>
        <div className="stack">{choice}</div>
      </Empty>
    )
  }
  const inspector = (
    <>
      <Section title={t('candidates.source')} hint={t('candidates.hint')}>
        {choice}
      </Section>
      {ranking && (
        <Section title={t('batch.save')} hint={t('candidates.saveHint')}>
          <SaveSheet
            name={t('candidates.fileName', { name: dataset.name })}
            write={(format, report) =>
              worker.writeRanking({ project, tree, dataset, choices }, language, format, report)
            }
          />
        </Section>
      )}
      <Matching
        dataset={dataset}
        feeds={matchColumns(inlets, dataset, choices)}
        onChange={(feed, column) =>
          useChosen.setState({
            [tree.id]: { dataset: dataset.id, choices: new Map(choices).set(feedKey(feed), column) },
          })
        }
      />
    </>
  )
  return (
    <View answer={ranking && t(rankingAnswer(ranking, language))} inspector={inspector}>
      <JobStatus job={job} />
      {isTraining(project, dataset) && <Notice tone="info">{t('candidates.training')}</Notice>}
      {ranking && <CandidatesResult ranking={ranking} />}
    </View>
  )
}

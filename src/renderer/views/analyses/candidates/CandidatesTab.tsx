import { candidates } from '@shared/analyses/candidates/definition'
import { sourceOf } from '@shared/analyses/candidates/source'
import { withChoice } from '@shared/project/column-choices'
import { setOptions } from '@shared/project/edits/options'
import { addPortfolio } from '@shared/project/edits/portfolios'
import { alternativesOf } from '@shared/project/portfolio-record'
import { foldText } from '@shared/table/text'
import type { Solution } from '@shared/tree/solution'
import { Briefcase, ListOrdered } from 'lucide-react'
import { useMemo } from 'react'
import { t, useLanguage } from '../../../state/language'
import { useLinkedProject } from '../../../state/models'
import { savedOptions } from '../../../state/options'
import { show } from '../../../state/navigation'
import { edit } from '../../../state/project'
import { Button } from '../../../ui/Button'
import { DatasetChoice } from '../../data/DatasetChoice'
import { SaveSheet } from '../../../ui/SaveSheet'
import { Empty, Section } from '../../../ui/View'
import { worker } from '../../../state/jobs'
import { AnalysisView, useAccount } from '../AnalysisView'
import { NothingToVary } from '../sensitivity/NothingToVary'
import { Matching } from './Matching'

export function CandidatesTab({ solution }: { solution: Solution }) {
  const { tree } = solution
  const language = useLanguage()
  const project = useLinkedProject()
  const { inlets, dataset, columns: offered, feeds } = useMemo(() => sourceOf(project, tree), [project, tree])
  const [{ columns }, set] = savedOptions(tree, 'candidates')
  const job = useAccount(candidates, solution)

  if (inlets.features.length + inlets.variables.length === 0) {
    return <NothingToVary icon={ListOrdered} title={t('candidates.emptyTitle')} text={t('candidates.nothingToFeed')} />
  }
  const choice = (
    <DatasetChoice
      label={t('candidates.table')}
      value={dataset?.id}
      onEdit={(draft, id) =>
        setOptions(draft, tree, 'candidates', { dataset: id, columns: id === dataset?.id ? columns : [] })
      }
    />
  )
  if (!dataset) {
    // One column feeds both “Budget” and “budget”.
    const alike = Map.groupBy([...inlets.features.map(({ name }) => name), ...inlets.variables], foldText)
    const names = [...alike.values()].slice(0, 6).map(([name]) => name)
    return (
      <Empty icon={ListOrdered} title={t('candidates.emptyTitle')} text={t('candidates.emptyText', { names })}>
        <div className="stack">{choice}</div>
      </Empty>
    )
  }
  const rows = { tree: tree.id, dataset: dataset.id }
  function chooseWithinBudget(name: string) {
    const made = [...project.portfolios.values()].find(
      (each) => each.rows?.tree === rows.tree && each.rows.dataset === rows.dataset,
    )
    show({ kind: 'portfolios', id: made?.id ?? edit((draft) => addPortfolio(draft, name, { rows })) }, 'choice')
  }
  const inspector = (
    <>
      <Section title={t('candidates.source')} hint={t('candidates.hint')}>
        {choice}
      </Section>
      {job.value && (
        <Section title={t('batch.save')} hint={t('candidates.saveHint')}>
          <SaveSheet
            name={t('candidates.fileName', { name: dataset.name })}
            write={(format, report) => worker.writeRanking({ project, tree, dataset }, language, format, report)}
          />
        </Section>
      )}
      {job.value && alternativesOf(project, tree).length > 1 && (
        <Section title={t('portfolioView.withinBudgetTitle')} hint={t('portfolioView.withinBudgetHint')}>
          <Button
            icon={Briefcase}
            onClick={() => chooseWithinBudget(t('portfolioView.fromTable', { name: dataset.name }))}
          >
            {t('portfolioView.withinBudget')}
          </Button>
        </Section>
      )}
      <Matching
        columns={offered}
        feeds={feeds}
        onChange={({ kind, name }, column) =>
          set({ dataset: dataset.id, columns: withChoice(columns, { kind, name, column }) })
        }
      />
    </>
  )
  return <AnalysisView job={job} inspector={inspector} />
}

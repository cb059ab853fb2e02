import { sourceOf } from '@shared/analyses/candidates/source'
import type { Id } from '@shared/id'
import { withChoice } from '@shared/project/column-choices'
import { inOrder } from '@shared/project/document'
import { setPortfolioRows, setPortfolioTrees } from '@shared/project/edits/portfolios'
import type { Draft } from '@shared/project/patch'
import { alternativesOf, type Portfolio } from '@shared/project/portfolio-record'
import type { Tree } from '@shared/tree/model'
import { useMemo } from 'react'
import { openDialog } from '../../state/dialogs'
import { t } from '../../state/language'
import { linkedProject, useLinkedProject } from '../../state/models'
import { savedOptions } from '../../state/options'
import { edit, useProject } from '../../state/project'
import { Button } from '../../ui/Button'
import { Checkbox, Segmented, SelectField } from '../../ui/choices'
import { useFirst } from '../../ui/show-more'
import { Section } from '../../ui/View'
import { Matching } from '../analyses/candidates/Matching'
import { DatasetChoice } from '../data/DatasetChoice'
import { ImportDialog } from '../data/ImportDialog'
import { fittingTrees, likelyRows } from './sources'

const TREES_AT_ONCE = 30

export const nameOf = ({ name }: { name: string }): string => name || t('app.unnamed')

/** With no table in the project, it asks for one first. */
function takeRows(id: Id): void {
  const { tree, dataset } = likelyRows(linkedProject())
  if (!tree) return
  const take = (draft: Draft, table: Id) => setPortfolioRows(draft, id, { tree, dataset: table })
  if (dataset) edit((draft) => take(draft, dataset))
  else openDialog(<ImportDialog onImported={(draft, imported) => take(draft, imported.id)} />)
}

export function takeTrees(id: Id, trees = fittingTrees(useProject.getState()).map((tree) => tree.id)): void {
  edit((draft) => setPortfolioTrees(draft, id, trees))
}

function TreeTicks({ portfolio: { id, trees: ticked } }: { portfolio: Portfolio }) {
  const project = useProject()
  // One that has lost its decision stays listed, so that its tick can be taken away.
  const offered = inOrder(project.trees).filter(
    (tree) => ticked.includes(tree.id) || alternativesOf(project, tree).length > 0,
  )
  const [shown, more] = useFirst(offered, TREES_AT_ONCE)
  const tick = (tree: Tree, isOn: boolean) =>
    takeTrees(
      id,
      offered.flatMap((each) => ((each === tree ? isOn : ticked.includes(each.id)) ? each.id : [])),
    )
  const unfit = project.trees.size - offered.length
  return (
    <>
      <div className="stack portfolio-ticks" role="group" aria-label={t('app.trees')}>
        {shown.map((tree) => (
          <Checkbox
            key={tree.id}
            label={nameOf(tree)}
            checked={ticked.includes(tree.id)}
            onChange={(isOn) => tick(tree, isOn)}
          />
        ))}
        {more}
      </div>
      {offered.length > 2 && (
        <Button
          variant="quiet"
          className="show-more"
          onClick={() => takeTrees(id, ticked.length < offered.length ? offered.map((tree) => tree.id) : [])}
        >
          {t(ticked.length < offered.length ? 'portfolioView.tickAll' : 'portfolioView.tickNone')}
        </Button>
      )}
      {unfit > 0 && <p className="hint">{t('portfolioView.unfit', { count: unfit })}</p>}
    </>
  )
}

function RowSource({ id, rows }: { id: Id; rows: NonNullable<Portfolio['rows']> }) {
  const project = useProject()
  const trees = inOrder(project.trees).filter(
    (tree) => tree.id === rows.tree || alternativesOf(project, tree).length > 0,
  )
  return (
    <>
      <SelectField
        label={t('portfolioView.treeForRows')}
        value={rows.tree}
        options={trees.map((tree) => ({ value: tree.id, label: nameOf(tree) }))}
        onChange={(tree) => edit((draft) => setPortfolioRows(draft, id, { ...rows, tree }))}
      />
      <DatasetChoice
        label={t('candidates.table')}
        value={rows.dataset}
        onEdit={(draft, dataset) => setPortfolioRows(draft, id, { ...rows, dataset })}
      />
    </>
  )
}

/** The matching is the tree's own, so the Candidates tab and the portfolio give a row the same value. */
function RowMatching({ tree, dataset }: { tree: Tree; dataset: Id }) {
  const project = useLinkedProject()
  const { columns: offered, feeds } = useMemo(() => sourceOf(project, tree, dataset), [project, tree, dataset])
  const [{ columns }, set] = savedOptions(tree, 'candidates')
  return (
    <Matching
      columns={offered}
      feeds={feeds}
      onChange={({ kind, name }, column) => set({ columns: withChoice(columns, { kind, name, column }) })}
    />
  )
}

/** What there is to choose from: trees, or the rows of a table. */
export function Projects({ portfolio }: { portfolio: Portfolio }) {
  const { id, rows } = portfolio
  const tree = useProject(({ trees }) => trees.get(rows?.tree ?? ''))
  return (
    <>
      <Section
        title={t('portfolioView.projects')}
        hint={t(rows ? 'portfolioView.rowsHint' : 'portfolioView.treesHint')}
      >
        <Segmented
          label={t('portfolioView.projects')}
          value={rows ? 'rows' : 'trees'}
          options={[
            { value: 'trees', label: t('app.trees') },
            { value: 'rows', label: t('portfolioView.rowsOfTable') },
          ]}
          onChange={(kind) => (kind === 'rows') !== !!rows && (rows ? takeTrees(id) : takeRows(id))}
        />
        {rows ? <RowSource id={id} rows={rows} /> : <TreeTicks portfolio={portfolio} />}
      </Section>
      {rows && tree && <RowMatching tree={tree} dataset={rows.dataset} />}
    </>
  )
}

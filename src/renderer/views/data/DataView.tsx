import type { Dataset } from '@shared/table/model'
import { EVERY_ROW, narrows } from '@shared/table/view'
import { FileUp, FilterX, ListPlus, RefreshCw, Shapes } from 'lucide-react'
import { useEffect, useEffectEvent, useRef } from 'react'
import { openDialog } from '../../state/dialogs'
import { t } from '../../state/language'
import { Button } from '../../ui/Button'
import { CommandButton, openMenu } from '../../ui/CommandMenu'
import { EditInput } from '../../ui/EditInput'
import { JobStatus } from '../../ui/JobStatus'
import { SaveSheet } from '../../ui/SaveSheet'
import { SearchInput } from '../../ui/SearchInput'
import { Section, View } from '../../ui/View'
import { worker } from '../../state/jobs'
import { ColumnInspector } from './grid/ColumnInspector'
import { commandsFor } from './grid/commands'
import { Grid } from './grid/Grid'
import { useSheet } from './grid/sheet'
import { ImportDialog } from './ImportDialog'
import { learnClassifier } from './learn'
import { NEW_STEPS } from './steps/commands'
import { FailedStep, StepList, useOutcomes } from './steps/StepList'
import './grid/grid.css'

export function DataView({ dataset }: { dataset: Dataset }) {
  const sheet = useSheet(dataset)
  const cursor = useRef<HTMLTextAreaElement>(null)
  const { query, job } = sheet
  const { addRow, deleteRows } = commandsFor(sheet)
  const steps = useOutcomes(sheet.dataset)
  // A step's new column comes last, where it would be out of sight.
  const width = useRef(sheet.dataset.columns.length)
  const showNewColumn = useEffectEvent(() => {
    const column = sheet.dataset.columns.length - 1
    if (column >= width.current && sheet.isDerived(column)) sheet.select({ line: sheet.active.line, column })
    width.current = column + 1
  })
  useEffect(() => showNewColumn(), [sheet.dataset.columns])
  const hasColumns = dataset.columns.length > 0
  const answer =
    narrows(query) && sheet.order
      ? t('grid.matching', { count: sheet.lines, rows: sheet.rows })
      : t('data.size', {
          rows: t('data.rows', { count: sheet.rows }),
          columns: t('data.columns', { count: sheet.dataset.columns.length }),
        })

  const inspector = (
    <>
      {dataset.steps.length > 0 && <StepList dataset={sheet.dataset} job={steps} />}
      {hasColumns && <ColumnInspector key={sheet.active.column} sheet={sheet} />}
      <Section title={t('report.saveData')}>
        <SaveSheet name={dataset.name} write={(format, report) => worker.writeDataset(sheet.dataset, format, report)} />
      </Section>
      <Section title={t('grid.note')}>
        <EditInput
          multiline
          aria-label={t('grid.note')}
          placeholder={t('grid.notePlaceholder')}
          value={dataset.note}
          onEdit={(draft, note) => draft.update('datasets', dataset.id, { note })}
        />
      </Section>
    </>
  )

  return (
    <View answer={answer} inspector={inspector} fills>
      <div className="sheet-tools row wrap">
        <SearchInput label={t('grid.search')} value={query.search} onChange={(search) => sheet.ask({ search })} />
        <div className="row" onClick={() => cursor.current?.focus({ preventScroll: true })}>
          <CommandButton command={addRow} />
          <CommandButton command={deleteRows} />
        </div>
        <Button variant="quiet" icon={ListPlus} aria-haspopup="menu" onClick={(event) => openMenu(NEW_STEPS, event)}>
          {t('stepList.prepare')}
        </Button>
        {narrows(query) && (
          <Button variant="quiet" icon={FilterX} onClick={() => sheet.ask({ ...EVERY_ROW, sort: query.sort })}>
            {t('grid.showAll')}
          </Button>
        )}
        {sheet.isEditedSinceQuery && (
          <Button variant="quiet" icon={RefreshCw} onClick={() => job.restart()}>
            {t('grid.reapply')}
          </Button>
        )}
        <span className="grow" />
        <div className="row">
          <Button icon={FileUp} onClick={() => openDialog(<ImportDialog replace={dataset} />)}>
            {t('data.replace')}
          </Button>
          <Button variant="primary" icon={Shapes} onClick={() => learnClassifier(dataset)}>
            {t('data.learn')}
          </Button>
        </div>
      </div>
      <FailedStep job={steps} />
      {hasColumns && <Grid sheet={sheet} cursor={cursor} />}
      <div className="sheet-status">
        <JobStatus job={job} />
      </div>
    </View>
  )
}

import { reasonsFor, type Message } from '@shared/message'
import { carryOver } from '@shared/project/dataset-changes'
import { addClassifier, replaceDataset } from '@shared/project/edits/datasets'
import { inOrder, nextPosition, unusedName } from '@shared/project/document'
import type { Draft } from '@shared/project/patch'
import { removeTree } from '@shared/project/edits/tree'
import type { Column, Dataset } from '@shared/table/model'
import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react'
import { closeDialog } from '../../state/dialogs'
import { t } from '../../state/language'
import { show, type Page } from '../../state/navigation'
import { edit } from '../../state/project'
import { newProject, useSession } from '../../state/session'
import { Button } from '../../ui/Button'
import { Checkbox } from '../../ui/choices'
import { Dialog } from '../../ui/Dialog'
import { JobStatus } from '../../ui/JobStatus'
import { Notice } from '../../ui/Notice'
import { useJob, worker } from '../../state/jobs'
import { useDroppedFile } from './drop'
import { FileChooser } from './FileChooser'
import './import.css'
import { ModelOffer, takeAsModel } from './ModelOffer'
import { PreviewTable } from './PreviewTable'
import { ReadingChoices } from './ReadingChoices'
import { tellReplaced, useMatches, useReplacement } from './replacing/replacement'
import { Replacing } from './replacing/Replacing'
import { fileSource, pastedSource, typedSource, type Source } from './source'
import { clearTypedCells, TypedTable, useTypedCells } from './TypedTable'

const ROWS_LEFT_OUT: readonly Message['key'][] = ['table.totalsSkipped', 'table.unitsSkipped', 'table.noteSkipped']

export interface Props {
  /** A file that the user has already chosen. */
  file?: File
  /** The user has asked for a model, so a book of formulas is taken as one with no question. */
  wantsModel?: boolean
  /** The dataset whose rows the new ones take the place of. */
  replace?: Dataset
  /** Runs within the edit that adds the dataset. Without it, the dataset is shown. */
  onImported?: (draft: Draft, dataset: Dataset) => void
}

/** A project that is made for a table has a classifier in place of the blank tree. */
function beginWith(draft: Draft, dataset: Dataset): Page {
  for (const { id } of inOrder(draft.project.trees)) removeTree(draft, id)
  return { kind: 'classifiers', id: addClassifier(draft, t('app.classifierName'), dataset.id) }
}

/** In a window that has no project, one is made, but only once the user confirms. */
export function ImportDialog({ file, wantsModel, replace, onImported }: Props) {
  const [isFirst] = useState(() => !useSession.getState().file)
  const [source, setSource] = useState(file && fileSource(file))
  const [kinds, setKinds] = useState<ReadonlyMap<string, Column['kind']>>(new Map())
  const { cells } = useTypedCells()
  const [isTyping, setTyping] = useState(false)
  const [saving, setSaving] = useState(false)
  const [failure, setFailure] = useState<readonly Message[]>([])
  const isOpen = useRef(true)

  const takesModels = !replace && !onImported
  const book = takesModels && /\.xls[xm]$/i.test(source?.file.name ?? '') ? source?.file : undefined
  const guess = useJob(() => book && worker.guessKind(book), [book])
  const [asCases, setAsCases] = useState<File>()
  const suits = guess.value === 'model' || (wantsModel === true && guess.value === 'either')
  const mayBeModel = book !== undefined && book !== asCases && (guess.pending || suits)
  const job = useJob(
    async (report) =>
      source && !mayBeModel
        ? { ...(await worker.previewFile(source.file, source.options, replace, report)), source }
        : undefined,
    [source, mayBeModel],
  )
  const preview = job.value?.source.file === source?.file ? job.value : undefined
  const table = preview?.table
  const [matches, setMatches] = useMatches(table)
  const columns = useMemo(
    () =>
      carryOver(replace?.columns ?? [], table?.columns ?? [], matches.columns).map((column) => ({
        ...column,
        kind: kinds.get(column.name) ?? column.kind,
      })),
    [replace, table, kinds, matches.columns],
  )
  const review = useJob(() => table && worker.reviewReading(table.reading, columns), [columns])
  const replacement = useReplacement(replace, job.pending ? undefined : table, columns, matches)

  const isModel = mayBeModel && !guess.pending
  useEffect(() => {
    if (isModel && wantsModel) takeAsModel(book)
  }, [isModel, wantsModel, book])

  function take(next: Source | undefined) {
    if (!next || saving) return
    setSource(next)
    setKinds(new Map())
    setFailure([])
    setTyping(false)
  }
  const takeFile = (chosen: File) => take(fileSource(chosen, source?.options.encoding))
  useDroppedFile(takeFile, true)

  const paste = useEffectEvent(({ target, clipboardData }: ClipboardEvent) => {
    const inField = target instanceof Element && target.matches(':read-write')
    if (clipboardData && !inField && !isTyping) take(pastedSource(clipboardData))
  })
  useEffect(() => {
    const hear = (event: ClipboardEvent) => paste(event)
    isOpen.current = true
    document.addEventListener('paste', hear)
    return () => {
      isOpen.current = false
      document.removeEventListener('paste', hear)
      void worker.discardReading()
    }
  }, [])

  function add(draft: Draft, saved: Dataset, wanted: string): Page | void {
    const { datasets } = draft.project
    const dataset = { ...saved, name: unusedName(datasets, wanted), position: nextPosition(datasets) }
    draft.put('datasets', dataset)
    if (onImported) return onImported(draft, dataset)
    return isFirst ? beginWith(draft, dataset) : { kind: 'datasets', id: dataset.id }
  }

  async function confirm() {
    if (!source || !table) return
    setSaving(true)
    try {
      if (!useSession.getState().file) await newProject()
      const saved = await worker.saveReading(table.reading, columns)
      if (!isOpen.current) return
      const page = edit((draft) =>
        replace ? replaceDataset(draft, replace.id, saved, matches) : add(draft, saved, source.name),
      )
      closeDialog()
      if (source.origin === 'typed') clearTypedCells()
      if (page) show(page)
      if (replace) tellReplaced(replace, replacement)
    } catch (error) {
      setFailure(reasonsFor(error))
      setSaving(false)
    }
  }

  if (isModel && !wantsModel) return <ModelOffer file={book} onCases={() => setAsCases(book)} />

  const title = replace
    ? t('data.replaceTitle', { name: replace.name })
    : t(wantsModel && !table ? 'app.workbookStart' : 'data.importTitle')
  if (isTyping) {
    const footer = (
      <>
        <Button variant="quiet" disabled={!cells.flat().some(Boolean)} onClick={clearTypedCells}>
          {t('payoff.clear')}
        </Button>
        <span className="grow" />
        <Button onClick={() => setTyping(false)}>{t('data.back')}</Button>
        <Button
          variant="primary"
          disabled={!cells.slice(1).flat().some(Boolean)}
          onClick={() => take(typedSource(cells))}
        >
          {t('data.continue')}
        </Button>
      </>
    )
    return (
      <Dialog title={title} size="medium" footer={footer}>
        <TypedTable />
      </Dialog>
    )
  }

  const isReady = table && !job.pending && !saving && !(replace && replacement.pending)
  const footer = (
    <>
      {book && !guess.pending && guess.value !== 'list' && !saving && (
        <Button variant="quiet" onClick={() => takeAsModel(book)}>
          {t('sheets.useAsModel')}
        </Button>
      )}
      {saving && <progress className="grow" aria-label={t('data.saving')} />}
      <Button onClick={closeDialog}>{t('app.cancel')}</Button>
      {(source || !wantsModel) && (
        <Button variant="primary" disabled={!isReady} onClick={() => void confirm()}>
          {t(replace ? 'data.confirmReplace' : 'data.import')}
        </Button>
      )}
    </>
  )
  // The lines above the header are in sight already.
  const warnings = preview?.warnings.filter(({ key }) => key !== 'table.titleSkipped') ?? []
  const keepsAll = source?.options.keepAllRows ?? false

  return (
    <Dialog title={title} size={source ? 'wide' : 'medium'} footer={footer}>
      <FileChooser
        source={source}
        wantsModel={wantsModel}
        takesModels={takesModels}
        onChoose={takeFile}
        onType={() => setTyping(true)}
      />
      {source && (
        <fieldset className="import-preview stack" disabled={saving}>
          {preview?.refusal[0]?.key !== 'data.isProject' && (
            <ReadingChoices
              source={source}
              preview={preview}
              onChange={(options) => setSource({ ...source, options })}
            />
          )}
          <JobStatus job={mayBeModel ? guess : job} />
          <Notice
            tone="error"
            messages={
              job.pending ? [] : [...(preview?.refusal ?? []), ...(review.pending ? [] : review.reasons), ...failure]
            }
          />
          {replace && table?.newer && (
            <Replacing
              {...replacement}
              dataset={replace}
              unmatched={table.newer}
              matches={matches}
              onChange={setMatches}
            />
          )}
          {table && (
            <>
              <Notice tone="warning" messages={[...warnings, ...(review.value ?? [])]} />
              <PreviewTable
                {...table}
                columns={columns}
                codes={table.codes.filter((name) => !kinds.has(name))}
                onKind={(name, kind) => setKinds(new Map(kinds).set(name, kind))}
              />
            </>
          )}
          {(keepsAll || warnings.some(({ key }) => ROWS_LEFT_OUT.includes(key))) && (
            <Checkbox
              label={t('data.keepAllRows')}
              checked={keepsAll}
              onChange={(keepAllRows) => setSource({ ...source, options: { ...source.options, keepAllRows } })}
            />
          )}
        </fieldset>
      )}
    </Dialog>
  )
}

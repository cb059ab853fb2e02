import { reasonsFor, type Message } from '@shared/message'
import { replaceDataset } from '@shared/project/dataset-edits'
import { nextPosition, unusedName } from '@shared/project/document'
import type { Draft } from '@shared/project/patch'
import type { Dataset } from '@shared/table/model'
import type { ReadOptions, Understood } from '@shared/table/read/options'
import { proxy } from 'comlink'
import { useEffect, useRef, useState } from 'react'
import { closeDialog } from '../app/dialogs'
import { t } from '../app/language'
import { show } from '../app/navigation'
import { edit } from '../app/project'
import { Button } from '../ui/Button'
import { Checkbox, Select } from '../ui/choices'
import { Dialog } from '../ui/Dialog'
import { Field } from '../ui/Field'
import { Notice } from '../ui/Notice'
import { useJob, worker } from '../worker/client'
import { FileChooser } from './FileChooser'
import { Rows, sizeInWords } from './Rows'

const ENCODINGS = ['utf-8', 'gb18030', 'big5', 'utf-16', 'windows-1252'] as const
const ROWS_LEFT_OUT: readonly Message['key'][] = ['table.totalsSkipped', 'table.unitsSkipped', 'table.noteSkipped']

interface Props {
  /** A file that the user has already chosen. */
  file?: File
  /** The dataset whose rows the new ones take the place of. */
  replace?: Dataset
  /** Runs within the edit that adds the dataset. Without it, the dataset is shown. */
  onImported?: (draft: Draft, dataset: Dataset) => void
}

export function ImportDialog({ file: given, replace, onImported }: Props) {
  const [file, setFile] = useState(given ?? null)
  const [options, setOptions] = useState<ReadOptions>({})
  const [progress, setProgress] = useState<number>()
  const [saving, setSaving] = useState(false)
  const [failure, setFailure] = useState<readonly Message[]>([])
  const [understood, setUnderstood] = useState<Understood>()
  const isOpen = useRef(true)

  const {
    value: preview,
    pending,
    reasons,
  } = useJob(() => {
    setProgress(undefined)
    setFailure([])
    return file && worker.previewFile(file, options, proxy(setProgress))
  }, [file, options])

  useEffect(() => {
    isOpen.current = true
    return () => {
      isOpen.current = false
      void worker.discardReading()
    }
  }, [])

  async function add() {
    if (!file || !preview) return
    setSaving(true)
    try {
      const saved = await worker.saveReading(preview.reading)
      if (!isOpen.current) return
      closeDialog()
      if (replace) return edit((draft) => replaceDataset(draft, replace.id, saved))
      edit((draft) => {
        const { datasets } = draft.project
        const name = unusedName(datasets, file.name.replace(/(?<=.)\.\w+$/, ''))
        const dataset = { ...saved, name, position: nextPosition(datasets) }
        draft.put('datasets', dataset)
        onImported?.(draft, dataset)
      })
      if (!onImported) show({ kind: 'datasets', id: saved.id })
    } catch (error) {
      setFailure(reasonsFor(error))
      setSaving(false)
    }
  }

  function choose(chosen: File) {
    setFile(chosen)
    setUnderstood(undefined)
    setOptions({ encoding: options.encoding })
  }

  const isBusy = (pending && file !== null) || saving
  // Outlives the preview, so that choosing an empty sheet leaves a way back.
  if (preview && !pending && preview.understood !== understood) setUnderstood(preview.understood)
  const { sheet, sheets = [] } = understood ?? {}
  const footer = (
    <>
      {isBusy && <progress className="grow" aria-label={t('data.reading')} value={saving ? undefined : progress} />}
      <Button onClick={closeDialog}>{t('app.cancel')}</Button>
      <Button variant="primary" disabled={isBusy || !preview} onClick={() => void add()}>
        {t('data.import')}
      </Button>
    </>
  )

  return (
    <Dialog title={t('data.importTitle')} size="medium" footer={footer}>
      <FileChooser file={file} onChoose={choose} />
      {file && !sheet && (
        <Field label={t('data.encoding')} hint={t('data.encodingHint')}>
          <Select
            value={options.encoding ?? 'utf-8'}
            options={ENCODINGS.map((value) => ({ value, label: t(`data.${value}`) }))}
            onChange={(encoding) => setOptions({ ...options, encoding })}
          />
        </Field>
      )}
      {sheet && sheets.length > 1 && (
        <Field label={t('data.sheet')}>
          <Select
            value={options.sheet ?? sheet}
            options={sheets.map((value) => ({ value, label: value }))}
            onChange={(value) => setOptions({ ...options, sheet: value })}
          />
        </Field>
      )}
      <Notice tone="error" messages={pending ? [] : [...reasons, ...failure]} />
      {preview && (
        <>
          <p>{sizeInWords(preview.rows, preview.columns)}</p>
          <Rows label={t('data.firstRows')} excerpt={preview.excerpt} />
          <Notice tone="warning" messages={preview.warnings} />
          {(options.keepAllRows || preview.warnings.some(({ key }) => ROWS_LEFT_OUT.includes(key))) && (
            <Checkbox
              label={t('data.keepAllRows')}
              checked={options.keepAllRows ?? false}
              onChange={(keepAllRows) => setOptions({ ...options, keepAllRows })}
            />
          )}
        </>
      )}
    </Dialog>
  )
}

import { FileSpreadsheet } from 'lucide-react'
import { useRef, useState, type DragEvent } from 'react'
import { t } from '../app/language'
import { Button } from '../ui/Button'
import './data.css'

/** Takes a table file that is dropped on it or picked. It shrinks to one line once it has one. */
export function FileChooser({ file, onChoose }: { file: File | null; onChoose: (file: File) => void }) {
  const input = useRef<HTMLInputElement>(null)
  const [isOver, setOver] = useState(false)

  function take(files: FileList | null) {
    if (files?.[0]) onChoose(files[0])
  }

  function claim(event: DragEvent, over: boolean) {
    event.preventDefault()
    event.stopPropagation()
    setOver(over)
  }

  return (
    <div
      className={`file-chooser ${file ? 'row' : 'stack'}`}
      data-over={isOver || undefined}
      onDragOver={(event) => claim(event, true)}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        claim(event, false)
        take(event.dataTransfer.files)
      }}
    >
      <FileSpreadsheet />
      <strong className={file ? 'grow ellipsis' : undefined}>{file?.name ?? t('data.dropHere')}</strong>
      {!file && <p className="hint">{t('data.purpose')}</p>}
      <Button autoFocus onClick={() => input.current?.click()}>
        {t(file ? 'data.chooseAnother' : 'data.choose')}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls"
        aria-label={t('data.file')}
        onChange={({ target }) => {
          take(target.files)
          // So that a file that has been put right can be picked again.
          target.value = ''
        }}
      />
    </div>
  )
}

import { FileSpreadsheet, Keyboard } from 'lucide-react'
import { useRef } from 'react'
import { t } from '../../state/language'
import { Button } from '../../ui/Button'
import { FileInput } from '../../ui/FileInput'
import type { Source } from './source'

interface Props {
  source: Source | undefined
  takesModels: boolean
  wantsModel?: boolean
  onChoose: (file: File) => void
  onType: () => void
}

/** The ways to bring a table in. It shrinks to one line once there is one. */
export function FileChooser({ source, takesModels, wantsModel, onChoose, onType }: Props) {
  const input = useRef<HTMLInputElement>(null)
  return (
    <div className={`file-chooser ${source ? 'row' : 'stack'}`}>
      <FileSpreadsheet />
      <strong className={source ? 'grow ellipsis' : undefined}>
        {source?.file.name ?? t(wantsModel ? 'sheets.dropHere' : 'data.dropHere')}
      </strong>
      {!source && <p className="hint">{t(wantsModel ? 'sheets.modelPurpose' : 'data.purpose')}</p>}
      {!source && takesModels && !wantsModel && <p className="hint">{t('sheets.purpose')}</p>}
      <div className="row">
        <Button autoFocus onClick={() => input.current?.click()}>
          {t(source?.origin === 'file' ? 'data.chooseAnother' : 'data.choose')}
        </Button>
        {(source ? source.origin === 'typed' : !wantsModel) && (
          <Button icon={Keyboard} onClick={onType}>
            {t(source ? 'data.editTyped' : 'data.type')}
          </Button>
        )}
      </div>
      <FileInput ref={input} accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls" label={t('data.file')} onChoose={onChoose} />
    </div>
  )
}

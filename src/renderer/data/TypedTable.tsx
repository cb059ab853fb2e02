import { t } from '../app/language'
import { InputGrid } from '../ui/InputGrid'
import type { Cells } from './source'

export const BLANK_CELLS: Cells = Array.from({ length: 6 }, () => ['', '', '', ''])

export function TypedTable({ cells, onChange }: { cells: Cells; onChange: (cells: Cells) => void }) {
  function describe(row: number, column: number) {
    const label = t(row === 0 ? 'data.typedName' : 'data.typedCell', { row, column: column + 1 })
    return { label, placeholder: row === 0 ? label : undefined }
  }
  return (
    <>
      <p className="hint">{t('data.purpose')}</p>
      <InputGrid
        label={t('data.typed')}
        cells={cells}
        onChange={onChange}
        describe={describe}
        autoFocus={{ row: 0, column: 0 }}
        actions={{
          addRow: t('data.addRow'),
          addColumn: t('data.addColumn'),
          removeRow: t('data.removeRow'),
          removeColumn: t('data.removeColumn'),
        }}
      />
    </>
  )
}

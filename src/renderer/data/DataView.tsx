import type { Dataset } from '@shared/table/model'
import { ChevronLeft, ChevronRight } from 'lucide-react'
import { useState } from 'react'
import { t } from '../app/language'
import { IconButton } from '../ui/Button'
import { Notice } from '../ui/Notice'
import { View } from '../ui/View'
import { useJob, worker } from '../worker/client'
import { Rows, sizeInWords } from './Rows'

const PAGE_ROWS = 100

export function DataView({ dataset }: { dataset: Dataset }) {
  const [place, setPlace] = useState({ chunks: dataset.chunks, row: 0 })
  const firstRow = place.chunks === dataset.chunks ? place.row : 0
  const endRow = Math.min(firstRow + PAGE_ROWS, dataset.rows)
  const turnTo = (row: number) => setPlace({ chunks: dataset.chunks, row })
  const { value: excerpt, reasons } = useJob(() => worker.readRows(dataset, firstRow, PAGE_ROWS), [dataset, firstRow])

  return (
    <View answer={sizeInWords(dataset.rows, dataset.columns.length)} fills>
      <div className="data-page stack">
        <Notice tone="error" messages={reasons} />
        {excerpt && <Rows key={excerpt.firstRow} label={dataset.name} excerpt={excerpt} />}
        {excerpt && excerpt.columns.length < dataset.columns.length && (
          <p className="hint">{t('data.firstColumns', { count: excerpt.columns.length })}</p>
        )}
        {dataset.rows > PAGE_ROWS && (
          <div className="row">
            <IconButton
              icon={ChevronLeft}
              label={t('data.previous')}
              disabled={firstRow === 0}
              onClick={() => turnTo(firstRow - PAGE_ROWS)}
            />
            <IconButton
              icon={ChevronRight}
              label={t('data.next')}
              disabled={endRow === dataset.rows}
              onClick={() => turnTo(endRow)}
            />
            <span className="hint">{t('data.range', { from: firstRow + 1, to: endRow })}</span>
          </div>
        )}
      </div>
    </View>
  )
}

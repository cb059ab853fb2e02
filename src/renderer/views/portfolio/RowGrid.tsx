import type { PortfolioResult } from '@shared/analyses/portfolio/result'
import type { RowRole } from '@shared/analyses/portfolio/row-table'
import { formatAmount, formatNumber } from '@shared/format'
import type { Portfolio } from '@shared/project/portfolio-record'
import type { Dataset } from '@shared/table/model'
import { EVERY_ROW } from '@shared/table/view'
import { useMemo, useRef } from 'react'
import { t } from '../../state/language'
import { JobStatus } from '../../ui/JobStatus'
import { SearchInput } from '../../ui/SearchInput'
import { Grid } from '../data/grid/Grid'
import '../data/grid/grid.css'
import { useSheet } from '../data/grid/sheet'
import { ForceButtons } from './ForceButtons'

interface Props {
  portfolio: Portfolio
  style: PortfolioResult['style']
  dataset: Dataset
  roles: readonly RowRole[]
  /** What a rule calls each row. */
  keys: readonly (string | undefined)[]
}

/** Narrower than usual, so that a row's value is in sight in the smallest window. */
const PIXELS: Partial<Record<NonNullable<RowRole>, number>> = { rank: 96, chosen: 120 }

/** Every row, the chosen ones first. The one with the cursor can be forced in or out. */
export function RowGrid({ portfolio, style, dataset, roles, keys }: Props) {
  const cursor = useRef<HTMLTextAreaElement>(null)
  function worded(text: string, column: number) {
    if (roles[column] === 'value') return formatAmount(Number(text), style)
    return roles[column] === 'amount' || roles[column] === 'rank' ? formatNumber(Number(text)) : undefined
  }
  const narrowed = useMemo(() => {
    const widths = dataset.columns.flatMap(({ name }, at) => {
      const pixels = roles[at] && PIXELS[roles[at]]
      return pixels ? { column: name, pixels } : []
    })
    return { ...dataset, widths }
  }, [dataset, roles])
  const sheet = useSheet(narrowed, worded, { ...EVERY_ROW, sort: { column: roles.indexOf('rank'), descending: false } })
  const key = sheet.lines > 0 ? keys[sheet.keyAt(sheet.active.line)] : undefined
  return (
    <>
      <div className="row portfolio-row-tools">
        <SearchInput
          label={t('portfolioView.findRow')}
          value={sheet.query.search}
          onChange={(search) => sheet.ask({ search })}
        />
        <span className="grow ellipsis hint">{key && t('portfolioView.forceRow', { name: key })}</span>
        {key && <ForceButtons portfolio={portfolio} project={key} name={key} />}
      </div>
      <Grid sheet={sheet} cursor={cursor} />
      <div className="sheet-status">
        <JobStatus job={sheet.job} />
      </div>
    </>
  )
}

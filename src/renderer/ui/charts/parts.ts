import type { ScaleOptions } from '@observablehq/plot'
import type { Axis, ChartData } from '@shared/analyses/charts'
import { formatMoney, formatNumber, formatPercent, UNIT_POWERS, type MoneyStyle } from '@shared/format'
import { powerOf } from '@shared/tree/money'
import { useLanguage } from '../../state/language'

export interface ChartProps<Kind extends ChartData['kind']> {
  chart: Extract<ChartData, { kind: Kind }>
  onOpen?: (target: string) => void
}

const TICKS: Record<NonNullable<Axis['format']>, (at: number) => string> = {
  percent: (at) => formatPercent(at, 6),
  signedPercent: (at) => (at > 0 ? '+' : '') + formatPercent(at),
  whole: (at) => (Number.isInteger(at) ? formatNumber(at) : ''),
  year: (at) => (Number.isInteger(at) ? String(at) : ''),
}

/** With just the decimals that it has, since the tree's own could make neighbours alike. */
function moneyTick(at: number, money: MoneyStyle): string {
  // A long tick would lose its sign at the picture's edge.
  const isLong = Math.abs(at) >= 1e5 && powerOf(money) === 0
  const unit = isLong ? (Math.abs(at) >= 1e6 ? 'million' : 'thousand') : money.unit
  const amount = isLong ? at / 10 ** UNIT_POWERS[unit] : at
  const decimals = formatNumber(amount, 8).split('.').at(1)?.length ?? 0
  return formatMoney(amount, { ...money, unit, decimals }, useLanguage.getState())
}

export const scaleOf = ({ label, format, money, domain, log }: Axis): ScaleOptions => ({
  label: label ?? null,
  labelArrow: false,
  domain,
  ticks: 6,
  ...(log
    ? {
        type: 'log',
        ticks: 5,
        tickFormat: money ? (at: number) => (Number.isInteger(Math.log10(at)) ? moneyTick(at, money) : '') : ',~r',
      }
    : {
        tickFormat: format ? TICKS[format] : (at: number) => (money ? moneyTick(at, money) : formatNumber(at, 8)),
      }),
})

export const DASHED = { strokeDasharray: '3 2', strokeWidth: 1.5 }

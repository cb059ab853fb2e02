import { choicesOf, regretsOf, type Criterion, type PayoffTable } from '@shared/project/payoff/criteria'
import { formatAmount, formatMoney, formatPercent, type MoneyStyle } from '@shared/format'
import type { Id } from '@shared/id'
import { DEFAULT_OPTIONS } from '@shared/options'
import { Check } from 'lucide-react'
import { useState } from 'react'
import { t, useLanguage } from '../../../state/language'
import { savedOptions } from '../../../state/options'
import { useProject } from '../../../state/project'
import { Table, type Cell } from '../../../ui/Table'
import { Section } from '../../../ui/View'
import './payoff.css'

interface Props {
  table: PayoffTable
  money?: MoneyStyle
}

const PLAIN: MoneyStyle = { currency: '', unit: 'one', decimals: null }

const amount = (value: number, money: MoneyStyle): Cell => ({ value, shown: formatAmount(value, money) })

export function Answer({ table, money = PLAIN }: Props) {
  const language = useLanguage()
  const basis = table.probabilities ? 'expected' : 'equal'
  const { best = [], scores = [] } = choicesOf(table, 0).find(({ criterion }) => criterion === basis) ?? {}
  return (
    <p className="payoff-answer" data-testid="payoff-answer" aria-live="polite">
      {t(`payoff.${basis}${best.length > 1 ? 'Tie' : 'Answer'}`, {
        names: best.map((at) => table.alternatives[at]),
        measure: t(`payoff.${table.objective}Measure`),
        value: formatMoney(scores[best[0]], money, language),
      })}
    </p>
  )
}

/** Amounts by alternative and state. */
export function Amounts({
  title,
  hint,
  rows,
  table,
  money = PLAIN,
}: Props & { title: string; hint: string; rows: number[][] }) {
  return (
    <Section title={title} hint={hint}>
      <Table
        label={title}
        headers={[t('money.alternative'), ...table.states]}
        rows={rows.map((row, at) => [table.alternatives[at], ...row.map((value) => amount(value, money))])}
      />
    </Section>
  )
}

export const Regrets = (props: Props) => (
  <Amounts {...props} title={t('payoff.regrets')} hint={t('payoff.regretsHint')} rows={regretsOf(props.table)} />
)

/** The optimism is saved with the `tree`. A table that is still being typed has none. */
export function Criteria({ table, money = PLAIN, tree: id = '' }: Props & { tree?: Id }) {
  const tree = useProject(({ trees }) => trees.get(id))
  const unsaved = useState(DEFAULT_OPTIONS.criteria)
  const [{ optimism }, set] = tree ? savedOptions(tree, 'criteria', ['optimism']) : unsaved

  function heading(criterion: Criterion): Cell {
    const mirrored = table.objective === 'min' && (criterion === 'pessimistic' || criterion === 'optimistic')
    const value = t(mirrored ? `payoff.${criterion}Cost` : `payoff.${criterion}`)
    const shares = { best: formatPercent(optimism), worst: formatPercent(1 - optimism) }
    return {
      value,
      shown: (
        <div className="payoff-criterion">
          {value} <span className="hint">{t(`payoff.${criterion}Hint`, shares)}</span>
        </div>
      ),
    }
  }

  const chosen = (value: number): Cell => ({
    value,
    shown: (
      <span className="payoff-best">
        <Check />
        {formatAmount(value, money)}
      </span>
    ),
  })

  const slider = (
    <label className="row">
      {t('payoff.optimism')}
      <input
        type="range"
        min={0}
        max={1}
        step={0.01}
        value={optimism}
        onChange={({ target }) => set({ optimism: target.valueAsNumber })}
      />
      <span aria-hidden>{optimism.toFixed(2)}</span>
    </label>
  )

  return (
    <Section title={t('payoff.criteria')} actions={slider}>
      <Table
        label={t('payoff.criteria')}
        headers={[t('payoff.criterion'), t('payoff.chooses'), ...table.alternatives]}
        rows={choicesOf(table, optimism).map(({ criterion, scores, best }) => [
          heading(criterion),
          t(best.length > 1 ? 'payoff.tie' : 'payoff.single', { names: best.map((at) => table.alternatives[at]) }),
          ...scores.map((score, at) => (best.includes(at) ? chosen(score) : amount(score, money))),
        ])}
      />
    </Section>
  )
}

import { formatMoney, UNITS } from '@shared/format'
import { hasTiming } from '@shared/tree/cash-flows'
import type { Tree } from '@shared/tree/model'
import { treeSchema } from '@shared/tree/schema'
import type { Solution } from '@shared/tree/solution'
import { EditField } from '../../ui/Field'
import { TreeFormula } from '../../ui/TreeFormula'
import { RiskAttitude } from '../analyses/risk/RiskAttitude'
import { t, useLanguage } from '../../state/language'
import { edit } from '../../state/project'
import { Segmented, SelectField } from '../../ui/choices'
import { Section } from '../../ui/View'
import { leaveOnEnter } from '../../state/editor'
import { useState } from 'react'
import { MeasuresOffer, TreeMeasures } from './measures/TreeMeasures'
import { EndPayoff, hasPathValues } from './PathValues'

const RULES = ['expected', 'pessimistic', 'optimistic'] as const
const DECIMALS = Array.from({ length: 11 }, (_, count) => String(count))
const SAMPLE_AMOUNT = 1234.5

function StartYear({ tree }: { tree: Tree }) {
  return (
    <EditField
      label={t('cash.startYear')}
      hint={t('cash.startYearHint')}
      inputMode="numeric"
      value={String(tree.startYear ?? '')}
      onEdit={(draft, text) => {
        const typed = treeSchema.shape.startYear.safeParse(text.trim() ? Number(text.normalize('NFKC')) : null)
        if (typed.success) draft.update('trees', tree.id, { startYear: typed.data })
      }}
      onKeyDown={leaveOnEnter}
    />
  )
}

/** What the inspector shows while no node is selected. */
export function TreeInspector({ solution }: { solution: Solution }) {
  const { tree } = solution
  const language = useLanguage()
  // Once shown it stays, so that it does not vanish while it is being retyped.
  const [wantsEndPayoff, setWanted] = useState(false)
  if (!wantsEndPayoff && hasPathValues(solution)) setWanted(true)
  const set = (fields: Partial<Tree>) => edit((draft) => draft.update('trees', tree.id, fields))
  return (
    <>
      <Section title={t('editor.objective')} hint={t(`editor.${tree.objective}Hint`)}>
        <Segmented
          label={t('editor.objective')}
          value={tree.objective}
          options={(['max', 'min'] as const).map((value) => ({ value, label: t(`editor.${value}`) }))}
          onChange={(objective) => set({ objective })}
        />
        <SelectField
          label={t('money.rule')}
          hint={t(`money.${tree.rule}Hint`)}
          value={tree.rule}
          options={RULES.map((value) => ({ value, label: t(`money.${value}`) }))}
          onChange={(rule) => set({ rule })}
        />
      </Section>
      <Section title={t('money.title')}>
        {wantsEndPayoff && <EndPayoff solution={solution} />}
        <TreeFormula solution={solution} field="discountRate" hint={t('money.discountHint')} placeholder="0%" />
        {(tree.startYear !== null || hasTiming(solution)) && <StartYear tree={tree} />}
        <div className="pair">
          <EditField
            label={t('money.currency')}
            placeholder={t('money.currencyPlaceholder')}
            value={tree.currency}
            onEdit={(draft, currency) => draft.update('trees', tree.id, { currency: currency.trim() })}
          />

          <SelectField
            label={t('money.decimals')}
            value={String(tree.decimals ?? '')}
            options={['', ...DECIMALS].map((value) => ({ value, label: value || t('money.automatic') }))}
            onChange={(count) => set({ decimals: count ? Number(count) : null })}
          />
        </div>
        <SelectField
          label={t('money.unit')}
          hint={t('money.unitHint', {
            typed: String(SAMPLE_AMOUNT),
            shown: formatMoney(SAMPLE_AMOUNT, tree, language),
          })}
          value={tree.unit}
          options={UNITS.map((value) => ({ value, label: t(`money.${value}`) }))}
          onChange={(unit) => set({ unit })}
        />
        <MeasuresOffer />
      </Section>
      <TreeMeasures solution={solution} />
      <RiskAttitude solution={solution} />
      <Section title={t('editor.about')}>
        <EditField
          label={t('app.note')}
          multiline
          value={tree.note}
          onEdit={(draft, note) => draft.update('trees', tree.id, { note })}
        />
      </Section>
    </>
  )
}

import { toleranceForStake } from '@shared/analyses/risk/attitude'
import { formatMoney } from '@shared/format'
import type { Tree } from '@shared/tree/model'
import type { Solution } from '@shared/tree/solution'
import { useState } from 'react'
import { t, useLanguage } from '../../../state/language'
import { edit } from '../../../state/project'
import { Button } from '../../../ui/Button'
import { TextField } from '../../../ui/Field'
import { useFormulaScope } from '../../../ui/FormulaInput'
import { TreeFormula } from '../../../ui/TreeFormula'
import { Disclosure, Section } from '../../../ui/View'

function StakeQuestion({ tree }: { tree: Tree }) {
  const language = useLanguage()
  const scope = useFormulaScope()
  const [typed, setTyped] = useState('')
  const stake = typed.trim() ? scope.evaluate(typed) : undefined
  const isValid = typeof stake === 'number' && stake > 0
  const tolerance = isValid ? Number(toleranceForStake(stake).toPrecision(6)) : NaN
  const money = (amount: number) => formatMoney(amount, tree, language)
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault()
        edit((draft) => draft.update('trees', tree.id, { riskTolerance: String(tolerance) }))
      }}
    >
      <p>{t('risk.question')}</p>
      <TextField
        label={t('risk.stake')}
        error={isValid || stake === undefined ? undefined : t('risk.badStake')}
        hint={
          isValid
            ? t('risk.stakeHint', { win: money(stake), lose: money(stake / 2), tolerance: money(tolerance) })
            : undefined
        }
        value={typed}
        onChange={setTyped}
      />
      <Button type="submit" disabled={!isValid}>
        {t('risk.useTolerance')}
      </Button>
    </form>
  )
}

/** The tree's risk tolerance, and the question that finds it, which starts open if it `asks`. */
export function RiskAttitude({ solution, asks }: { solution: Solution; asks?: boolean }) {
  const { tree } = solution
  if (tree.rule !== 'expected') return <Section title={t('risk.attitude')} hint={t('risk.otherRule')} />
  return (
    <Section title={t('risk.attitude')}>
      <TreeFormula
        solution={solution}
        field="riskTolerance"
        hint={t('risk.toleranceHint')}
        placeholder={t('risk.neutral')}
      />
      <Disclosure title={t('risk.find')} open={asks}>
        <StakeQuestion key={tree.id} tree={tree} />
      </Disclosure>
    </Section>
  )
}

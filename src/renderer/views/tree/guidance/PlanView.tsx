import { ArrowLeft } from 'lucide-react'
import { useEffect } from 'react'
import type { ShownPlan } from '../../../state/guidance'
import { t, useLanguage } from '../../../state/language'
import { Button } from '../../../ui/Button'
import { View } from '../../../ui/View'
import { Canvas } from '../Canvas'
import { backToTradeOffs, focusCanvas } from './commands'
import { PolicyPanel } from './PolicyPanel'

/** A plan from the trade-offs, drawn as the best policy is. */
export function PlanView({ plan: { solution, answer, hint } }: { plan: ShownPlan }) {
  useEffect(focusCanvas, [])
  return (
    <View fills answer={t(answer(useLanguage()))}>
      <Canvas solution={solution} policyOnly />
      <PolicyPanel solution={solution} />
      <div className="tree-tools row">
        <Button variant="primary" icon={ArrowLeft} onClick={backToTradeOffs}>
          {t('frontier.back')}
        </Button>
        <p className="hint grow">{t(hint)}</p>
      </div>
    </View>
  )
}

import { variesByCase } from '@shared/bayes/losses'
import { workCase } from '@shared/bayes/working'
import { message } from '@shared/message'
import { useMemo } from 'react'
import { t } from '../../../state/language'
import { showTab } from '../../../state/navigation'
import { Button } from '../../../ui/Button'
import { View } from '../../../ui/View'
import { choiceOf } from '@shared/bayes/sentences'
import type { TabProps } from '../tab'
import { Boundaries } from './Boundaries'
import './decision.css'
import { useErrorRate } from './error-rate'
import { LossTable, useLossSheet } from './LossTable'
import { risks } from '@shared/report/classifier/case'
import { Blocks } from '../../../ui/Blocks'

export function DecisionTab({ classifier, dataset, model, inspector }: TabProps) {
  const sheet = useLossSheet(classifier, model.classes, dataset)
  const working = useMemo(() => workCase(model, classifier.case), [model, classifier.case])
  const errorRate = useErrorRate({ classifier, dataset, model })
  const isUnfinished = sheet.problems.length > 0
  // A boundary weighs all cases by one table of losses.
  const stakes = useMemo(
    () => (isUnfinished || variesByCase(model.loss) ? { ...model, loss: [] } : model),
    [model, isUnfinished],
  )
  const best = choiceOf(model, working)
  // The case is on another tab, so the answer has to say when there is none.
  const choice = best && working.terms.length === 0 ? message('decision.choiceBlank', { choice: best }) : best
  const lacking = working.whyNoLoss
    .map((why) => t('decision.both', { first: t(why), second: t('losses.fillIn') }))
    .at(0)
  const overall = errorRate.sentence ?? t('decision.purpose')

  return (
    <View
      answer={isUnfinished ? t('decision.unfinished') : choice ? t(choice) : (lacking ?? overall)}
      inspector={inspector}
    >
      <div className="boxed stack loss-table">
        <LossTable sheet={sheet} />
        {!isUnfinished && !lacking && <Blocks blocks={[risks(working, t)]} />}
        {!isUnfinished && dataset && model.loss.length > 0 && (
          <div className="row">
            <Button onClick={() => showTab('accuracy')}>{t('accuracy.onPastCases')}</Button>
          </div>
        )}
      </div>
      {errorRate.section}
      <Boundaries model={stakes} />
    </View>
  )
}

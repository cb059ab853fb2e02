import { shownPosterior } from '@shared/bayes/verdict'
import { workCase } from '@shared/bayes/working'
import { formatPercent } from '@shared/format'
import { useMemo } from 'react'
import { t } from '../app/language'
import { edit } from '../app/project'
import { Button } from '../ui/Button'
import { Notice } from '../ui/Notice'
import { Table } from '../ui/Table'
import { Disclosure, Section, View } from '../ui/View'
import { CaseForm } from './CaseForm'
import { ClassBars } from './ClassBars'
import { cautionsOf, verdictOf } from './sentences'
import type { TabProps } from './tab'
import { WorkedCase } from './WorkedCase'

export function CaseTab({ classifier, model, inspector }: TabProps) {
  const working = useMemo(() => workCase(model, classifier.case), [model, classifier.case])
  const { decision, likeliest, terms } = working
  const hasZeros = terms.some(({ counted, logLikelihoods }) => counted && logLikelihoods.includes(-Infinity))
  const smooth = () => edit((draft) => draft.update('classifiers', classifier.id, { alpha: 1 }))

  return (
    <View answer={t(verdictOf(model, working))} inspector={inspector}>
      {likeliest.length > 0 && (
        <div className="boxed stack">
          <ClassBars
            label={t('classifier.posterior')}
            classes={model.classes}
            shares={shownPosterior(working)}
            ticks={model.priors}
            details={model.priors.map((prior) => t('classifier.priorWas', { chance: formatPercent(prior) }))}
            marked={likeliest}
          />
          <p className="hint">{t('classifier.posteriorHint')}</p>
        </div>
      )}
      <CaseForm classifier={classifier} features={model.features} skipped={working.skipped} />
      <Notice tone="warning" messages={cautionsOf(model, working)}>
        {hasZeros && (
          <div className="row">
            <Button onClick={smooth}>{t('classifier.smoothNow')}</Button>
          </div>
        )}
      </Notice>
      {decision && (
        <Section
          title={t('classifier.leastRisk', { action: model.loss[decision.action].action })}
          hint={t('classifier.riskHint')}
        >
          <Table
            label={t('classifier.risk')}
            headers={[t('classifier.action'), t('classifier.risk')]}
            rows={model.loss.map(({ action }, index) => [action, decision.risks[index]])}
            marked={(index) => index === decision.action}
          />
        </Section>
      )}
      <Notice tone="info" messages={model.warnings} />
      <Disclosure title={t('classifier.working')} open>
        <WorkedCase model={model} working={working} />
      </Disclosure>
    </View>
  )
}

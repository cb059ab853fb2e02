import { outlierWarning } from '@shared/bayes/outliers'
import { isPitfall } from '@shared/bayes/pitfalls'
import { shownPosterior } from '@shared/bayes/verdict'
import { workCase } from '@shared/bayes/working'
import { formatPercent } from '@shared/format'
import { caseAnswer, risks } from '@shared/report/classifier/case'
import { useMemo } from 'react'
import { t } from '../../state/language'
import { edit } from '../../state/project'
import { Blocks } from '../../ui/Blocks'
import { Button } from '../../ui/Button'
import { Figure } from '../../ui/Figure'
import { Notice } from '../../ui/Notice'
import { Disclosure, View } from '../../ui/View'
import { CaseForm } from './CaseForm'
import { ClassBars } from './ClassBars'
import { Why } from './decision/Why'
import { ManyClasses } from './ManyClasses'
import { Pitfalls } from './Pitfalls'
import { cautionsOf } from '@shared/bayes/sentences'
import type { TabProps } from './tab'
import { WorkedCase } from './WorkedCase'

export function CaseTab({ classifier, dataset, model, inspector }: TabProps) {
  const working = useMemo(() => workCase(model, classifier.case), [model, classifier.case])
  const { likeliest, terms } = working
  const hasZeros = terms.some(({ counted, logLikelihoods }) => counted && logLikelihoods.includes(-Infinity))
  const smooth = () => edit((draft) => draft.update('classifiers', classifier.id, { alpha: 1 }))

  return (
    <View answer={caseAnswer(model, working, t)} inspector={inspector}>
      <ManyClasses classifier={classifier} count={model.classes.length} />
      <Pitfalls classifier={classifier} dataset={dataset} model={model} />
      <Notice tone="warning" messages={working.outliers.map(outlierWarning)} />
      {likeliest.length > 0 && (
        <div className="boxed">
          <Figure name={t('classifier.posterior')}>
            <ClassBars
              label={t('classifier.posterior')}
              classes={model.classes}
              shares={shownPosterior(working)}
              ticks={model.priors}
              details={model.priors.map((prior) => t('classifier.priorWas', { chance: formatPercent(prior) }))}
              marked={likeliest}
            />
            <p className="hint">{t('classifier.posteriorHint')}</p>
          </Figure>
        </div>
      )}
      <CaseForm classifier={classifier} model={model} skipped={working.skipped} />
      <Notice tone="warning" messages={cautionsOf(model, working)}>
        {hasZeros && (
          <div className="row">
            <Button onClick={smooth}>{t('classifier.smoothNow')}</Button>
          </div>
        )}
      </Notice>
      <Blocks blocks={[risks(working, t)]} />
      <Why model={model} answers={classifier.case} working={working} />
      <Notice tone="info" messages={model.warnings.filter((warning) => !isPitfall(warning))} />
      <Disclosure title={t('classifier.working')} open>
        <WorkedCase model={model} working={working} />
      </Disclosure>
    </View>
  )
}

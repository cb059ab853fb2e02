import { completeCase } from '@shared/bayes/derived'
import { CLASSES_SHOWN, FEATURES_SHOWN, modelAnswer } from '@shared/report/classifier/model'
import { largest } from '@shared/report/wording'
import { useMemo } from 'react'
import { t } from '../../state/language'
import { Notice } from '../../ui/Notice'
import { View } from '../../ui/View'
import { FeatureRanking } from './decision/FeatureRanking'
import { Dependence } from './Dependence'
import { useFirst } from '../../ui/show-more'
import { Picture } from './pictures'
import { Priors } from './Priors'
import type { TabProps } from './tab'

export function ModelTab({ classifier, dataset, model, inspector }: TabProps) {
  const { classes, counts, features } = model
  const labels = useMemo(() => largest(counts, CLASSES_SHOWN), [counts])
  const [shown, more] = useFirst(features, FEATURES_SHOWN)
  const completed = useMemo(() => ({ ...classifier, case: completeCase(model, classifier.case) }), [classifier, model])
  const hasTables = features.some((feature) => 'levels' in feature)
  return (
    <View answer={modelAnswer(model, !!dataset, t)} inspector={inspector}>
      <Notice tone="info" messages={model.warnings} />
      <Priors classifier={classifier} model={model} learned={!!dataset} />
      <FeatureRanking model={model} />
      {dataset && <Dependence classifier={classifier} model={model} dataset={dataset} />}
      {labels.length < classes.length && (
        <p className="hint">{t('classifier.largestShown', { count: labels.length })}</p>
      )}
      <div className={labels.length > 2 && hasTables ? 'feature-cards wide' : 'feature-cards'}>
        {shown.map((feature) => (
          <div key={feature.name} className="boxed">
            <Picture feature={feature} dataset={dataset} classifier={completed} classes={classes} labels={labels} />
          </div>
        ))}
      </div>
      {more}
    </View>
  )
}

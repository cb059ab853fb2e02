import { readNumber } from '@shared/table/number'
import { useMemo } from 'react'
import { t } from '../app/language'
import { Notice } from '../ui/Notice'
import { Section, View } from '../ui/View'
import { BellCurves } from './BellCurves'
import { CategoryTable } from './CategoryTable'
import { ClassBars } from './ClassBars'
import { answerTo } from './edits'
import { largest, useFirst } from './more'
import type { TabProps } from './tab'

const MOST_CLASSES = 6

export function ModelTab({ classifier, model, inspector }: TabProps) {
  const { target, classes, counts, priors, features } = model
  const labels = useMemo(() => largest(counts, MOST_CLASSES), [counts])
  const [shown, more] = useFirst(features, 24)
  const hasTables = features.some(({ kind }) => kind === 'categorical')
  const answer = t('classifier.modelAnswer', {
    target,
    cases: t('classifier.pastCases', { count: counts.reduce((sum, count) => sum + count, 0) }),
    features: t('classifier.featureCount', { count: features.length }),
  })

  return (
    <View answer={answer} inspector={inspector}>
      <Notice tone="info" messages={model.warnings} />
      <div className="boxed">
        <Section
          title={t('classifier.priors')}
          hint={t(model.priorsAreShares ? 'classifier.priorsHint' : 'classifier.priorsSetHint')}
        >
          <ClassBars
            label={t('classifier.priors')}
            classes={classes}
            shares={priors}
            details={counts.map((count) => t('classifier.pastCases', { count }))}
          />
        </Section>
      </div>
      {labels.length < classes.length && (
        <p className="hint">{t('classifier.largestShown', { count: labels.length })}</p>
      )}
      <div className={labels.length > 2 && hasTables ? 'feature-cards wide' : 'feature-cards'}>
        {shown.map((feature) => (
          <div key={feature.name} className="boxed">
            {feature.kind === 'gaussian' ? (
              <Section title={feature.name} hint={t('classifier.bellsHint')}>
                <BellCurves
                  feature={feature}
                  classes={classes}
                  labels={labels}
                  value={readNumber(answerTo(classifier.case, feature.name))}
                />
              </Section>
            ) : (
              <Section
                title={feature.name}
                hint={t(feature.alpha > 0 ? 'classifier.smoothedTableHint' : 'classifier.tableHint')}
              >
                <CategoryTable feature={feature} classes={classes} labels={labels} />
              </Section>
            )}
          </div>
        ))}
      </div>
      {more}
    </View>
  )
}

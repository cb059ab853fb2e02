import { answerTo } from '@shared/bayes/cases'
import type { Classifier } from '@shared/bayes/model'
import { typedClasses } from '@shared/bayes/typed'
import type { Likelihood } from '@shared/bayes/typed-edits'
import type { Message } from '@shared/message'
import { carryToCandidates } from '@shared/project/edits/options'
import type { Draft } from '@shared/project/patch'
import { Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { t } from '../../state/language'
import { edit } from '../../state/project'
import { Button, IconButton } from '../../ui/Button'
import { Notice } from '../../ui/Notice'
import { Section, View } from '../../ui/View'
import { setAnswer } from './edits'
import { LikelihoodGrid } from './LikelihoodGrid'
import { useFirst } from '../../ui/show-more'
import './typed.css'
import { freshName, TypedClasses, UniqueName } from './TypedClasses'

const KINDS = ['categories', 'intervals', 'normal'] as const

interface Props {
  classifier: Classifier
  problems: readonly Message[]
  warnings: readonly Message[]
  inspector: ReactNode
}

/** Where a classifier with no data is typed in. */
export function FiguresTab({ classifier, problems, warnings, inspector }: Props) {
  const { id, likelihoods } = classifier
  const classes = typedClasses(classifier)
  const names = likelihoods.map(({ feature }) => feature)
  const [shown, more] = useFirst(likelihoods, 40)
  const store = (draft: Draft, all: Likelihood[]) => draft.update('classifiers', id, { likelihoods: all })
  const add = (kind: Likelihood['kind']) =>
    edit((draft) =>
      store(draft, [...likelihoods, { feature: freshName('typedClassifier.feature', names), kind, rows: [] }]),
    )

  function rename(draft: Draft, index: number, feature: string): void {
    const former = draft.get('classifiers', id).likelihoods[index].feature
    store(draft, likelihoods.with(index, { ...likelihoods[index], feature }))
    carryToCandidates(draft, 'feature', former, feature)
    setAnswer(draft, id, names[index], '')
    setAnswer(draft, id, feature, answerTo(classifier.case, names[index]))
  }

  const answer = problems[0]
    ? t(problems[0])
    : t(likelihoods.length > 0 ? 'typedClassifier.ready' : 'typedClassifier.begin')
  return (
    <View answer={answer} inspector={inspector}>
      <TypedClasses classifier={{ ...classifier, classes }} />
      <Section title={t('classifier.features')} hint={t('typedClassifier.featuresHint')}>
        {shown.map((likelihood, index) => (
          <div key={index} className="boxed stack">
            <div className="row">
              <UniqueName
                label={t('typedClassifier.feature', { number: index + 1 })}
                names={names}
                index={index}
                onRename={(draft, name) => rename(draft, index, name)}
              />
              <IconButton
                icon={Trash2}
                label={t('typedClassifier.remove', { name: likelihood.feature })}
                onClick={() => edit((draft) => store(draft, likelihoods.toSpliced(index, 1)))}
              />
            </div>
            <p className="hint">{t(`typedClassifier.hint-${likelihood.kind}`)}</p>
            <LikelihoodGrid
              place={`${id} ${index} ${likelihood.kind}`}
              likelihood={likelihood}
              classes={classes}
              onEdit={(draft, changed) => store(draft, likelihoods.with(index, changed))}
            />
          </div>
        ))}
        {more}
        <div className="row wrap">
          {KINDS.map((kind) => (
            <Button key={kind} icon={Plus} onClick={() => add(kind)}>
              {t(`typedClassifier.add-${kind}`)}
            </Button>
          ))}
        </div>
      </Section>
      <Notice tone="warning" messages={warnings} />
    </View>
  )
}

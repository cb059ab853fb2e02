import { treeSettings } from '@shared/evaluation/tree-method'
import { ruleBook } from '@shared/induction/rules'
import { notesOn, readingOf, ruleList, RULES_SHOWN, type Reading } from '@shared/report/classifier/rules'
import { useMemo } from 'react'
import { t } from '../../../state/language'
import { showTab } from '../../../state/navigation'
import { Blocks } from '../../../ui/Blocks'
import { Button } from '../../../ui/Button'
import { JobStatus } from '../../../ui/JobStatus'
import { Notice } from '../../../ui/Notice'
import { Disclosure, Section, View } from '../../../ui/View'
import { useJob, worker } from '../../../state/jobs'
import { CaseForm } from '../CaseForm'
import { ClassBars } from '../ClassBars'
import type { TabProps } from '../tab'
import { useFirst } from '../../../ui/show-more'
import './rules.css'
import { ScoreTable } from './ScoreTable'
import { TreeFields } from './TreeFields'
import { TreePicture } from './TreePicture'

function Learned({ classifier, model, reading }: TabProps & { reading: Reading }) {
  const { tree, book, bayes, shareAt, sides, sidesHint } = reading
  const [rules, more] = useFirst(book.leaves, RULES_SHOWN)
  const asks = tree.nodes.length > 1
  const compare = <Button onClick={() => showTab('accuracy')}>{t('rules.compare')}</Button>

  return (
    <>
      <div className="stack">
        <TreePicture tree={tree} book={book} shareAt={shareAt} />
        {asks && <p className="hint">{t('rules.treeHint')}</p>}
      </div>
      <Notice tone="info" messages={notesOn(tree, model)} />
      {asks && (
        <>
          <CaseForm classifier={classifier} model={model} skipped={bayes.skipped} />
          <Section title={t('rules.opinions')} hint={t(sidesHint)} actions={compare}>
            <div className="opinions">
              {sides.map((side) => (
                <div key={side.label.key} className="boxed stack">
                  <h3 className="hint">{t(side.label)}</h3>
                  {side.marked.length > 0 ? (
                    <ClassBars {...side} label={t(side.label)} classes={model.classes} details={[]} />
                  ) : (
                    <p>{t('classifier.verdictImpossible')}</p>
                  )}
                </div>
              ))}
            </div>
          </Section>
        </>
      )}
      <div className="rule-list stack">
        <Blocks blocks={[ruleList(reading, rules.length, t)]} />
        {more}
      </div>
      <Disclosure title={t('rules.score')}>
        <ScoreTable classifier={classifier} model={model} tree={tree} />
      </Disclosure>
    </>
  )
}

export function RulesTab(props: TabProps) {
  const { classifier, model, dataset, inspector } = props
  const settings = treeSettings(model, classifier)
  const job = useJob(
    (report) => (dataset ? worker.learnRules(settings, dataset, report) : undefined),
    [dataset?.chunks, dataset?.columns, JSON.stringify(settings)],
  )
  const tree = job.pending ? undefined : job.value
  const book = useMemo(() => tree && ruleBook(tree), [tree])
  const reading = useMemo(
    () => tree && book && readingOf(tree, book, model, classifier.case),
    [tree, book, model, classifier.case],
  )
  // One view for both states, so that a setting keeps the focus while the tree is learned again.
  return (
    <View
      answer={reading && t(reading.answer)}
      inspector={
        <>
          <TreeFields classifier={classifier} />
          {inspector}
        </>
      }
    >
      {reading ? <Learned {...props} reading={reading} /> : <JobStatus job={job} />}
    </View>
  )
}

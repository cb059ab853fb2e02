import { inputsOf } from '@shared/bayes/kinds'
import { areJoined, jointName } from '@shared/bayes/kinds/joint'
import { formatNumber } from '@shared/format'
import { PAIRS_SHOWN } from '@shared/report/classifier/model'
import type { Dataset } from '@shared/table/model'
import { useState } from 'react'
import { t } from '../../state/language'
import { edit } from '../../state/project'
import { Button } from '../../ui/Button'
import { Select } from '../../ui/choices'
import { JobStatus } from '../../ui/JobStatus'
import { Disclosure, Section } from '../../ui/View'
import { useJob, worker } from '../../state/jobs'
import { join, part } from './edits'
import { useFirst } from '../../ui/show-more'
import type { TabProps } from './tab'

function AnyPair({ names, onJoin }: { names: string[]; onJoin: (pair: string[]) => void }) {
  const [chosen, setChosen] = useState(names.slice(0, 2))
  const pair = chosen.map((name, index) => (names.includes(name) ? name : names[index]))
  return (
    <div className="row">
      {pair.map((name, index) => (
        <Select
          key={index}
          aria-label={t('featureKinds.member', { nth: index + 1 })}
          value={name}
          options={names.map((each) => ({ value: each, label: each }))}
          onChange={(other) => setChosen(pair.with(index, other))}
        />
      ))}
      <Button disabled={pair[0] === pair[1]} onClick={() => onJoin(pair)}>
        {t('featureKinds.join')}
      </Button>
    </div>
  )
}

/** Features whose evidence is counted twice, and the groups that have been made of them. */
export function Dependence({
  classifier,
  model,
  dataset,
}: Pick<TabProps, 'classifier' | 'model'> & { dataset: Dataset }) {
  const { id, joint } = classifier
  const inputs = inputsOf(model.features).filter(({ takes }) => takes !== 'text')
  const job = useJob((report) => worker.findDependence(inputs, dataset, model.target, report), [model])
  const apart = (job.value?.pairs ?? []).filter(({ names }) => !areJoined(joint, names))
  const [pairs, more] = useFirst(apart, PAIRS_SHOWN)
  const onJoin = (names: string[]) => edit((draft) => join(draft, id, names))
  if (inputs.length < 2 && joint.length === 0) return null

  return (
    <div className="boxed">
      <Section
        title={t('featureKinds.dependence')}
        hint={job.value && t(apart.length > 0 ? 'featureKinds.dependenceHint' : 'featureKinds.noDependence')}
      >
        <JobStatus job={job} />
        {joint.map((group, index) => (
          <div key={index} className="row">
            <span className="grow">{t('featureKinds.joined', { name: jointName(group) })}</span>
            <Button onClick={() => edit((draft) => part(draft, id, index))}>{t('featureKinds.part')}</Button>
          </div>
        ))}
        {pairs.map(({ names, strength }) => (
          <div key={JSON.stringify(names)} className="row">
            <span className="grow">{t('featureKinds.pair', { first: names[0], second: names[1] })}</span>
            <span className="hint" title={t('featureKinds.strengthHint')}>
              {t('featureKinds.strength', { strength: formatNumber(Number(strength.toFixed(2))) })}
            </span>
            <Button onClick={() => onJoin(names)}>{t('featureKinds.join')}</Button>
          </div>
        ))}
        {more}
        {!!job.value?.passedOver && (
          <p className="hint">
            {t('featureKinds.passedOver', { compared: job.value.compared, others: job.value.passedOver })}
          </p>
        )}
        {inputs.length > 1 && (
          <Disclosure title={t('featureKinds.anyPair')}>
            <AnyPair names={inputs.map(({ name }) => name)} onJoin={onJoin} />
          </Disclosure>
        )}
      </Section>
    </div>
  )
}

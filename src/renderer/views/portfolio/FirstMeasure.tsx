import { fedVariables } from '@shared/analyses/candidates/feeds'
import { sourceOf } from '@shared/analyses/candidates/source'
import { measureStake, stakesIn, type Stake } from '@shared/project/edits/budget'
import type { LinkedProject } from '@shared/project/link'
import type { Portfolio } from '@shared/project/portfolio-record'
import { useMemo } from 'react'
import { flushSync } from 'react-dom'
import { t } from '../../state/language'
import { useLinkedProject } from '../../state/models'
import { edit } from '../../state/project'
import { Button } from '../../ui/Button'
import { CommandButton } from '../../ui/CommandMenu'
import { Notice, Offer } from '../../ui/Notice'
import { measuresCommand } from '../tree/measures/commands'
import { goToLimit } from './Limits'

const MOST_OFFERS = 3

function stakesOfRows(project: LinkedProject, rows: Portfolio['rows']) {
  const tree = project.trees.get(rows?.tree ?? '')
  if (!rows || !tree) return []
  const { columns, feeds } = sourceOf(project, tree, rows.dataset)
  return fedVariables(feeds)
    .flatMap(({ name, column }) =>
      stakesIn(project, tree, [name]).map((stake) => ({ ...stake, column: columns[column].name })),
    )
    .slice(0, MOST_OFFERS)
}

function limit(stake: Stake, name: string): void {
  goToLimit(flushSync(() => edit((draft) => measureStake(draft, stake, name))))
}

/** Among rows, what is scarce is most often a column that the payoffs already use. */
export function FirstMeasure({ rows }: Pick<Portfolio, 'rows'>) {
  const project = useLinkedProject()
  const stakes = useMemo(() => stakesOfRows(project, rows), [project, rows])
  if (stakes.length === 0)
    return (
      <Offer tone="info" text={t('portfolioView.nameMeasure')}>
        <CommandButton command={measuresCommand} variant="primary" />
      </Offer>
    )
  return (
    <Notice tone="info">
      <p>{t('portfolioView.whatIsScarce')}</p>
      <div className="row wrap">
        {stakes.map((stake) => (
          <Button
            key={stake.variable}
            variant="primary"
            onClick={() => limit(stake, t('portfolioView.columnFunded', { column: stake.column }))}
          >
            {t('portfolioView.limitColumn', { column: stake.column, action: stake.alternative.name })}
          </Button>
        ))}
        <CommandButton command={measuresCommand} variant="plain" />
      </div>
    </Notice>
  )
}

import { SlidersHorizontal } from 'lucide-react'
import type { ComponentProps } from 'react'
import { t } from '../../../state/language'
import { showTab } from '../../../state/navigation'
import { Button } from '../../../ui/Button'
import { Empty } from '../../../ui/View'

/** Sends the user back to a tree that gives an analysis nothing to work on. */
export function NothingToVary(props: Partial<ComponentProps<typeof Empty>>) {
  return (
    <Empty icon={SlidersHorizontal} title={t('sensitivity.emptyTitle')} text={t('sensitivity.emptyText')} {...props}>
      <Button variant="primary" onClick={() => showTab('tree')}>
        {t('sensitivity.toTree')}
      </Button>
    </Empty>
  )
}

import { SlidersHorizontal } from 'lucide-react'
import { t } from '../../app/language'
import { showTab } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { Empty } from '../../ui/View'

export function NothingToVary() {
  return (
    <Empty icon={SlidersHorizontal} title={t('sensitivity.emptyTitle')} text={t('sensitivity.emptyText')}>
      <Button variant="primary" onClick={() => showTab('tree')}>
        {t('sensitivity.toTree')}
      </Button>
    </Empty>
  )
}

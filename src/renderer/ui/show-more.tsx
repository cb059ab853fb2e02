import { useState, type ReactNode } from 'react'
import { t } from '../state/language'
import { Button } from './Button'

/** The first of a list that may run to thousands, and a button for the next ones while there are any. */
export function useFirst<Item>(items: readonly Item[], step: number): [Item[], ReactNode] {
  const [count, setCount] = useState(step)
  const button = items.length > count && (
    <Button variant="quiet" className="show-more" onClick={() => setCount(count * 2)}>
      {t('classifier.showMore', { count: items.length - count })}
    </Button>
  )
  return [items.slice(0, count), button]
}

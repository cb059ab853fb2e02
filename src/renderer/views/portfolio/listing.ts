import type { Alternative, Prospect } from '@shared/analyses/portfolio/result'
import { greatest } from 'd3-array'

/** What a project that is left out would have been. */
export const bestFunded = ({ alternatives }: Prospect, objective: 'min' | 'max'): Alternative | undefined =>
  greatest(
    alternatives.filter(({ funded }) => funded),
    ({ value }) => (objective === 'max' ? value : -value),
  )

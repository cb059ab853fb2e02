import type { Id } from '@shared/id'
import type { Solution } from '@shared/tree/solution'
import { lineTo, type Layout, type Spot } from './layout'
import { SpotDrawing, type Veil } from './SpotDrawing'
import './drawing.css'

type Standing = 'pruned' | 'plain' | 'best'

const UNVEILED: Veil = { numbers: true, valued: () => true, pruned: () => true, best: true }

interface Props {
  solution: Solution
  layout: Pick<Layout, 'columns'>
  /** Those to draw, in reading order. */
  spots: readonly Spot[]
  onward: boolean
  /** Lines alone, for a tree seen from afar. */
  outline?: boolean
  selected?: Id | null
  veil?: Veil
  /** For paper, where nothing is folded: what to write after each place whose branches are not drawn. */
  cuts?: ReadonlyMap<number, string>
}

function liesBehindPruning({ parent, pruned }: Solution, index: number): boolean {
  for (let at = index; at > 0; at = parent[at]) if (pruned[at]) return true
  return false
}

/** The tree as a textbook prints it. It only draws: what it marks with `data-` attributes, the canvas acts on. */
export function Drawing({ solution, layout, spots, onward, outline, selected, veil = UNVEILED, cuts }: Props) {
  const standings = new Map<Spot | null, Standing>()
  if (liesBehindPruning(solution, spots[0].index)) standings.set(null, 'pruned')
  const lines = { pruned: '', plain: '', best: '' }
  for (const spot of spots) {
    const isCutOff = (solution.pruned[spot.index] && veil.pruned(spot.index)) || standings.get(spot.parent) === 'pruned'
    const standing = isCutOff ? 'pruned' : solution.optimal[spot.index] && veil.best ? 'best' : 'plain'
    standings.set(spot, standing)
    lines[standing] += lineTo(spot, layout.columns)
  }

  const faults = new Map<Id, Set<string>>()
  for (const { severity, place } of solution.problems) {
    if (severity === 'error' && 'node' in place)
      faults.set(place.node, (faults.get(place.node) ?? new Set<string>()).add(place.field ?? 'node'))
  }

  return (
    <g className={outline ? 'drawing outline' : 'drawing'}>
      {Object.entries(lines).map(([standing, path]) => (
        <path key={standing} className={`line ${standing}`} d={path} />
      ))}
      {spots
        .filter((spot) => !outline || spot.id === selected)
        .map((spot) => (
          <SpotDrawing
            key={spot.id}
            spot={spot}
            column={layout.columns[spot.depth]}
            solution={solution}
            standing={standings.get(spot) ?? 'plain'}
            faults={faults}
            onward={onward}
            veil={veil}
            cuts={cuts}
            selected={spot.id === selected}
          />
        ))}
    </g>
  )
}

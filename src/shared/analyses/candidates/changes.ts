import { message, type Message } from '../../message'
import type { Consequences } from '../../project/consequences'
import { treeNamed } from '../../project/moves'
import { quoted } from '../../tree/names'
import type { Ranking } from './candidates'

/** What other data does to a ranking. Rows are compared one by one only where the candidates `areSame`. */
export function rankingChanges(before: Ranking, after: Ranking, areSame: boolean): Partial<Consequences> {
  const tree = treeNamed(after.tree)
  const fed = ({ feeds }: Ranking) => feeds.filter(({ kind, column }) => kind === 'variable' && column >= 0)
  const unfed = fed(before).filter(({ name }) => !fed(after).some((each) => each.name === name))
  const doubts =
    unfed.length > 0 ? [message('replacing.unfed', { tree, names: unfed.map(({ name }) => quoted(name)) })] : []
  const failed = ({ counts }: Ranking) => counts.rows - counts.ranked
  if (failed(after) > failed(before)) doubts.push(message('replacing.unranked', { tree, count: failed(after) }))

  const tallies = after.alternatives.flatMap((name, nth): Message[] => {
    const [from, to] = [before, after].map(({ counts }) => counts.byAlternative[nth])
    return from === to ? [] : [message('replacing.tally', { name: quoted(name), from, to })]
  })
  const moves = tallies.length > 0 ? [message('replacing.candidatesMove', { tree, tallies })] : []
  if (!areSame) return { doubts, moves }
  const chosen = new Map(before.candidates.map(({ row, best }) => [row, best[0]]))
  const count = after.candidates.filter(({ row, best }) => chosen.get(row) !== best[0]).length
  return { doubts, moves, turns: count > 0 ? [message('replacing.candidatesTurn', { tree, count })] : [] }
}

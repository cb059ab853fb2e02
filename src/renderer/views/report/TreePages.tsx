import { pathTo } from '@shared/tree/expand'
import type { Solution } from '@shared/tree/solution'
import { memo } from 'react'
import { t } from '../../state/language'
import { marksWidth } from '../tree/Marks'
import { widthOf } from '../../ui/text-width'
import { NamesInFull, PrintedTree, TreeKey } from './PrintedTree'
import type { Part, Parts } from './tree-parts'

/** Of a longer path, a heading gives the start and the end. */
const PATH_STEPS = 8

function wayTo(solution: Solution, index: number): string {
  const steps = pathTo(solution, index).map((at) => solution.branch[at].branch || t('app.unnamed'))
  if (steps.length > PATH_STEPS) steps.splice(PATH_STEPS / 2, steps.length - PATH_STEPS, '…')
  return [solution.node[0].name || t('pictures.start'), ...steps].join(' › ')
}

function headingOf(solution: Solution, { root, branches }: Part, number: number): string {
  const heading = t('pictures.part', { number, path: wayTo(solution, root) })
  const all = solution.childCount[root]
  const [from, to] = [branches[0], branches[branches.length - 1]].map((index) => index - solution.firstChild[root] + 1)
  const isBand = branches.length < all && branches.length === to - from + 1
  return isBand ? t('pictures.band', { heading, from, to, all }) : heading
}

function markOf(numbers: readonly number[]): string {
  if (numbers.length === 0) return t('pictures.notShown')
  return t(numbers.length > 1 ? 'pictures.seeParts' : 'pictures.seePart', {
    from: numbers[0],
    to: Math.max(...numbers),
  })
}

/** The names that the drawing has to cut short. */
function longNames({ branch, node }: Solution, { layout: { placedNodes, columns } }: Part): string[] {
  const names = placedNodes.flatMap(({ index, depth }) => {
    const { labelRoom, nameRoom } = columns[depth]
    const [record, { name, type }] = [branch[index], node[index]]
    return [
      depth > 0 && widthOf(record.branch) > labelRoom - marksWidth(record) ? record.branch : '',
      type !== 'end' && widthOf(name) > nameRoom ? name : '',
    ]
  })
  return [...new Set(names.filter(Boolean))]
}

/** The parts of a drawing, of which the first `shown` are on the page so far. */
export type Pages = Parts & { shown: number }

type PageProps = { solution: Solution; part: Part; number: number; isSplit: boolean }

const TreePage = memo(function TreePage({ solution, part, number, isSplit }: PageProps) {
  const heading = headingOf(solution, part, number)
  const cuts = new Map(Array.from(part.cuts, ([index, numbers]) => [index, markOf(numbers)]))
  return (
    <div className="tree-part keep">
      {isSplit && <h3>{heading}</h3>}
      <PrintedTree solution={solution} layout={part.layout} scale={part.scale} cuts={cuts} label={heading} />
      <NamesInFull names={longNames(solution, part)} />
      {number === 1 && <TreeKey solution={solution} />}
    </div>
  )
})

/** The whole tree for a report, in as many parts as it takes to keep it legible. */
export function TreePages({ solution, pages: { parts, leftOut, shown } }: { solution: Solution; pages: Pages }) {
  return (
    <div>
      {leftOut !== 'nothing' && <p>{t(leftOut === 'pruned' ? 'pictures.prunedLeftOut' : 'pictures.moreLeftOut')}</p>}
      {parts.slice(0, shown).map((part, nth) => (
        <TreePage key={nth} solution={solution} part={part} number={nth + 1} isSplit={parts.length > 1} />
      ))}
    </div>
  )
}

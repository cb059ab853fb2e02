import { refuse } from '@shared/message'
import { solveTree } from '@shared/project/solve'
import type { Solution } from '@shared/tree/solution'
import { createElement, type ReactElement } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { t } from '../../state/language'
import { linkedProject } from '../../state/models'
import { openTree } from '../../state/editor'
import { layOutPrint } from '../tree/layout'
import { pictureCommands } from '../../ui/picture-commands'
import { PrintedTree, TreeKey } from './PrintedTree'
import { svgOf } from '../../ui/svg'
import { branchesOf } from './tree-parts'

const MOST_NODES = 25_000
/** Room for a name of some 300 letters. */
const STRETCH = 10

const titleOf = ({ tree }: Solution) => tree.name || t('editor.treeTab')

function svgFrom(content: ReactElement, width: number, title: string): string {
  const host = document.body.appendChild(document.createElement('div'))
  host.style.cssText = `position: fixed; width: ${Math.max(600, width)}px`
  const root = createRoot(host)
  try {
    flushSync(() => root.render(content))
    return svgOf(host, title)
  } finally {
    root.unmount()
    host.remove()
  }
}

/** The whole tree, folded or not, with its key. */
export async function treeSvg(solution: Solution): Promise<string> {
  await document.fonts.ready
  const layout = layOutPrint(solution, 0, (index) => branchesOf(solution, index), STRETCH)
  if (layout.placedNodes.length > MOST_NODES)
    refuse('pictures.tooLarge', { nodes: layout.placedNodes.length, most: MOST_NODES })
  const drawing = createElement(PrintedTree, { solution, layout, label: titleOf(solution) })
  return svgFrom(
    createElement('div', null, drawing, createElement(TreeKey, { solution })),
    layout.bounds.right,
    titleOf(solution),
  )
}

export async function diagramSvg(solution: Solution): Promise<string> {
  const [{ PrintedDiagram, printedPicture }] = await Promise.all([import('./PrintedDiagram'), document.fonts.ready])
  const picture = printedPicture(linkedProject(), solution.tree.id)
  return svgFrom(
    createElement(PrintedDiagram, { picture }),
    picture.bounds.right - picture.bounds.left,
    titleOf(solution),
  )
}

const commandsFor = (what: 'Tree' | 'Diagram', draw: typeof treeSvg, enabled: () => boolean) =>
  pictureCommands(async () => {
    const solution = solveTree(linkedProject(), openTree()?.id ?? '')
    return { name: titleOf(solution), svg: await draw(solution) }
  }, what).map((command) => ({ ...command, enabled }))

export const TREE_PICTURE_COMMANDS = commandsFor('Tree', treeSvg, () => openTree() !== undefined)

export const DIAGRAM_PICTURE_COMMANDS = commandsFor('Diagram', diagramSvg, () => openTree()?.diagram !== undefined).map(
  (command) => ({ ...command, id: `diagram-${command.id}` }),
)

import { max, range, sum } from 'd3-array'
import type { Point } from '../../../analyses/charts'
import { largest } from '../../../report/wording'
import { COLOR, SMALLEST, type Box, type Item, type Paragraph } from '../scene'
import { cut, label, LEADING, plain, widthOf } from '../text'
import { GLYPH, glyph, slashes, STROKES, type Outline, type Standing } from './key'

/** A node with the branch that leads to it. */
export interface Face {
  outline: Outline
  standing: Standing
  isSlashed?: boolean
  /** Over the line and under it. Before an end, both are over it. */
  branch: string
  figures: string
  /** Before the node, over the line and under it. An end has one of them after it. */
  name: string
  value: string
  /** After a node whose branches are not drawn. */
  after: string
}

export interface Branching {
  root: number
  childrenOf(node: number): number[]
  /** The heavier is unfolded first. One whose weight is not positive is unfolded only if the whole tree fits. */
  weightOf(node: number): number
  faceOf(node: number): Face
  others(count: number): string
}

interface Twig {
  /** −1 where it stands for the branches that are left out. */
  node: number
  face: Face
  depth: number
  children: Twig[]
}

const BEND = 28
const GAP = 10
const SIZES = [14, 12, SMALLEST]
const MOST_BRANCHES = { whole: 15, some: 6 }
/** How wide a name may be, from whole to the least that still says something. */
const CAPS = [420, 300, 220, 170, 130, 100]
const OTHERS = { outline: 'rect', standing: 'pruned', figures: '', name: '', value: '', after: '' } as const

const twigsOf = (twig: Twig): Twig[] => [twig, ...twig.children.flatMap(twigsOf)]
const endsOf = (root: Twig) => twigsOf(root).filter(({ children }) => children.length === 0)

/** The height of each row, from the top. An end among others has nothing under its line, and needs less. */
const rowsOf = (twig: Twig, size: number, isAlone = true): number[] =>
  twig.children.length > 0
    ? twig.children.flatMap((child) => rowsOf(child, size, twig.children.length === 1))
    : [twig.face.outline === 'triangle' && !isAlone ? size * LEADING + 9 : 2 * size * LEADING + 6]

function textsOf({ face, children }: Twig, size: number, cap: number) {
  const color = face.standing === 'pruned' ? COLOR.muted : COLOR.text
  const isEnd = face.outline === 'triangle'
  const name = cut(face.name, cap * 0.75, size, 1, isEnd)
  const texts = {
    branch: { text: cut(face.branch, cap, size), size, color },
    figures: { text: isEnd ? '' : face.figures, size, color: COLOR.muted },
    name: { text: isEnd ? face.figures : name, size, color: COLOR.muted },
    value: { text: isEnd ? '' : face.value, size, color, bold: true },
    end: { text: isEnd ? face.value || name : '', size, color, bold: true },
    after: { text: children.length > 0 ? '' : face.after, size, color: COLOR.muted },
  }
  const width = (...pair: Paragraph[]) => sum(pair, ({ text, bold }) => (text ? widthOf(text, size, bold) + GAP : 0))
  const { branch, figures, value, end, after } = texts
  return { ...texts, before: Math.max(width(branch, texts.name), width(figures, value)), beyond: width(end, after) }
}

/** Where each depth's nodes stand, and the width of it all. */
function columnsOf(root: Twig, size: number, cap: number) {
  const measured = twigsOf(root).map((twig) => ({ ...twig, ...textsOf(twig, size, cap) }))
  const widths = range(max(measured, ({ depth }) => depth + 1)!).map(
    (column) =>
      (column > 0 ? BEND : 0) + GLYPH + max(measured, ({ depth, before }) => (depth === column ? before : 0))!,
  )
  const rights = widths.map((_, depth) => sum(widths.slice(0, depth + 1)))
  return { rights, width: max(measured, ({ depth, beyond }) => rights[depth] + beyond)! }
}

const fits = (root: Twig, { w, h }: Box, size: number, cap: number) =>
  sum(rowsOf(root, size)) <= h && columnsOf(root, size, cap).width <= w

function unfolded(tree: Branching, box: Box, wholly: boolean): { root: Twig; isWhole: boolean } {
  const twigOf = (node: number, depth: number): Twig => ({ node, depth, face: tree.faceOf(node), children: [] })
  const root = twigOf(tree.root, 0)

  const waiting = [root]
  let isWhole = true
  while (waiting.length > 0) {
    const twig = waiting.sort((a, b) => tree.weightOf(b.node) - tree.weightOf(a.node) || a.depth - b.depth).shift()!
    const children = tree.childrenOf(twig.node)
    if (children.length === 0) continue
    const weights = children.map((child) => tree.weightOf(child))
    function fitsWith(count: number): boolean {
      twig.children = largest(weights, count).map((nth) => twigOf(children[nth], twig.depth + 1))
      const face = { ...OTHERS, branch: tree.others(children.length - count) }
      if (count < children.length) twig.children.push({ node: -1, depth: twig.depth + 1, face, children: [] })
      return fits(root, box, SMALLEST, CAPS.at(-1)!)
    }
    // A wide node near the root shows its weightiest branches.
    const fewer = twig.depth > 1 || wholly ? [] : range(Math.min(children.length - 2, MOST_BRANCHES.some), 0, -1)
    const counts = children.length > MOST_BRANCHES[wholly ? 'whole' : 'some'] + 1 ? fewer : [children.length, ...fewer]
    const count = wholly || tree.weightOf(twig.node) > 0 ? counts.find(fitsWith) : undefined
    if (count === undefined) twig.children = []
    if (count !== children.length) isWhole = false
    if (wholly && !isWhole) break
    waiting.push(...twig.children.filter(({ node }) => node >= 0))
  }
  return { root, isWhole }
}

/** The whole tree where it fits, and otherwise what weighs most. Each end has a row to itself, so no labels overlap. */
export function branchesIn(tree: Branching, box: Box) {
  const whole = unfolded(tree, box, true)
  const { root, isWhole } = whole.isWhole ? whole : unfolded(tree, box, false)
  const ends = endsOf(root)

  const size = SIZES.find((each) => fits(root, box, each, CAPS[0])) ?? SMALLEST
  const cap = CAPS.find((each) => fits(root, box, size, each)) ?? CAPS.at(-1)!
  const { rights, width } = columnsOf(root, size, cap)
  const stretch = Math.min(70, Math.max(0, box.w - width) / rights.length)
  const left = box.x + Math.max(0, box.w - width - stretch * (rights.length - 1)) / 2
  const rows = rowsOf(root, size)
  const gap = Math.min(30, (box.h - sum(rows)) / rows.length)
  const top = box.y + (box.h - sum(rows) - gap * (rows.length - 1)) / 2
  const lineOf = (row: number) => top + sum(rows.slice(0, row)) + gap * row + size * LEADING + 2
  const yOf = (twig: Twig): number =>
    twig.children.length > 0 ? (yOf(twig.children[0]) + yOf(twig.children.at(-1)!)) / 2 : lineOf(ends.indexOf(twig))

  const [lines, marks, notes]: [Item[], Item[], string[]] = [[], [], []]
  function draw(twig: Twig, from?: Point): void {
    const { face, depth } = twig
    const { branch, figures, name, value, end, after } = textsOf(twig, size, cap)
    const [right, y] = [left + rights[depth] + stretch * depth, yOf(twig)]
    const [over, under, level] = [y - size * LEADING - 2, y + 2, y - size * 0.6]
    if (from) {
      const [x] = from
      const ring: Point[] = [from, [x + 9, from[1]], [x + 9, y], [right - GLYPH, y]]
      const line: Item = { kind: 'path', rings: [ring], stroke: { ...STROKES[face.standing], dashed: twig.node < 0 } }
      lines[face.standing === 'best' ? 'push' : 'unshift'](line)
      marks.push(...label(x + BEND - 2, over, branch), ...label(x + BEND - 2, under, figures))
      if (face.isSlashed) marks.push(slashes([x + 18, y]))
    }
    if (twig.node < 0) return
    marks.push(
      glyph(face.outline, [right - GLYPH / 2, y], face.standing),
      ...label(right - GLYPH - 3, over, name, 'right'),
      ...label(right - GLYPH - 3, under, value, 'right'),
      ...label(right + 5, level, end),
      ...label(right + 5 + (end.text ? widthOf(end.text, size, true) + 7 : 0), level, after),
    )
    if (branch.text !== plain(face.branch)) notes.push(face.branch)
    if ([name, end].some(({ text }) => text.endsWith('…'))) notes.push(face.name)
    for (const child of twig.children) draw(child, [right, y])
  }
  draw(root)
  return { items: [...lines, ...marks], isWhole, notes, ends: ends.flatMap(({ node }) => (node < 0 ? [] : node)) }
}

import { BLANK, type CompiledTree } from './compile'
import { childrenOf, pathTo, shapeOf } from './expand'

/**
 * The part of a compiled tree from one place on, as a tree of its own. The variables set on the way there still hold
 * and the delays have passed, but what was paid or received on the way is sunk.
 */
export function onwardFrom(whole: CompiledTree, start: number): CompiledTree {
  const { shape, kind, probabilityCell, payoffCell, endCell, timing, links, measured } = whole
  const places = [start]
  for (const place of places) for (const child of childrenOf(shape, place)) places.push(child)
  const indexOf = new Map(places.map((place, index) => [place, index]))
  const ofBranches = (cells: Int32Array) => Int32Array.from(places, (place) => (place === start ? BLANK : cells[place]))
  return {
    ...whole,
    before: { shape, delays: pathTo(shape, start).flatMap((place) => timing[place]?.delay ?? []) },
    shape: shapeOf(
      places.map((place) => shape.branch[place]),
      places.map((place) => shape.node[place]),
      places.map((place) => indexOf.get(shape.parent[place]) ?? -1),
      places.map((place) => shape.indexOf(shape.branch[place].id) !== place),
    ),
    kind: Uint8Array.from(places, (place) => kind[place]),
    probabilityCell: ofBranches(probabilityCell),
    payoffCell: ofBranches(payoffCell),
    endCell: ofBranches(endCell),
    timing: places.map((place) => (place === start ? undefined : timing[place])),
    measured: new Map(
      places.flatMap((place, index) => {
        const amounts = index > 0 && measured.get(place)
        return amounts ? [[index, amounts] as const] : []
      }),
    ),
    links: new Map(
      places.flatMap((place, index) => {
        const link = links.get(place)
        return link ? [[index, link] as const] : []
      }),
    ),
  }
}

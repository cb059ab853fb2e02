import { KIND } from '../../../tree/compile'
import { childrenOf } from '../../../tree/expand'
import { describeNode } from '../../../tree/names'
import type { Name } from '../../../message'
import { eventsOf, type ChanceEvent } from '../../information/events'
import type { Paths } from './paths'

/** What a node is called until it is named, in any language, and the like. It says nothing of what happens there. */
const UNNAMED =
  /^(?:(?:state|chance|event|uncertainty|outcome|result)(?: node)?|node|(?:状态|事件|机会|随机)(?:结点|节点)?|不确定(?:性|因素|事件)?|结果|结点)?\s*\d*$/i

/** One project's part in a shared event. */
export class Witness {
  /** By end, the chance of each state given that path, as of the last `read`. */
  readonly given: number[][]
  /** By place, children first: the chance of each state as it looks from there, wherever the event lies ahead. */
  private readonly beliefs = new Map<number, number[]>()

  /** `places` has the branches of each occurrence, in the order that all the projects share. */
  constructor(
    readonly paths: Paths,
    private readonly places: Map<number, number[]>,
    states: number,
  ) {
    const { parent } = paths.holding.solver.compiled.shape
    const ahead = new Set<number>()
    for (const place of places.keys()) for (let at = place; at >= 0 && !ahead.has(at); at = parent[at]) ahead.add(at)
    for (const place of [...ahead].sort((a, b) => b - a)) this.beliefs.set(place, Array<number>(states).fill(0))
    // A path that never meets the event knows of it what was known where it turned away.
    this.given = paths.ends.map((end) => {
      let below = end
      while (!ahead.has(parent[below])) below = parent[below]
      return (
        places.get(parent[below])?.map((branch) => Number(branch === below)) ?? this.beliefs.get(parent[below]) ?? []
      )
    })
  }

  /** Takes in the solver's last update. */
  read(): void {
    const { beliefs, paths } = this
    const { compiled, branches } = paths.holding.solver
    for (const [place, belief] of beliefs) {
      const own = this.places.get(place)
      if (own) {
        own.forEach((branch, state) => (belief[state] = branches.probability[branch]))
        continue
      }
      const onward = childrenOf(compiled.shape, place).filter((child) => beliefs.has(child))
      const total = onward.reduce((sum, child) => sum + branches.probability[child], 0)
      const isAveraged = compiled.kind[place] === KIND.chance && total > 0
      belief.fill(0)
      for (const child of isAveraged ? onward : [beliefs.has(paths.choice[place]) ? paths.choice[place] : onward[0]]) {
        const weight = isAveraged ? branches.probability[child] / total : 1
        beliefs.get(child)?.forEach((p, state) => (belief[state] += weight * p))
      }
    }
  }

  /** The chance of each state, where its paths have these chances. */
  chancesOf(weights: readonly number[]): number[] {
    const chances = this.given[0].map(() => 0)
    for (let end = 0; end < weights.length; end++)
      for (let state = 0; state < chances.length; state++) chances[state] += weights[end] * this.given[end][state]
    return chances
  }

  /** Bayes' rule: its paths' chances once a state of that `chance` is known. */
  knowing(weights: readonly number[], state: number, chance: number): number[] {
    return weights.map((weight, end) => (weight * this.given[end][state]) / chance)
  }
}

export interface SharedEvent {
  name: Name
  witnesses: Witness[]
}

function occurrencesIn(paths: Paths, project: number) {
  const { solver } = paths.holding
  const solution = solver.solve()
  const { tree, node, branch } = solution
  const { list, possible } = eventsOf(solution)
  const planned = new Set(paths.places)
  const stateOf = (place: number) => branch[place].branch.trim()
  const seen = new Set<string>()

  return list.flatMap((event: ChanceEvent) => {
    const [branches] = event.places.values()
    const order = [...branches.keys()].sort((a, b) => stateOf(branches[a]).localeCompare(stateOf(branches[b]), 'en'))
    const states = JSON.stringify([event.name, order.map((nth) => stateOf(branches[nth]))])
    // A repeat on one path is an event of its own, as within a tree.
    const isNamed = !UNNAMED.test(event.name) && !seen.has(states)
    seen.add(states)
    const place = [...event.places.keys()].find((each) => planned.has(each) && possible[each])
    if (place === undefined || branches.length < 2) return []
    // A linked node is about one case, and another case is another event.
    const from = (tree.diagram?.find(({ name }) => name.trim() === event.name) ?? node[place]).from
    const key = isNamed ? states + JSON.stringify(from) : tree.diagram ? `${project} ${place}` : node[place].id
    const name = event.name || describeNode(solution, place)
    return { key, name, title: isNamed && !from ? event.name : '', paths, order, places: event.places }
  })
}

/**
 * The events that the plans of several projects meet: state nodes with one name and the same states, or one node that
 * they reuse. `namesakes` share a name but not their states, and so stay apart.
 */
export function sharedEvents(projects: readonly Paths[]): { events: SharedEvent[]; namesakes: SharedEvent['name'][] } {
  const all = projects.flatMap(occurrencesIn)
  const events = [...Map.groupBy(all, ({ key }) => key).values()].flatMap((found): SharedEvent[] => {
    const alike = found.filter((each, nth) => each.paths !== found[nth - 1]?.paths)
    if (alike.length < 2) return []
    // States keep the first project's order, so that Low, Middle and High with other chances still line up.
    const ranks = alike[0].order.map((_, state) => alike[0].order.indexOf(state))
    const witnesses = alike.map(({ paths, order, places }) => {
      const lined = [...places].map(([place, branches]) => [place, ranks.map((rank) => branches[order[rank]])] as const)
      return new Witness(paths, new Map(lined), ranks.length)
    })
    return [{ name: alike[0].name, witnesses }]
  })
  const namesakes = [...Map.groupBy(all, ({ title }) => title)].flatMap(([title, found]) =>
    title && found.some(({ key, paths }) => key !== found[0].key && paths !== found[0].paths) ? title : [],
  )
  return { events, namesakes }
}

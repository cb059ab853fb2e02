import { randomSource } from '../random'

export const fork = (type: string, name: string, states: (string | object)[], more = {}) => ({
  type,
  name,
  branches: states.map((state) => (typeof state === 'string' ? { name: state } : state)),
  ...more,
})

/** Raiffa's oil wildcatter, as model JSON. */
export const oil = (dry: string | number = 0.5, soaking: string | number = 0.2) => [
  fork('decision', 'Test', [{ name: 'Yes', payoff: -10 }, 'No']),
  fork('chance', 'Oil', [
    { name: 'Dry', p: dry },
    { name: 'Wet', p: 0.3 },
    { name: 'Soaking', p: soaking },
  ]),
  fork('chance', 'Reading', ['None', 'Open', 'Closed'], {
    only: { Test: ['Yes'] },
    table: [
      { when: { Oil: 'Dry' }, p: [0.6, 0.3, 0.1] },
      { when: { Oil: 'Wet' }, p: [0.3, 0.4, 0.3] },
      { p: [0.1, 0.4, 0.5] },
    ],
  }),
  fork('decision', 'Drill', ['Yes', 'No'], { knows: ['Reading'] }),
  {
    type: 'value',
    name: 'Revenue',
    table: [
      { when: { Drill: 'No' }, payoff: 0 },
      { when: { Oil: 'Dry' }, payoff: -70 },
      { when: { Oil: 'Wet' }, payoff: 50 },
      { payoff: 200 },
    ],
  },
]

export interface Sketched {
  type: 'decision' | 'chance' | 'value'
  name: string
  branches?: { name: string; payoff?: number; variables: Record<string, number> }[]
  knows?: string[]
  only: Record<string, string[]>
  /** A text is `a + b * x`, for the variable x that a node sets to its branch's number. */
  table?: { when: Record<string, string>; p?: (number | string)[]; payoff?: number | string }[]
}

/** Parents come first. Node `Nk` sets `xk`, which is 0 where it does not occur. */
export function randomDiagram(seed: number): Sketched[] {
  const random = randomSource(seed)
  const below = (count: number) => Math.floor(random() * count)
  const some = <T>(items: T[], share: number) => items.filter(() => random() < share)
  const forks: Sketched[] = []
  const seen = new Set<Sketched>()
  const branchOf = ({ branches = [] }: Sketched) => branches[below(branches.length)].name
  const conditions = () =>
    [1, 2, 3]
      .map(() => Object.fromEntries(some(forks, 0.35).map((node) => [node.name, branchOf(node)])))
      .filter((when) => Object.keys(when).length > 0)
      .concat({})
  const onlyAfter = (nodes: Sketched[]) =>
    Object.fromEntries(some(nodes, 0.12).map((node) => [node.name, [branchOf(node)]]))
  function chances(count: number): (number | string)[] {
    if (forks.length > 0 && random() < 0.2)
      return [`0.1 + 0.3 * x${below(forks.length)}`, ...Array(count - 1).fill('#')]
    const weights = Array.from({ length: count }, (_, nth) => below(4) + Number(nth === 0))
    return weights.map((weight) => weight / weights.reduce((a, b) => a + b))
  }
  for (let at = 0, size = 2 + below(5); at < size; at++) {
    const pays = random() < 0.4
    const branches = Array.from({ length: 2 + below(2) }, (_, nth) => ({
      name: `s${nth}`,
      ...(pays && { payoff: below(21) - 10 }),
      variables: { [`x${at}`]: nth },
    }))
    const node: Sketched = { type: random() < 0.35 ? 'decision' : 'chance', name: `N${at}`, branches, only: {} }
    if (node.type === 'decision') {
      const known = some(forks, 0.4).filter(({ type }) => type === 'chance')
      for (const each of known) seen.add(each)
      Object.assign(node, { knows: known.map(({ name }) => name), only: onlyAfter([...seen]) })
      seen.add(node)
    } else {
      node.only = onlyAfter(forks)
      node.table = conditions().map((when) => ({ when, p: chances(branches.length) }))
    }
    forks.push(node)
  }
  const amount = () => (random() < 0.25 ? `${below(9)} + ${below(30)} * x${below(forks.length)}` : below(101) - 50)
  const values = ['U', 'V'].map((name): Sketched => ({
    type: 'value',
    name,
    only: onlyAfter(forks),
    table: conditions().map((when) => ({ when, payoff: amount() })),
  }))
  return [...forks, ...values]
}

type World = { states: Record<string, string>; p: number; total: number }

/** Every way that things can go. */
export function worldsOf(diagram: Sketched[]): World[] {
  let worlds: World[] = [{ states: {}, p: 1, total: 0 }]
  for (const { type, name, branches = [], only, table = [] } of diagram) {
    worlds = worlds.flatMap(({ states, p, total }) => {
      if (!Object.entries(only).every(([node, among]) => among.includes(states[node]))) return { states, p, total }
      function read(text: number | string = 0): number {
        const [, a, b, node] = /(.+) \+ (.+) \* x(\d)/.exec(`${text}`) ?? []
        return node ? Number(a) + Number(b) * Number(states[`N${node}`]?.[1] ?? 0) : Number(text)
      }
      const row = table.find(({ when }) => Object.entries(when).every(([node, state]) => states[node] === state))
      if (type === 'value') return { states, p, total: total + read(row?.payoff) }
      const chance = (nth: number) =>
        row?.p?.[nth] === '#' ? (1 - read(row.p[0])) / (branches.length - 1) : read(row?.p?.[nth] ?? 1)
      return branches.map((branch, nth) => ({
        states: { ...states, [name]: branch.name },
        p: p * chance(nth),
        total: total + (branch.payoff ?? 0),
      }))
    })
  }
  return worlds
}

/** Takes each decision over the worlds that it cannot tell apart. */
export function bruteForce(diagram: Sketched[], { tolerance = Infinity, foreseen = [] as string[] } = {}) {
  const decisions = diagram.filter(({ type }) => type === 'decision')
  const steps = [...foreseen, ...decisions.flatMap(({ knows = [], name }) => [...knows, name])]
  const utility = (total: number) => (tolerance === Infinity ? total : -Math.exp(-total / tolerance))
  const worth = (among: World[]) => among.reduce((sum, { p, total }) => sum + p * utility(total), 0)
  function plan(among: World[], [step, ...rest]: string[]): World[] {
    if (step === undefined) return among
    const parts = [...Map.groupBy(among, ({ states }) => states[step]).values()].map((part) => plan(part, rest))
    if (!decisions.some(({ name }) => name === step)) return parts.flat()
    return parts.reduce((best, part) => (worth(part) > worth(best) + 1e-11 ? part : best))
  }
  const best = plan(worldsOf(diagram), steps)
  return {
    value: tolerance === Infinity ? worth(best) : -tolerance * Math.log(-worth(best)),
    chanceOf: (node: string, state: string) =>
      best.reduce((sum, { states, p }) => sum + (states[node] === state ? p : 0), 0),
  }
}

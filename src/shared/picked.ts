import type { Id } from './id'

/** Where on a node or its branch an input stands. */
export interface Spot {
  node: Id
  list?: 'flow' | 'measures' | 'sets' | 'variables'
  /** Within `list`. */
  item?: number
  field?: 'payoff' | 'p' | 'delay' | 'from' | 'to'
}

export const idOfSpot = ({ node, list, item, field }: Spot): string =>
  [node, list, item, field].filter((part) => part !== undefined).join(' ')

/** Ends the id of one state's value, where the event's other states move with it. */
export const ALL_STATES = ' all'

/** Undefined for a variable's id, or the discount rate's. */
export function spotOf(id: string): Spot | undefined {
  const [, node, list, item, field] =
    /^(.+?)(?: (flow|measures|sets|variables) (\d+))?(?: (payoff|p|delay|from|to))?(?: all)?$/.exec(id) ?? []
  return list || field ? ({ node, list, item: list ? Number(item) : undefined, field } as Spot) : undefined
}

export const idOfPrice = (measure: Id): string => `price of ${measure}`

/** A number in a diagram, by its shape and the path to it there. */
export const idOfCell = (shape: Id, path: readonly (string | number)[]): string => `cell ${shape}/${path.join('/')}`

export function cellOf(id: string): { shape: Id; path: string } | undefined {
  const [, shape, path] = /^cell ([^/]+)\/(.+?)(?: all)?$/.exec(id) ?? []
  return shape ? { shape, path } : undefined
}

import type { Id } from '@shared/id'
import type { Message, Param } from '@shared/message'
import type { Project } from '@shared/project/document'
import type { Portfolio } from '@shared/project/portfolio-record'
import { ruleInWords } from '@shared/project/portfolio-words'

/** A place where a refusal can be put right. */
export type Remedy =
  | { kind: 'tree' | 'leaveOut' | 'limit'; id: Id; name: string }
  | { kind: 'rule' | 'forced'; nth: number }
  | { kind: 'measures' }

const keysOf = (...names: string[]) => new Set(names.map((name) => `portfolio.${name}`))
const OF_TREE = keysOf('inTree', 'noDecision', 'notExpected', 'riskTolerance')
const OF_TWO_TREES = keysOf('currencies')
const OF_LIMIT = keysOf('limit-min', 'limit-max', 'limitInDoubt', 'limitNotNumber', 'badLimit')
const OF_MEASURE = keysOf('unitInDoubt', 'limitInDoubt')

const partsOf = (param: Param): Message[] =>
  typeof param !== 'object' || 'style' in param
    ? []
    : 'key' in param
      ? [param, ...Object.values(param.params ?? {}).flatMap(partsOf)]
      : param.flatMap(partsOf)

/** The trees, limits and rules that a refusal names. */
export function remediesFor(reason: Message, project: Project, portfolio: Portfolio): Remedy[] {
  const parts = partsOf(reason)
  const names = (keys: Set<string>, ...params: string[]) =>
    new Set(parts.flatMap((part) => (keys.has(part.key) ? params.map((param) => part.params?.[param]) : [])))
  const trees = [...portfolio.trees, portfolio.rows?.tree ?? ''].flatMap((id) => project.trees.get(id) ?? [])
  const [faulty, unlike, limited] = [
    names(OF_TREE, 'name'),
    names(OF_TWO_TREES, 'one', 'other'),
    names(OF_LIMIT, 'name'),
  ]
  const said = new Set(parts.map(({ key, params }) => JSON.stringify([key, params?.one, params?.other ?? params?.one])))
  const among = (kind: 'rule' | 'forced', all: Portfolio['rules' | 'forced']) =>
    all.flatMap((rule, nth): Remedy[] => {
      const { key, params } = ruleInWords(project, portfolio, rule)
      return said.has(JSON.stringify([key, params?.one, params?.other ?? params?.one])) ? [{ kind, nth }] : []
    })
  return [
    ...trees.flatMap(({ id, name }): Remedy[] =>
      faulty.has(name) || unlike.has(name) ? [{ kind: 'tree', id, name }] : [],
    ),
    ...trees.flatMap(({ id, name }): Remedy[] =>
      faulty.has(name) && !portfolio.rows ? [{ kind: 'leaveOut', id, name }] : [],
    ),
    ...[...project.measures.values()].flatMap(({ id, name }): Remedy[] =>
      limited.has(name) ? [{ kind: 'limit', id, name }] : [],
    ),
    ...among('rule', portfolio.rules),
    ...among('forced', portfolio.forced),
    ...(parts.some(({ key }) => OF_MEASURE.has(key)) ? [{ kind: 'measures' } as const] : []),
  ]
}

import { message, type Message } from '../message'
import type { Project } from './document'
import { amountOf } from './edits/measures'
import type { Portfolio } from './portfolio-record'
import { ruleInWords } from './portfolio-words'

interface State {
  project: Project
  portfolio: Portfolio
}

/** What a portfolio holds, each under a key that outlasts renaming. */
function contentsOf({ project, portfolio }: State): Map<string, Message> {
  const { trees, rows, rules, forced } = portfolio
  const nameOf = (record?: { name: string }) => record?.name || message('app.unnamed')
  const entry = (stored: unknown, words: Message) => [JSON.stringify(stored), words] as const
  const picked = ({ project: key, alternative }: Portfolio['forced'][number]['choose']) => [key, alternative]
  return new Map([
    ...trees.map((id) => entry(id, message('portfolioView.theTree', { name: nameOf(project.trees.get(id)) }))),
    ...(rows ? [rows] : []).map(({ tree, dataset }) =>
      entry(
        [tree, dataset],
        message('portfolioView.rowsThrough', {
          table: nameOf(project.datasets.get(dataset)),
          tree: nameOf(project.trees.get(tree)),
        }),
      ),
    ),
    ...[...rules, ...forced].map((rule) =>
      entry(
        ['kind' in rule ? rule.kind : rule.way, picked(rule.choose), 'other' in rule && picked(rule.other)],
        message('portfolioView.theRule', { rule: ruleInWords(project, portfolio, rule) }),
      ),
    ),
  ])
}

/** Each limit that changed, and each project and rule that came or went. `what` names the portfolio. */
export function portfolioChanges(what: Message, before: State, after: State): Message[] {
  const [had, has] = [contentsOf(before), contentsOf(after)]
  const only = (these: typeof had, others: typeof had, key: 'gained' | 'lost') =>
    [...these].flatMap(([stored, part]) => (others.has(stored) ? [] : message(`portfolioView.${key}`, { what, part })))
  const limits = [...new Map([...before.project.measures, ...after.project.measures]).values()].flatMap(
    ({ id, name }) => {
      const [from, to] = [before, after].map(({ portfolio }) => amountOf(portfolio.limits, id).trim())
      const field = message('portfolioView.limitOn', { name })
      const none = message('portfolioView.none')
      return from === to
        ? []
        : message('versionComparison.changedFrom', { what, field, from: from || none, to: to || none })
    },
  )
  return [...limits, ...only(had, has, 'lost'), ...only(has, had, 'gained')]
}

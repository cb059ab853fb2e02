import type { Id } from '../id'
import { message, type Message } from '../message'
import type { Project } from './document'
import type { Portfolio } from './portfolio-record'
import { ruleInWords } from './portfolio-words'

/** What a portfolio holds, each under a key that outlasts renaming. */
function contentsOf(project: Project, id: Id): Map<string, Message> {
  const portfolio = project.portfolios.get(id)!
  const { trees, rows, rules, forced } = portfolio
  const nameOf = (record?: { name: string }) => record?.name || message('app.unnamed')
  const entry = (stored: unknown, words: Message) => [JSON.stringify(stored), words] as const
  const picked = ({ project: key, alternative }: Portfolio['forced'][number]['choose']) => [key, alternative]
  return new Map([
    ...trees.map((tree) => entry(tree, message('portfolioView.theTree', { name: nameOf(project.trees.get(tree)) }))),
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

/** Each project and rule that came or went. `what` names the portfolio. */
export function portfolioChanges(what: Message, id: Id, earlier: Project, now: Project): Message[] {
  const [had, has] = [contentsOf(earlier, id), contentsOf(now, id)]
  const only = (these: typeof had, others: typeof had, key: 'gained' | 'lost') =>
    [...these].flatMap(([stored, part]) => (others.has(stored) ? [] : message(`portfolioView.${key}`, { what, part })))
  return [...only(had, has, 'lost'), ...only(has, had, 'gained')]
}

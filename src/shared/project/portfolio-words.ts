import { message, type Message } from '../message'
import { quoted } from '../tree/names'
import type { Project } from './document'
import {
  alternativesOf,
  treeOfPick,
  type Forcing,
  type Portfolio,
  type PortfolioPick,
  type PortfolioRule,
} from './portfolio-record'

const named = (name: string | undefined) => name || message('app.unnamed')

/** A rule, or something forced, from the document alone: it must be readable while the portfolio has no result. */
export function ruleInWords(project: Project, portfolio: Portfolio, rule: PortfolioRule | Forcing): Message {
  function picked(pick: PortfolioPick): Message {
    const tree = treeOfPick(project, portfolio, pick)
    const name = named(portfolio.rows ? pick.project : tree?.name)
    if (!pick.alternative) return quoted(name)
    const found = tree && alternativesOf(project, tree).find(({ id }) => id === pick.alternative)
    const alternative = found ? named(found.name) : message('portfolioView.deletedAlternative')
    return quoted(message('portfolio.pick', { name, alternative }))
  }
  return message(`portfolio.${'kind' in rule ? rule.kind : rule.way}`, {
    one: picked(rule.choose),
    ...('other' in rule && { other: picked(rule.other) }),
  })
}

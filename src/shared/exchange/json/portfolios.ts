import type { Id } from '../../id'
import { inOrder, type Project } from '../../project/document'
import {
  alternativesOf,
  newPortfolio,
  picksOf,
  treeOfPick,
  type Forcing,
  type Portfolio,
  type PortfolioPick,
  type PortfolioRule,
} from '../../project/portfolio-record'
import { fields, type Written } from './json-writer'
import { readAmounts, writeAmounts } from './measures'
import { namedIn, type ByName } from './names'
import type { Part } from './part'
import { writeReport } from './reports'

type Named = { id: Id; name: string }
type Parts = Omit<Project, 'portfolios'>

/** By its name or, where that is not its own, by its place in the list, from 1. */
function referenceTo(id: Id, all: readonly Named[]): Written {
  const at = all.findIndex((each) => each.id === id)
  return all.filter(({ name }) => name === all[at].name).length === 1 ? all[at].name : new Map([['nth', at + 1]])
}

function referredTo<T extends Named>(part: Part, all: readonly T[], unknown: (name: string) => never): T {
  if (part.isObject) return all[part.fields(['nth'])('nth').wholeNumber(1, all.length) - 1]
  if (!part.given) part.expected('exchange.aText')
  const name = part.text()
  const [found, namesake] = all.filter((each) => each.name === name)
  if (namesake) part.refuse('exchange.repeatedName', { name })
  return found ?? unknown(name)
}

export function readPortfolios(all: Part, project: Parts, datasets: ByName): Portfolio[] {
  const every = inOrder(project.trees)
  const treeAt = (part: Part) => referredTo(part, every, (name) => part.refuse('portfolio.unknownTree', { name }))

  return all.list().map((part, position) => {
    const field = part.fields(['name', 'note', 'trees', 'rows', 'limits', 'rules', 'forced', 'report'])
    if (field('rows').given && field('trees').given) part.refuse('portfolio.treesOrRows')
    const ofRows = field('rows').fields(['tree', 'dataset'])
    const through = field('rows').given ? treeAt(ofRows('tree')) : undefined
    const trees = through ? [] : field('trees').given ? field('trees').each(treeAt) : every

    function readPick(pick: Part): PortfolioPick {
      const [first, second, third] = Array.isArray(pick.value) ? pick.list() : [pick]
      if (!first?.given || third) pick.expected('portfolio.aPick')
      const tree = through ?? treeAt(first)
      if (!through && !trees.includes(tree)) first.refuse('portfolio.unknownProject', { name: tree.name })
      const unknown = (name: string) => pick.refuse('portfolio.unknownAlternative', { tree: tree.name, name })
      return {
        project: through ? first.text() : tree.id,
        alternative: second ? referredTo(second, alternativesOf(project, tree), unknown).id : null,
      }
    }
    function readRule(rule: Part): PortfolioRule {
      const keys = ['needs', 'excludes', 'must'] as const
      const of = rule.fields(['choose', ...keys])
      const [kind, another] = keys.filter((key) => of(key).given)
      if (!kind && of('choose').given) return { kind: 'must', choose: readPick(of('choose')) }
      if (!kind || another) rule.refuse('exchange.exactlyOne', { keys })
      if (kind === 'must') return { kind, choose: readPick(rule.variant(['must'])[1]) }
      return { kind, choose: readPick(of('choose')), other: readPick(of(kind)) }
    }

    return newPortfolio({
      name: field('name').text(),
      position,
      note: field('note').text(),
      trees: [...new Set(trees.map(({ id }) => id))],
      rows: through
        ? { tree: through.id, dataset: namedIn(datasets, ofRows('dataset'), 'exchange.unknownDataset') }
        : null,
      limits: readAmounts(field('limits'), inOrder(project.measures)),
      rules: field('rules').each(readRule),
      forced: field('forced').each((each) => {
        const [way, pick] = each.variant(['in', 'out'] as const)
        return { way, choose: readPick(pick) }
      }),
    })
  })
}

/** A rule that names an alternative which has gone binds nothing, and is not written. */
export function writePortfolios(project: Project, datasets: ReadonlyMap<Id, string>): Written {
  const every = inOrder(project.trees)
  return inOrder(project.portfolios).map((portfolio) => {
    const { name, note, rows, limits, rules, forced } = portfolio
    const alternativesFor = (pick: PortfolioPick) => {
      const tree = treeOfPick(project, portfolio, pick)
      return tree && alternativesOf(project, tree)
    }
    const holds = (rule: PortfolioRule | Forcing) =>
      picksOf(rule).every((pick) => {
        const known = alternativesFor(pick)
        return known && (!pick.alternative || known.some(({ id }) => id === pick.alternative))
      })
    function writePick(pick: PortfolioPick): Written {
      const owner = rows ? pick.project : referenceTo(pick.project, every)
      return pick.alternative ? [owner, referenceTo(pick.alternative, alternativesFor(pick) ?? [])] : [owner]
    }
    const writeRule = (rule: PortfolioRule) =>
      rule.kind === 'must'
        ? fields({ must: writePick(rule.choose) })
        : fields({ choose: writePick(rule.choose), [rule.kind]: writePick(rule.other) })
    const trees = portfolio.trees.filter((id) => project.trees.has(id)).map((id) => referenceTo(id, every))
    const dataset = datasets.get(rows?.dataset ?? '')
    const projects: [string, Written] =
      rows && dataset !== undefined && project.trees.has(rows.tree)
        ? [
            'rows',
            new Map([
              ['tree', referenceTo(rows.tree, every)],
              ['dataset', dataset],
            ]),
          ]
        : ['trees', trees]
    return new Map([
      ...fields({ name, note }),
      projects,
      ...fields({
        limits: writeAmounts(limits, inOrder(project.measures)),
        rules: rules.filter(holds).map(writeRule),
        forced: forced.filter(holds).map(({ way, choose }) => fields({ [way]: writePick(choose) })),
        report: writeReport(project.reports.get(portfolio.id), inOrder(project.measures)),
      }),
    ])
  })
}

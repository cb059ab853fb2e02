import { translator, type Language } from '../../locales/translator'
import { diagramResults } from '../../project/diagram'
import type { LinkedProject } from '../../project/link'
import { solveTree } from '../../project/solve'
import type { Id } from '../../id'
import { settingsOf } from '../../project/report-record'
import type { UsersOutline } from '../../report/outline'
import { alternativesTable } from '../../report/tree/recommendation'
import type { Section } from '../../report/report'
import { shapesOf } from '../../report/tree/diagram-shapes'
import { bestAt, policyOf, riskProfileOf } from '../../tree/policy'
import { formatHeadline, moneyUnit } from '../../format'
import { quotedNames, worthAt } from '../../tree/rules'
import { quoted } from '../../tree/names'
import type { Solution } from '../../tree/solution'
import { diagram } from './drawings/diagram'
import { decisionTree, learnedTree } from './drawings/trees'
import type { Reader } from './scene'
import { slidesOf, type Draw } from './slides'
import { storyOf } from './story'
import { shownIn } from './tables'
import { writeDeck } from './write'

const MOST_EVENTS = 3

/** What a picture shows, since the report gives it no answer. */
function findingOf(project: LinkedProject, { drawing }: Section, { t, language }: Reader): string | undefined {
  if (!drawing || drawing.kind === 'learnedTree') return undefined
  const solution = solveTree(project, drawing.tree)
  const { tree } = solution
  if (drawing.kind === 'diagram') {
    const count = (type: string) => tree.diagram?.filter((shape) => shape.type === type).length ?? 0
    const [decisions, events] = [
      t('slides.decisions', { count: count('decision') }),
      t('slides.events', { count: count('chance') }),
    ]
    return t('slides.turnsOn', { decisions, events })
  }
  const outcomes = riskProfileOf(solution)
  const choices = quotedNames(solution, bestAt(solution, 0).slice(0, 1))
  if (outcomes.length < 2 || choices.length === 0)
    return t('slides.planWorth', { worth: worthAt(solution, 0, language) })
  const [least, most] = [outcomes[0], outcomes.at(-1)!].map(({ payoff }) => formatHeadline(payoff, tree, language))
  return t('slides.planRange', { choices, least, most })
}

/** The events that the plan's later choices wait for. */
function planFinding(solution: Solution, { t }: Reader): string {
  const before = policyOf(solution)
    .slice(0, 100)
    .flatMap(({ path }) => path.map((index) => Math.max(0, solution.parent[index])))
  const nodes = before.sort((a, b) => a - b).map((index) => solution.node[index])
  const names = [...new Set(nodes.flatMap(({ type, name }) => (type === 'chance' && name.trim()) || []))]
  if (names.length === 0) return t('slides.planSteps')
  return t(names.length > MOST_EVENTS ? 'slides.planWaitsFirst' : 'slides.planWaits', {
    events: names.slice(0, names.length > MOST_EVENTS ? 1 : undefined).map(quoted),
  })
}

export function deck(
  project: LinkedProject,
  id: Id,
  outline: UsersOutline,
  sections: readonly Section[],
  language: Language,
) {
  const t = translator(language)
  const tree = project.trees.get(id)
  const solution = tree && solveTree(project, id)
  const ranked = tree && solution && alternativesTable(solution, { tree, t, language })
  const reader = { t, language, money: tree, alternatives: ranked ? ranked.rows.map(([name]) => shownIn(name)) : [] }
  const unit = tree && moneyUnit(tree, language)
  const draw: Draw = (drawing, box) => {
    if (drawing.kind === 'learnedTree') return learnedTree(drawing.tree, drawing.shareAt, box, reader)
    const drawn = solveTree(project, drawing.tree)
    if (drawing.kind === 'decisionTree') return decisionTree(drawn, box, reader)
    return diagram(
      shapesOf(drawn.tree, project.variables.values(), t, diagramResults(project, drawing.tree)),
      box,
      reader,
    )
  }
  const { order, charts } = settingsOf(project, id)
  const kindOf = (section: string) => charts.find((chart) => chart.id === section)?.analysis ?? section
  const answered = sections.map((each) => ({ ...each, answer: each.answer ?? findingOf(project, each, reader) }))
  const topics = storyOf(answered, reader, {
    kindOf,
    keepsOrder: !tree || order.length > 0,
    planFinding: solution ? planFinding(solution, reader) : '',
  })
  const date = new Intl.DateTimeFormat(language, { dateStyle: 'long' }).format(new Date())
  const { title, subtitle, author, logo } = outline
  const cover = {
    title,
    author,
    logo,
    byline: [subtitle, author, date],
    unit: unit ? t('slides.unit', { unit }) : '',
  }
  return writeDeck(cover, slidesOf(topics, draw, reader), reader)
}

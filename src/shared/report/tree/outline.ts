import { ANALYSES } from '../../analyses'
import { labelNamed, labelOf } from '../../tree/variable-label'
import { list, section, sentence } from '../../analyses/blocks'
import { sourceOf } from '../../analyses/candidates/source'
import type { Analysis, Audience, Subject } from '../../analyses/definition'
import { oneWayAnalysis } from '../../analyses/one-way/definition'
import { nearestChange } from '../../analyses/plan/nearest'
import { optionWorths } from '../../analyses/plan/option-worth'
import { isWorthWatching } from '../../analyses/plan/plan'
import { studiedIn } from '../../analyses/plan/study'
import { risk } from '../../analyses/risk/definition'
import { hasDistribution, variablesDrawn } from '../../analyses/simulation/sampling'
import type { Id } from '../../id'
import { translator, type Language, type Translate } from '../../locales/translator'
import type { Message } from '../../message'
import type { LinkedProject } from '../../project/link'
import { solverFor, solveTree } from '../../project/solve'
import { problemsOf } from '../../tree/advice'
import type { Tree } from '../../tree/model'
import { quoted } from '../../tree/names'
import { leadOf, recommendation } from '../../tree/recommendation'
import { contentOf, type Outline, type Part, type Tables } from '../report'
import { notices } from '../wording'
import { assumptions } from './assumptions'
import { decisionRules } from './diagram'
import { casesOf, evidence, overconfident, uncheckedIn } from './evidence'
import { grounds, unitNotes } from './recommendation'

/** The other sections analyse the tree's own figures, which for a ranking are often mere placeholders. */
const OF_A_RANKING = ['candidates', 'diagram', 'tree', 'assumptions']
/** A diagram's tree of more nodes would fill pages with what the diagram has already said. */
const MOST_DERIVED_NODES = 100

export function analysisPart(
  analysis: Analysis,
  subject: Subject,
  audience: Audience,
  options = analysis.options(subject.tree),
): Part {
  const { title = analysis.title, isWanted, isKey, isSlow } = analysis.inReport ?? {}
  const { t } = audience
  return {
    id: analysis.id,
    title: t(title),
    onRequest: isWanted?.(options) === false,
    isSlow,
    datasets: analysis.datasets?.(subject, options),
    *build(tables) {
      const own = new Map([...tables].filter(([id]) => analysis.datasets?.(subject, options).includes(id)))
      const result = yield* analysis.run({ ...subject, options, tables: own })
      return {
        answer: t(analysis.answer(result, audience)),
        isKey: isKey?.(result),
        blocks: analysis.blocks(result, audience),
      }
    },
  }
}

/** A section for each listed analysis that applies. */
export function analysisParts(subject: Subject, audience: Audience): Part[] {
  return ANALYSES.filter((analysis) => analysis.applies(subject)).flatMap((analysis) => {
    const part = analysisPart(analysis, subject, audience)
    // The recommendation is about the whole tree, so its risk must not give way to that of a later decision.
    if (analysis.id === risk.id && studiedIn(subject.solution) > 0)
      return [{ ...analysisPart(risk, subject, audience), id: 'wholeRisk', title: audience.t('plan.wholeRisk') }, part]
    if (analysis.id !== oneWayAnalysis.id) return part
    // With no input picked, it finds the one that is nearest to changing the choice.
    const nearest = analysisPart(analysis, subject, audience, {})
    return [{ ...nearest, id: 'breakEven', title: audience.t('report.nearest'), onRequest: false }, part]
  })
}

/** Which table is run through a tree, and what each of its columns stands for. */
export function feedsInWords(project: LinkedProject, tree: Tree, t: Translate, chosen?: Id): string[] {
  const { dataset, columns, feeds } = sourceOf(project, tree, chosen)
  if (!dataset) return []
  const fed = feeds.filter(({ column }) => column >= 0)
  const unfed = feeds
    .filter(({ kind, column }) => kind === 'variable' && column < 0)
    .map(({ name }) => labelNamed(project.variables.values(), name))
  return [
    t('report.candidatesFrom', { name: dataset.name }),
    ...fed.map(({ kind, name, column }) =>
      t(`candidates.${kind}Fed`, {
        name: kind === 'variable' ? labelNamed(project.variables.values(), name) : name,
        column: columns[column].name,
      }),
    ),
    ...(unfed.length > 0 ? [t('report.candidatesShare', { names: unfed })] : []),
  ]
}

function basisOfRanking({ project, tree }: Subject, audience: Audience) {
  const { t } = audience
  const feeds = feedsInWords(project, tree, t)
  const points = [...feeds, ...unitNotes(audience), t('report.ownCase')]
  return feeds.length > 0 && section(t('report.candidatesBasis'), [list(points)])
}

/** For a tree that solves. With `ranksFirst`, a ranking of candidates leads and little else is wanted. */
export function treeOutline(project: LinkedProject, tree: Tree, language: Language, ranksFirst = false): Outline {
  const t = translator(language)
  const solution = solveTree(project, tree.id)
  const subject = { project, tree, solution }
  const audience: Audience = { tree, t, language, medium: 'paper' }
  const cases = casesOf(subject)
  const unchecked = uncheckedIn(cases)
  const datasets = unchecked.flatMap(({ dataset }) => dataset ?? [])

  let doubts: Map<Id, Message> | undefined
  function* doubtsIn(tables: Tables) {
    return (doubts ??= yield* overconfident(unchecked, tables))
  }
  function* warnings(tables: Tables) {
    const problems = problemsOf(solution).map(({ message }) => message)
    return notices('warning', [...problems, ...(yield* doubtsIn(tables)).values()], t)
  }

  const analyses = analysisParts(subject, audience)
  const ranking = analyses
    .filter(({ id }) => id === 'candidates')
    .map((part): Part => ({
      ...part,
      datasets: [...(part.datasets ?? []), ...datasets],
      *build(tables) {
        const { blocks, ...content } = yield* contentOf(part.build(tables))
        return { ...content, blocks: [yield* warnings(tables), ...blocks, basisOfRanking(subject, audience)] }
      },
    }))
  const advice: Part = {
    id: 'recommendation',
    title: t('report.recommendation'),
    datasets,
    *build(tables) {
      const lead = leadOf(solution, language)
      const all = [...project.variables.values()]
      const mayDraw = tree.rule === 'expected' && all.some(hasDistribution)
      const drawn = mayDraw ? variablesDrawn(solverFor(project, tree), all) : []
      return {
        answer: t(recommendation(solution, language)),
        blocks: [
          lead && sentence(t(lead)),
          drawn.length > 0 && sentence(t('report.atUsual', { names: drawn.map((each) => quoted(labelOf(each))) })),
          isWorthWatching(project, solution) && sentence(t(yield* nearestChange(subject))),
          yield* warnings(tables),
          ...grounds(subject, audience).toSpliced(-1, 0, yield* optionWorths(subject, audience)),
        ],
      }
    },
  }
  const proof: Part = {
    id: 'evidence',
    title: t('report.evidence'),
    datasets,
    *build(tables) {
      return { blocks: evidence(subject, cases, yield* doubtsIn(tables), t) }
    },
  }
  const diagram: Part = {
    id: 'diagram',
    title: t('report.diagram'),
    build: () => ({ drawing: { kind: 'diagram', tree: tree.id }, blocks: decisionRules(subject, t) }),
  }
  const others = analyses.filter(({ id }) => id !== 'candidates')
  // The evidence introduces the classifier that the last analyses question.
  const questions = others.findIndex(({ id }) => id === 'stability' || id === 'findOut')
  const leads = ranksFirst && ranking.length > 0
  const parts: Part[] = [
    ...(leads ? [...ranking, advice] : [advice, ...ranking]),
    ...(tree.diagram ? [diagram] : []),
    {
      id: 'tree',
      title: t('report.tree'),
      onRequest: tree.diagram && solution.node.length > MOST_DERIVED_NODES,
      build: () => ({ drawing: { kind: 'decisionTree', tree: tree.id }, blocks: [] }),
    },
    { id: 'assumptions', title: t('report.assumptions'), build: () => ({ blocks: assumptions(subject, audience) }) },
    ...(cases.length > 0 ? others.toSpliced(questions < 0 ? others.length : questions, 0, proof) : others),
  ]
  return {
    title: tree.name,
    subtitle: t('report.title'),
    parts: leads
      ? parts.map((part) => ({
          ...part,
          onRequest: !OF_A_RANKING.includes(part.id) || (part.id === 'tree' && part.onRequest),
        }))
      : parts,
  }
}

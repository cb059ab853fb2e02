import { fieldsOf, madeFrom } from '../../bayes/derived'
import { inputsOf } from '../../bayes/kinds'
import { normalise } from '../../formula/tokens'
import { message, type Message } from '../../message'
import { findColumn } from '../../table/columns'
import type { Recipe } from '../../table/steps/recipe'
import { foldText } from '../../table/text'
import type { Tree, TreeNode } from '../../tree/model'
import { labelOf } from '../../tree/variable-label'
import { questionsOf, type LinkedProject } from '../../project/link'
import { solverFor } from '../../project/solve'
import { feedKey, squeezed, type Choice } from '../../project/column-choices'

type Columns = { columns: readonly { name: string }[] }

/** A formula in a linked node's case, with the global variables that it reads, directly or not. */
interface CaseFormula {
  node: TreeNode
  text: string
  reads: Set<string>
  /** The variable, where the formula is that and nothing more. */
  only?: string
}

/** What a table's columns can feed in a tree. */
export interface Inlets {
  features: {
    name: string
    numeric: boolean
    formulas: CaseFormula[]
    /** Where a step adds it. */
    madeFrom?: string[]
    /** No classifier reads it but through the columns that are made from it. */
    indirect?: boolean
  }[]
  /** Of the classifiers whose data has added columns. */
  recipes?: Recipe[]
  variables: string[]
  /** By a variable's name, for those that have one. */
  labels?: ReadonlyMap<string, string>
}

export interface Feed {
  kind: 'feature' | 'variable'
  name: string
  /** What people read in place of a variable's name. */
  label?: string
  /** −1 for none. */
  column: number
  /** For a feature without a column: the formulas of fed variables, or the other features, that it is worked out from. */
  formulas: string[]
  /** It is only an input of columns that the table has already. */
  needless?: boolean
}

export function inletsOf(project: LinkedProject, tree: Tree): Inlets {
  const { compiled } = solverFor(project, tree)
  const { shape, cells } = compiled
  const locals = new Set(
    [...shape.branch, ...shape.node].flatMap((node) => [...node.sets, ...node.variables].map(({ name }) => name)),
  )
  const features = new Map<string, Inlets['features'][number]>()
  const recipes = new Set<Recipe>()
  for (const { node, link, cells: formulaCells } of questionsOf(compiled)) {
    const model = project.models?.get(node.from?.classifier ?? '')
    if (!node.from || !model || 'key' in model || !link || 'key' in link) continue
    if (model.derivation) recipes.add(model.derivation.recipe)
    const used = new Set(inputsOf(model.features).map(({ name }) => name))
    for (const { name, takes } of fieldsOf(model)) {
      const numeric = takes === 'number'
      const key = foldText(name)
      const feature = features.get(key) ?? {
        name,
        numeric,
        formulas: [],
        madeFrom: madeFrom(model, name),
        indirect: true,
      }
      features.set(key, feature)
      feature.numeric ||= numeric
      feature.indirect &&= !used.has(name)
      const text = node.from.case.findLast((answer) => foldText(answer.feature) === key)?.value ?? ''
      if (!numeric || !link.formulas.includes(text)) continue
      const reads = cells.globalsBehind(formulaCells[link.formulas.indexOf(text)])
      const bare = normalise(text).replace(/^\s*=/, '').trim()
      const only = [...reads].find((variable) => normalise(variable) === bare && !locals.has(variable))
      feature.formulas.push({ node, text, reads, only })
    }
  }
  const variables = [...cells.globals].sort((a, b) => a.position - b.position).map(({ name }) => name)
  const labels = new Map([...cells.globals].map(({ name, label }) => [name, label.trim()]))
  return { features: [...features.values()], recipes: [...recipes], variables, labels }
}

/** The variables that a column feeds. */
export const fedVariables = (feeds: readonly Feed[]): Feed[] =>
  feeds.filter(({ kind, column }) => kind === 'variable' && column >= 0)

export const follows = ({ reads }: CaseFormula, fed: readonly Feed[]): boolean =>
  fed.some(({ name }) => reads.has(name))

const isAbsent = (table: Columns, { column }: Choice) => column !== null && findColumn(table, column) < 0

/** The features in the order of `inlets`, then the variables. */
export function matchColumns(inlets: Inlets, table: Columns, choices: readonly Choice[]): Feed[] {
  const usable = new Map(choices.filter((each) => !isAbsent(table, each)).map((each) => [feedKey(each), each.column]))
  function feed(kind: Feed['kind'], name: string, matched: number): Feed {
    const chosen = usable.get(feedKey({ kind, name }))
    const column = chosen === undefined ? matched : chosen === null ? -1 : findColumn(table, chosen)
    return { kind, name, column, formulas: [] }
  }
  const features = inlets.features.map(({ name }) => feed('feature', name, findColumn(table, name)))

  // A column that names one variable exactly is not also that of another that differs from it only in case.
  const exact = new Set(inlets.variables)
  const variables = inlets.variables.map((name) => {
    const label = inlets.labels?.get(name) || undefined
    const matches = [
      table.columns.findIndex((column) => column.name === name),
      table.columns.findIndex((column) => !exact.has(column.name) && squeezed(column.name) === squeezed(name)),
      ...features
        .filter((_, nth) => inlets.features[nth].formulas.some(({ only }) => only === name))
        .map(({ column }) => column),
    ]
    return { ...feed('variable', name, matches.find((column) => column >= 0) ?? -1), label }
  })

  const fed = fedVariables(variables)
  features.forEach((feature, nth) => {
    if (feature.column >= 0) return
    const kept = inlets.features[nth].formulas.filter((formula) => follows(formula, fed))
    feature.formulas = [...new Set(kept.map(({ text }) => text))]
  })
  const isKnown = ({ column, formulas }: Feed) => column >= 0 || formulas.length > 0
  const featureNamed = (name: string) => features[findColumn({ columns: features }, name)]
  inlets.features.forEach(({ name, madeFrom: inputs, indirect }, nth) => {
    if (isKnown(features[nth])) return
    if (inputs?.map(featureNamed).every(isKnown)) features[nth].formulas = inputs
    const made = features.filter((_, other) => inlets.features[other].madeFrom?.includes(name))
    if (indirect && made.every(({ column }) => column >= 0)) features[nth].needless = true
  })
  return [...features, ...variables]
}

/** The choices that this table cannot meet. */
export const choiceNotes = (feeds: readonly Feed[], table: Columns, choices: readonly Choice[]): Message[] =>
  choices.flatMap((choice) => {
    const feed = isAbsent(table, choice) && feeds.find((each) => feedKey(each) === feedKey(choice))
    return feed ? message('candidates.chosenAbsent', { name: labelOf(feed), column: choice.column ?? '' }) : []
  })

/** What becomes of the features that have no column. */
export function featureNotes(feeds: readonly Feed[]): Message[] {
  const absent = feeds.filter(({ kind, column, needless }) => kind === 'feature' && column < 0 && !needless)
  const names = absent.filter(({ formulas }) => formulas.length === 0).map(({ name }) => name)
  return [
    ...(names.length > 0 ? [message('candidates.absent', { count: names.length, names })] : []),
    ...absent
      .filter(({ formulas }) => formulas.length > 0)
      .map(({ name, formulas }) => message('candidates.workedOut', { name, formulas })),
  ]
}

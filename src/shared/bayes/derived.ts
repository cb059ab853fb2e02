import { message, type Message } from '../message'
import { categoriesOf, findColumn } from '../table/columns'
import type { Column, Table } from '../table/model'
import { caseDeriver, type Recipe } from '../table/steps/recipe'
import { foldText, isSameName } from '../table/text'
import { answerTo } from './cases'
import type { FittedModel } from './fitted'
import { inputsOf } from './kinds'
import type { Input } from './kinds/kind'
import type { Classifier } from './model'

// A classifier learns from the columns that a dataset's steps add, while a new case gives what those are made from.

type Answers = Classifier['case']

export interface Derivation {
  recipe: Recipe
  /** The file's columns that the recipe reads, as fields of the case form. */
  inputs: Input[]
}

/** More categories than this are typed, not picked. */
export const MOST_OPTIONS = 300

const isNamed = (name: string) => (each: { name: string }) => isSameName(each.name, name)

const inputColumns = (recipe: Recipe | undefined, name: string): Column[] | undefined =>
  recipe?.added.find(({ column }) => isNamed(name)(column))?.inputs

/** The file's columns that a step makes this one from; nothing for one of the file's own. */
export const madeFrom = ({ derivation }: FittedModel, name: string): string[] | undefined =>
  inputColumns(derivation?.recipe, name)?.map((column) => column.name)

export function derivationOf({ origin }: Table): Derivation | undefined {
  if (!origin?.recipe) return undefined
  const { recipe, file } = origin
  const read = new Map(recipe.added.flatMap(({ inputs }) => inputs.map((column) => [column.name, column])))
  const inputs = [...read.values()].map(({ name, kind }): Input => {
    if (kind === 'number') return { name, takes: 'number' }
    if (kind !== 'category') return { name, takes: 'category', levels: [], isDate: kind === 'date' }
    const column = findColumn(file, name)
    // A new branch has no past cases yet, but the table that it is looked up in may know it.
    const keys = recipe.derivations.flatMap(({ step, other }) =>
      step.type === 'lookup' && other && isNamed(step.on)({ name }) ? categoriesOf(other.table, 0).levels : [],
    )
    const all = [...keys, ...(column < 0 ? [] : categoriesOf(file, column).levels)]
    const levels = [...new Map(all.map((level) => [foldText(level), level])).values()]
    return { name, takes: 'category', levels: levels.length > MOST_OPTIONS ? [] : levels }
  })
  return { recipe, inputs }
}

/** A column and all that it is made from, nearest first. An identifier is no source: it only finds a row of another table. */
function lineageOf({ derivations }: Recipe, name: string): string[] {
  const lineage = new Set([name])
  for (const { step, inputs } of derivations.toReversed()) {
    const added = step.type === 'lookup' ? step.take : 'name' in step ? [step] : []
    if (![...lineage].some((each) => added.some(isNamed(each)))) continue
    for (const input of inputs) if (input.kind !== 'identifier') lineage.add(input.name)
  }
  return [...lineage]
}

/** Why a column gives the target away, if the steps show that it does: the two have a source in common. */
export function sharedSource({ origin }: Table, target: string, name: string): Message | undefined {
  if (!origin?.recipe) return undefined
  const ofTarget = lineageOf(origin.recipe, target)
  const source = lineageOf(origin.recipe, name).find((each) => ofTarget.includes(each))
  if (source === undefined) return undefined
  const how = source === name ? 'sourceOfTarget' : source === target ? 'madeFromTarget' : 'sameSource'
  return message(`derived.${how}`, { target, source })
}

/** What a case is asked for to get these columns: each of the file's own as it is, and the inputs of the others. */
export function askedFor(model: FittedModel, wanted: readonly Input[] = inputsOf(model.features)): Input[] {
  const known = [...wanted, ...(model.derivation?.inputs ?? [])]
  const asked = wanted.flatMap(
    (input) => madeFrom(model, input.name)?.flatMap((name) => known.find(isNamed(name)) ?? []) ?? input,
  )
  return [...new Set(asked)]
}

/** All that a case may give: what it is asked for, and any added column outright. */
export const fieldsOf = (model: FittedModel): Input[] => {
  const used = inputsOf(model.features)
  return model.derivation ? [...new Set([...askedFor(model, used), ...used])] : used
}

export const isInput = ({ derivation }: FittedModel, name: string): boolean => !!derivation?.inputs.some(isNamed(name))

const derivers = new WeakMap<Recipe, ReturnType<typeof caseDeriver>>()

export const isGiven = (answers: Answers, name: string): boolean => answerTo(answers, name).trim() !== ''

/** An added column that a case gives outright stands only while one of its inputs is unknown. */
export const standsAsGiven = (model: FittedModel, answers: Answers, name: string): boolean =>
  isGiven(answers, name) && !madeFrom(model, name)?.every((input) => isGiven(answers, input))

/** A case with the columns that the steps add. Of two answers for one column, the later counts. */
export function completeCase(model: FittedModel, given: Answers): Answers {
  const recipe = model.derivation?.recipe
  if (!recipe) return given
  const derive = derivers.get(recipe) ?? caseDeriver(recipe)
  derivers.set(recipe, derive)

  const byName = new Map(given.map((answer) => [foldText(answer.feature), answer]))
  const latest = [...byName.values()]
  const worked = recipe.added.map(({ column }) => column.name).filter((name) => !standsAsGiven(model, latest, name))
  // A step may give its column the name of a dropped one, which is then still an input.
  const isOutdated = (column: string) => worked.some((name) => isNamed(column)({ name })) && !isInput(model, column)
  const values = derive((column) => (isOutdated(column) ? undefined : answerTo(latest, column).trim() || undefined))
  for (const name of worked) byName.delete(foldText(name))
  return [...byName.values(), ...worked.map((feature) => ({ feature, value: String(values.get(feature) ?? '') }))]
}

/** The added features that have no value although the case gives all their inputs, as for a branch that is not listed. */
export const derivedWithoutValue = (model: FittedModel, complete: Answers): Message[] =>
  inputsOf(model.features).flatMap(({ name }) => {
    const names = madeFrom(model, name)
    const isLost = names?.every((input) => isGiven(complete, input)) && !isGiven(complete, name)
    return names && isLost ? message('derived.lost', { name, names }) : []
  })

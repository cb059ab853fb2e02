import type { Classifier } from '../bayes/model'
import { formatPercent } from '../format'
import type { Id } from '../id'
import { message, type Message } from '../message'
import { findColumn } from '../table/columns'
import { likelyColumns, likelyValues, type Suggestion } from '../table/likeness'
import type { Column, Table } from '../table/model'
import { someOf } from '../table/some-of'
import { asCalledNow, countsOf, type Counts, type Renamed } from '../table/spread'
import { foldText, isSameName } from '../table/text'
import type { Project } from './document'
import { isNamed } from './edits/categories'
import { classifiersOn } from './edits/dependants'

const MOST_NAMED = 5
/** A class's share must move by a percentage point to be worth a mention. */
const NOTABLE_SHIFT = 0.01
/** More categories than this, gone or new, are not matched one by one. */
const MOST_MATCHED = 50

/** Kinds and missing values are the user's, and carry over by name or by match. The decimal mark is the file's own. */
export function carryOver(before: readonly Column[], after: readonly Column[], renamed: Renamed = []): Column[] {
  const byName = new Map(before.map((column) => [foldText(column.name), column]))
  const formerly = new Map(renamed.map(({ from, to }) => [to, from]))
  return after.map((column) => {
    const { kind, missing } = byName.get(foldText(formerly.get(column.name) ?? column.name)) ?? column
    return { ...column, kind, missing }
  })
}

/** Names that are gone and names that are new, some of which may mean the same. */
export interface Unmatched {
  gone: string[]
  added: string[]
  likely: Suggestion[]
}

function onlyIn(names: readonly string[], others: readonly string[]): string[] {
  const known = new Set(others.map(foldText))
  return names.filter((name) => !known.has(foldText(name)))
}

const namesOf = (list: Iterable<{ name: string }>) => Array.from(list, ({ name }) => name)

/** Without the `past` rows, only names are compared. */
export function unmatchedColumns(before: readonly Column[], past: Table | undefined, now: Table): Unmatched {
  const [was, is] = [namesOf(before), namesOf(now.columns)]
  const [gone, added] = [onlyIn(was, is), onlyIn(is, was)]
  return { gone, added, likely: likelyColumns(past, gone, now, added) }
}

/** The columns `wanted` that a table of cases lacks under their own names, and its columns that the `past` does not know. */
export function unmatchedInCases(wanted: readonly string[], past: Table | undefined, cases: Table): Unmatched {
  const gone = onlyIn(wanted, namesOf(cases.columns))
  const added = onlyIn(namesOf(cases.columns), [...wanted, ...namesOf(past?.columns ?? [])])
  const isComparable = past && gone.every((name) => findColumn(past, name) >= 0)
  return { gone, added, likely: likelyColumns(isComparable ? past : undefined, gone, cases, added) }
}

type Shares = readonly { name: string; share: number }[]

function unmatchedAmong(past: Shares, now: Shares, matters: (name: string) => boolean): Unmatched | undefined {
  const [lost, added] = [onlyIn(namesOf(past), namesOf(now)), onlyIn(namesOf(now), namesOf(past))]
  if (added.length === 0 || Math.max(lost.length, added.length) > MOST_MATCHED) return undefined
  const among = (shares: Shares, names: string[]) => shares.filter(({ name }) => names.includes(name))
  const gone = lost.filter(matters)
  const likely = likelyValues(among(past, lost), among(now, added)).filter(({ from }) => gone.includes(from))
  return gone.length > 0 ? { gone, added, likely } : undefined
}

/** By column, the categories that are gone although a setting names them, where there are new ones to take their place. */
export function unmatchedCategories(project: Project, id: Id, past: Table, now: Table) {
  const classifiers = classifiersOn(project, id)
  return now.columns.flatMap(({ name: column, kind }, at) => {
    const old = findColumn(past, column)
    const isTarget = classifiers.some(({ target }) => isSameName(target, column))
    if (old < 0 || !(isTarget || isCategorical({ name: column, kind }, classifiers))) return []
    const matters = (name: string) => isTarget || isNamed(project, id, column, name)
    const found = unmatchedAmong([...countsOf(past, old).values()], [...countsOf(now, at).values()], matters)
    return found ? { column, ...found } : []
  })
}

/** The classes that a classifier's priors and losses name but its data lacks, and those that they do not name. */
export function unmatchedClasses({ target, priors, loss }: Classifier, table: Table): Unmatched | undefined {
  const column = findColumn(table, target)
  const named = new Set([...priors, ...loss.flatMap(({ values }) => values)].map((each) => each.class))
  const past = [...named].map((name) => ({ name, share: NaN }))
  return column < 0 ? undefined : unmatchedAmong(past, [...countsOf(table, column).values()], () => true)
}

const isCategorical = ({ name, kind }: Pick<Column, 'name' | 'kind'>, classifiers: readonly Classifier[]) =>
  kind === 'category' ||
  classifiers.some(({ features }) =>
    features.some((each) => each.kind === 'categorical' && isSameName(each.column, name)),
  )

function newAndGone(what: 'columns' | 'classes' | 'categories', before: string[], after: string[], column = '') {
  const told = (only: string[], how: 'New' | 'Gone'): Message[] =>
    only.length > 0 ? [message(`data.${what}${how}`, { column, names: someOf(only) })] : []
  return [...told(onlyIn(before, after), 'Gone'), ...told(onlyIn(after, before), 'New')]
}

function classShifts(column: string, before: Counts, after: Counts): Message[] {
  const shifts = [...before]
    .map(([key, { name, share }]) => ({ name, from: share, to: after.get(key)?.share ?? share }))
    .filter(({ from, to }) => Math.abs(to - from) >= NOTABLE_SHIFT)
    .sort((a, b) => Math.abs(b.to - b.from) - Math.abs(a.to - a.from))
    .slice(0, MOST_NAMED)
    .map(({ name, from, to }) => message('data.shift', { name, from: formatPercent(from), to: formatPercent(to) }))
  return shifts.length > 0 ? [message('data.shifts', { column, shifts })] : []
}

/** How new data differs, beyond its number of rows, for the `classifiers` that learn from it. The gravest comes first. */
export function changesBetween(
  before: Table,
  after: Table,
  classifiers: readonly Classifier[],
  renamed: Renamed = [],
): Message[] {
  const targets = new Set(classifiers.map(({ target }) => foldText(target)))
  const places = new Map(before.columns.map(({ name }, index) => [foldText(name), index]))
  const classes: Message[] = []
  const categories: Message[] = []
  after.columns.forEach((column, index) => {
    const { name } = column
    const [old, isTarget] = [places.get(foldText(name)), targets.has(foldText(name))]
    if (old === undefined || !(isTarget || isCategorical(column, classifiers))) return
    const now = countsOf(after, index)
    const past = asCalledNow(countsOf(before, old), now, renamed)
    const [was, is] = [namesOf(past.values()), namesOf(now.values())]
    if (isTarget) classes.push(...newAndGone('classes', was, is, name), ...classShifts(name, past, now))
    else categories.push(...newAndGone('categories', was, is, name))
  })
  return [...newAndGone('columns', namesOf(before.columns), namesOf(after.columns)), ...classes, ...categories]
}

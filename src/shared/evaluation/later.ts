import { cellsWhere, listCells, tableCases, type Cases } from '../bayes/cases'
import { mismatchesOf } from '../bayes/matching'
import { scoreCases } from '../bayes/score'
import type { Labelled } from '../bayes/strata'
import { plainFitSteps, requireColumn, type Training } from '../bayes/train'
import { message, Refusal, refuse, type Message } from '../message'
import { finish } from '../steps'
import { categoriesOf, findColumn } from '../table/columns'
import { dayReadings, lastDayOf, ORDERS } from '../table/day'
import type { Table } from '../table/model'
import { withAddedColumns } from '../table/steps/recipe'
import { foldText } from '../table/text'
import type { Partition, Plan } from './folds'

/** The table that the tested rows are in. Its classes are those learned, then any others that it has. */
interface Tested extends Labelled {
  table: Table
  cases: Cases
}

export interface NamedTable {
  name: string
  table: Table
}

export interface Split {
  tested: Tested
  partition: Partition
  caveats: Message[]
}

/** The classes that the file has and its steps filter out altogether, such as loans that are still running. */
function classesNotKept({ target, classes }: Training, { origin }: Table): string[] {
  const all = origin && withAddedColumns(origin.file, origin.recipe, []).table
  const kept = new Set(classes.map(foldText))
  const column = all ? findColumn(all, target) : -1
  return all && column >= 0 ? categoriesOf(all, column).levels.filter((level) => !kept.has(foldText(level))) : []
}

/**
 * Learns from every row of `past`, and tests every row of another table whose class is known. That table gets the
 * added columns but is not filtered: the classifier will be used on all rows, and a filter by date would leave none.
 */
export function splitByTable(training: Training, past: Table, { name: file, table: own }: NamedTable): Split {
  const { target } = training
  const wanted = [target, ...training.columns.flatMap(({ name, leftOut }) => (leftOut ? [] : name))]
  const { table, warnings } = withAddedColumns(own, training.derivation?.recipe, wanted)
  const column = findColumn(table, target)
  if (column < 0) throw new Refusal([message('accuracy.noOutcomes', { file, target }), ...warnings])
  const { codes, levels } = categoriesOf(table, column)
  if (levels.length === 0) refuse('accuracy.noOutcomes', { file, target })

  const known = new Set(training.classes.map(foldText))
  const others = levels.filter((level) => !known.has(foldText(level)))
  const notKept = new Set(others.length > 0 ? classesNotKept(training, past).map(foldText) : [])
  const filtered = others.filter((level) => notKept.has(foldText(level)))
  const names = others.filter((level) => !notKept.has(foldText(level)))
  const strange = {
    file,
    target,
    names: (names.length > 0 ? names : others).slice(0, 5),
    classes: training.classes.slice(0, 5),
  }
  // A class that was never learned has no losses.
  const allowed = training.classifier.loss.length > 0 ? 0 : training.classes.length
  if (others.length === levels.length || names.length > allowed) refuse('accuracy.otherClasses', strange)

  const classes = [...training.classes, ...names]
  const labelOf = new Map(classes.map((name, label) => [foldText(name), label]))
  const labelOfCode = levels.map((level) => labelOf.get(foldText(level)) ?? -1)
  const labels = new Int32Array(codes).map((code) => (code < 0 ? -1 : labelOfCode[code]))
  const rows = Uint32Array.from(labels.keys()).filter((row) => labels[row] >= 0)
  const count = codes.filter((code) => code < 0).length
  const untested = { file, target, names: filtered.slice(0, 5), count: labels.length - rows.length - count }
  return {
    tested: { table, cases: tableCases(table), classes, labels, rows },
    partition: { tests: [rows], trainingRows: () => training.rows },
    caveats: [
      ...warnings,
      ...(filtered.length > 0 ? [message('derived.notKept', untested)] : []),
      ...(names.length > 0 ? [message('accuracy.newClasses', strange)] : []),
      ...(count > 0 ? [message('accuracy.untested', { file, target, count })] : []),
    ],
  }
}

/** What scoring the other table warns of: absent columns, other units, stray cells and unseen categories. */
export function readingProblems(training: Training, { table, cases }: Tested, file: string): Message[] {
  const model = finish(plainFitSteps(training, training.rows))
  const problems = mismatchesOf(model, table, file)
  Array.from(
    scoreCases(model, cases, (problem) => problems.push(message('cli.inFile', { path: file, problem }))),
    () => null,
  )
  return problems
}

/** The column that the plan names, or else the only column of dates. */
export function dateColumnOf({ columns }: Pick<Table, 'columns'>, { column }: Plan): string | undefined {
  const dates = columns.filter(({ kind }) => kind === 'date')
  return column ?? (dates.length === 1 ? dates[0].name : undefined)
}

/** Learns from the rows up to a day, and tests those after it. */
export function splitByDate(training: Training, table: Table, plan: Plan): Split {
  const columns = table.columns.map(({ name }) => name)
  const wanted = dateColumnOf(table, plan) ?? refuse('accuracy.whichDates', { columns })
  const column = columns[requireColumn(table, wanted)]
  const date = plan.after.trim() || refuse('accuracy.noDate')
  const last = lastDayOf(date) ?? refuse('accuracy.badDate', { text: date })

  // The order of day, month and year is whichever reads the most of the column.
  const { codes, levels } = training.cases.categories(column)
  const readings = levels.map(dayReadings)
  const counts = ORDERS.map((_, order) => readings.filter((days) => days[order] > 0).length)
  const most = Math.max(...counts)
  if (most === 0) refuse('accuracy.noDates', { column })
  const [order, ...rivals] = [...ORDERS.keys()].filter((each) => counts[each] === most)
  const inDoubt = readings.findIndex((days) => rivals.some((rival) => days[rival] > last !== days[order] > last))
  if (inDoubt >= 0) refuse('accuracy.doubtfulDate', { column, text: levels[inDoubt] })

  const dayAt = (row: number) => (codes[row] < 0 ? NaN : readings[codes[row]][order])
  const earlier = training.rows.filter((row) => dayAt(row) <= last)
  const later = training.rows.filter((row) => dayAt(row) > last)
  if (earlier.length === 0) refuse('accuracy.noneBefore', { column, date })
  if (later.length === 0) refuse('accuracy.noneAfter', { column, date })
  const undated = cellsWhere(
    table,
    (row) => training.labels[row] >= 0 && Number.isNaN(dayAt(row)),
    (row) => levels[codes[row]] ?? '',
  )
  return {
    tested: { ...training, table },
    partition: { tests: [later], trainingRows: () => earlier },
    caveats: undated.count > 0 ? [message('accuracy.undated', { column, cells: listCells(undated) })] : [],
  }
}

/** What the plan still lacks, as the key of a sentence. */
export const awaitedBy = ({ method, after }: Plan, hasTable: boolean) =>
  method === 'table' ? !hasTable && 'accuracy.noTable' : method === 'date' && after.trim() === '' && 'accuracy.noDate'

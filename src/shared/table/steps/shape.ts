import { LIMITS } from '../../limits'
import { message, type Message } from '../../message'
import { findColumn } from '../columns'
import type { Column } from '../model'
import { readNumber } from '../number'
import { excerpt, foldText, tidyText } from '../text'
import { compileOver, type ColumnFormula } from './formula'
import { membersOf } from './groups'
import type { Step, StepOf } from './schema'

/** What a step does to a table's columns. One with a problem still adds what it can, so that later steps read true. */
export interface Shape {
  columns: Column[]
  added: Column[]
  /** The added columns follow from the `inputs` of the same row, so a new case can be given them. */
  isDerivation: boolean
  /** The places of the columns that it reads, and of those that it reads in the other dataset, the key first. */
  inputs: number[]
  otherInputs: number[]
  formula?: ColumnFormula
  problem?: Message
}

interface Other {
  name: string
  columns: Column[]
  /** Its own steps lead back here. */
  isCircle: boolean
}

const newColumn = (name: string, kind: Column['kind'], decimal: Column['decimal'] = '.'): Column => ({
  name: tidyText(name),
  kind,
  decimal,
  missing: [],
})

function recodedColumn({ name, kind, groups }: StepOf<'recode'>, source?: Column): Column {
  const staysNumbers = source?.kind === 'number' && groups.every(({ name: to }) => !to || !Number.isNaN(readNumber(to)))
  return newColumn(name, kind ?? (staysNumbers ? 'number' : 'category'), source?.decimal)
}

const tornIn = new WeakMap<object, string | undefined>()

/** A value with two different results. Remembered, since a map may have thousands and every edit plans anew. */
function listedTwice({ groups }: StepOf<'recode'>): string | undefined {
  if (!tornIn.has(groups)) {
    const repeated = [...Map.groupBy(membersOf(groups), ([value]) => foldText(value)).values()].filter(
      ({ length }) => length > 1,
    )
    tornIn.set(
      groups,
      repeated.find((members) => new Set(members.map(([, to]) => foldText(to ?? ''))).size > 1)?.[0][0],
    )
  }
  return tornIn.get(groups)
}

export function shapeOf(step: Step, before: Column[], other?: Other): Shape {
  const shape: Shape = { columns: before, added: [], isDerivation: step.type !== 'append', inputs: [], otherInputs: [] }
  const fail = (...why: Parameters<typeof message>) => void (shape.problem ??= message(...why))
  function read(name: string): Column | undefined {
    const place = findColumn({ columns: before }, name)
    if (place < 0) return fail('stepProblem.noColumn', { name })
    shape.inputs.push(place)
    return before[place]
  }
  function readOther(name: string): Column | undefined {
    const place = other ? findColumn(other, name) : -1
    if (place < 0) return fail('stepProblem.noColumnThere', { name, table: other?.name ?? '' })
    shape.otherInputs.push(place)
    return other?.columns[place]
  }
  function add(column: Column): void {
    if (column.name === '') return fail('stepProblem.noName')
    if (findColumn(shape, column.name) >= 0) return fail('stepProblem.nameTaken', { name: column.name })
    if (shape.columns.length >= LIMITS.columns) return fail('table.tooManyColumns', { limit: LIMITS.columns })
    if ('missing' in step && step.missing) column.missing = step.missing
    shape.added.push(column)
    shape.columns = [...shape.columns, column]
  }

  if ('dataset' in step && !other) fail('stepProblem.noTable')
  if (other?.isCircle) fail('stepProblem.circle', { table: other.name })
  if ('formula' in step) {
    const compiled = compileOver(step.formula, before)
    if ('term' in compiled) Object.assign(shape, { formula: compiled, inputs: compiled.inputs })
    else shape.problem = compiled.message
  }

  switch (step.type) {
    case 'add':
      add(newColumn(step.name, step.kind ?? shape.formula?.kind ?? 'number'))
      break
    case 'keep': {
      const term = shape.formula?.term
      if (term && term.type !== 'number' && !(term.isColumn && term.type === 'text')) fail('stepProblem.noCondition')
      break
    }
    case 'recode': {
      add(recodedColumn(step, read(step.column)))
      const torn = listedTwice(step)
      if (torn !== undefined) fail('stepProblem.listedTwice', { text: excerpt(torn) })
      break
    }
    case 'lookup': {
      // A manager identifies a row among the branches, but is a category among their loans.
      const repeats = read(step.on)?.kind !== 'identifier'
      readOther(step.key)
      if (step.take.length === 0) fail('stepProblem.nothingTaken')
      for (const { column, name } of step.take) {
        const { kind = 'category', decimal, missing = [] } = readOther(column) ?? {}
        add({ ...newColumn(name, kind === 'identifier' && repeats ? 'category' : kind, decimal), missing })
      }
      break
    }
    case 'drop': {
      const dropped = new Set(step.columns.map(read))
      shape.columns = before.filter((column) => !dropped.has(column))
      if (shape.columns.length === 0) fail('stepProblem.allDropped')
      break
    }
    case 'append': {
      const matched = new Set(before.map(({ name }) => other && findColumn(other, name)))
      const extra = other?.columns.filter((_, place) => !matched.has(place)) ?? []
      if (extra.length === other?.columns.length) fail('stepProblem.nothingInCommon', { table: other.name })
      for (const column of extra) add({ ...column })
    }
  }
  return shape
}

import type { Id } from '../../id'
import { message, Refusal, type Message } from '../../message'
import type { Chunk, Table } from '../model'
import { rawTableOf } from '../stored'
import { append } from './append'
import { addByFormula, keepByFormula, type UsualOrders } from './calculate'
import { distinct } from './distinct'
import { lookUp } from './lookup'
import type { Outcome, Result } from './outcome'
import { onlyColumns } from './parts'
import { planOf, rawOf, signatureOf, withSteps, type PreparedDataset } from './plan'
import { recode } from './recode'
import type { Step } from './schema'
import type { Shape } from './shape'

export type { Outcome }

export interface Preparation {
  /** After a failure, the table as the last sound step left it: fit to show, but not to learn from. */
  table: Table
  outcomes: Outcome[]
  /** Each row's place in the file, or -1 for one that was appended. Absent while the rows are the file's. */
  rawRows?: Int32Array
  /** Why a step failed, with the dataset and the step. */
  problem?: Message
  /** Those of all steps, with the dataset and the step. */
  warnings: Message[]
}

/** The prepared table of another dataset. For a lookup, only its key and the columns that are taken. */
export interface OtherTable {
  name: string
  table: Table
}

export function runStep(table: Table, step: Step, shape: Shape, other?: OtherTable, usual?: UsualOrders): Result {
  const { problem, formula, inputs, added } = shape
  if (problem) throw new Refusal([problem])
  if (formula)
    return step.type === 'add' ? addByFormula(table, formula, added[0], usual) : keepByFormula(table, formula)
  if (other && step.type === 'lookup') return lookUp(table, inputs[0], other.table, other.name, added)
  if (other) return append(table, other.table, other.name, shape.columns)
  if (step.type === 'recode') return recode(table, step, inputs[0], added[0])
  if (step.type === 'distinct') return distinct(table)
  const left = [...table.columns.keys()].filter((column) => !inputs.includes(column))
  return { table: onlyColumns(table, left), affected: table.columns.length - left.length }
}

function otherIn({ source }: PreparedDataset, step: Step): PreparedDataset | undefined {
  const record = 'dataset' in step ? source?.others.get(step.dataset) : undefined
  return source && record && withSteps(record, source.others)
}

export function otherTableFor(
  dataset: PreparedDataset,
  at: number,
  stored: ReadonlyMap<Id, Chunk>,
): OtherTable | undefined {
  const [step, shape] = [dataset.steps[at], planOf(dataset).shapes[at]]
  const other = otherIn(dataset, step)
  if (!other || !shape || shape.problem) return undefined
  const { table, problem } = prepareDataset(other, stored)
  if (problem) throw new Refusal([problem])
  return { name: other.name, table: step.type === 'lookup' ? onlyColumns(table, shape.otherInputs) : table }
}

/** The table after some steps, with a key for the last of them. */
interface Stage extends Pick<Preparation, 'table' | 'rawRows'> {
  key: string
  outcome: Outcome
}

const idle = (state: Outcome['state'], { rows }: Table): Outcome => ({
  state,
  rows,
  affected: 0,
  unmatched: 0,
  unlisted: [],
  unlistedCount: 0,
  warnings: [],
})

function stageAfter(before: Stage, key: string, { table, kept, ...counts }: Result): Stage {
  const earlier = before.rawRows
  let rawRows = earlier
  if (kept && kept.length < before.table.rows) rawRows = earlier ? kept.map((row) => earlier[row]) : kept
  else if (table.rows > before.table.rows)
    rawRows = new Int32Array(table.rows).map((_, row) => (row < before.table.rows ? (earlier?.[row] ?? row) : -1))
  return { key, table, rawRows, outcome: { ...idle('done', table), ...counts } }
}

/** The saved steps, a preview of an edit, and one to spare. */
const RUNS_KEPT = 3
/** The latest runs on a file's rows, which last as long as its first chunk is held. */
const runsByChunk = new WeakMap<Chunk, Stage[][]>()

/**
 * Runs the steps, from the first that differs from an earlier run. A step that cannot run is reported, not thrown;
 * `tableOf` refuses instead.
 */
export function prepareDataset(dataset: PreparedDataset, stored: ReadonlyMap<Id, Chunk>): Preparation {
  const file = rawOf(dataset)
  const raw = rawTableOf(file, stored)
  if (dataset.steps.length === 0) return { table: raw, outcomes: [], warnings: [] }
  const runs = runsByChunk.get(raw.chunks[0]) ?? []
  const run: Stage[] = [{ key: signatureOf(file), table: raw, outcome: idle('done', raw) }]
  let alike = runs.filter(([{ key }]) => key === run[0].key)
  let last = run[0]
  let problem: Message | undefined
  const placed = (at: number, why: Message) => message('stepProblem.at', { table: dataset.name, step: at + 1, why })

  const outcomes = planOf(dataset).shapes.map((shape, at): Outcome => {
    if (!shape || problem) return idle(shape ? 'waiting' : 'off', last.table)
    const step = dataset.steps[at]
    const other = otherIn(dataset, step)
    const key = JSON.stringify([step, other && [other.name, signatureOf(other)], shape.problem])
    alike = alike.filter((stages) => stages[run.length]?.key === key)
    try {
      last =
        alike[0]?.[run.length] ??
        stageAfter(last, key, runStep(last.table, step, shape, otherTableFor(dataset, at, stored)))
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      problem = placed(at, error.reasons[0])
      return { ...idle('failed', last.table), problem: error.reasons[0] }
    }
    run.push(last)
    return last.outcome
  })

  const longer = runs.find((stages) => stages.includes(last))
  if (raw.chunks.length > 0 && run.length > 1)
    runsByChunk.set(raw.chunks[0], [longer ?? run, ...runs.filter((stages) => stages !== longer)].slice(0, RUNS_KEPT))
  const warnings = outcomes.flatMap((outcome, at) => outcome.warnings.map((why) => placed(at, why)))
  return { table: last.table, rawRows: last.rawRows, outcomes, problem, warnings }
}

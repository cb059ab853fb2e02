import type { Id } from '../../id'
import { LIMITS } from '../../limits'
import { Refusal, type Message } from '../../message'
import { datasetOf, rawTableOf } from '../../table/dataset'
import { rowsOf, tableFromRows } from '../../table/inline'
import type { Cell, Chunk, Column, Dataset, Table } from '../../table/model'
import { columnSchema, COLUMN_KINDS } from '../../table/schema'
import { Numeral } from './json-reader'
import { fields, keyed, type Written } from './json-writer'
import { groupByName } from './names'
import type { Part } from './part'
import { readStep, writeStep } from './steps'

export type ReadTable = (
  file: string,
  options: { encoding?: string; sheet?: string },
) => Promise<{ table: Table; warnings: readonly Message[] }>

/** What the file says about how each of the named columns is read. The rest is left to be inferred. */
function readFormats(all: Part, names: readonly string[]): Partial<Column>[] {
  const formats = all.keyed((name, part): [string, Partial<Column>] => {
    if (!names.includes(name)) part.refuse('exchange.unknownColumn', { name })
    const field = part.fields(['kind', 'decimal', 'missing', 'standsFor'])
    const format: Partial<Column> = {}
    if (field('kind').given) format.kind = field('kind').choice(COLUMN_KINDS)
    if (field('decimal').given) format.decimal = field('decimal').choice(columnSchema.shape.decimal.options)
    if (field('missing').given) format.missing = field('missing').texts()
    if (field('standsFor').given) format.standsFor = field('standsFor').texts()
    return [name, format]
  })
  const byName = new Map(formats)
  return names.map((name) => byName.get(name) ?? {})
}

function readCell(part: Part, format: Partial<Column>): Cell {
  const { value } = part
  if (typeof value === 'number') return value
  // The point in a JSON number is a decimal mark, whatever the column's text uses.
  return value instanceof Numeral && format.decimal === ',' ? part.number() : part.cell()
}

function readInline(dataset: Part): Table {
  const columns = dataset.field('columns')
  const names = columns.texts()
  if (names.length > LIMITS.columns) columns.refuse('table.tooManyColumns', { limit: LIMITS.columns })
  if (new Set(names).size < names.length) {
    columns.refuse('exchange.repeatedName', { name: names.find((name, index) => names.indexOf(name) < index)! })
  }
  const formats = readFormats(dataset.field('formats'), names)
  const readRow = (row: Part) => {
    const cells = row.list()
    if (cells.length !== names.length) row.refuse('exchange.rowLength', { cells: cells.length, columns: names.length })
    return cells.map((cell, column) => readCell(cell, formats[column]))
  }
  return tableFromRows(names, dataset.field('rows').list().map(readRow), formats)
}

async function readFromFile(dataset: Part, readTable: ReadTable): ReturnType<ReadTable> {
  const file = dataset.field('file')
  const [path, encoding, sheet] = ['file', 'encoding', 'sheet'].map((key) => dataset.field(key).text() || undefined)
  if (path === undefined) return file.expected('exchange.aFileName')
  const { table, warnings } = await readTable(path, { encoding, sheet }).catch((error: unknown) => {
    throw error instanceof Refusal ? new Refusal(error.reasons.map((reason) => file.at(reason))) : error
  })
  const formats = readFormats(
    dataset.field('formats'),
    table.columns.map(({ name }) => name),
  )
  const columns = table.columns.map((column, index) => ({ ...column, ...formats[index] }))
  return { table: { ...table, columns }, warnings }
}

export async function readDatasets(all: Part, readTable: ReadTable) {
  const datasets: Dataset[] = []
  const chunks = new Map<Id, Chunk>()
  const warnings: Message[] = []
  for (const { name, part, position } of all.keyed((name, part, position) => ({ name, part, position }))) {
    const field = part.fields(['name', 'note', 'file', 'encoding', 'sheet', 'columns', 'formats', 'rows', 'steps'])
    const inFile = field('file').given || field('encoding').given || field('sheet').given
    if (inFile && (field('columns').given || field('rows').given)) part.refuse('exchange.fileOrRows')
    const read = inFile ? await readFromFile(part, readTable) : { table: readInline(part), warnings: [] }
    datasets.push({ ...datasetOf(read.table, { name, position }), note: field('note').text() })
    for (const chunk of read.table.chunks) chunks.set(chunk.id, chunk)
    warnings.push(...read.warnings)
  }
  // A step may name a dataset that comes later in the file.
  const byName = groupByName(datasets)
  all.keyed((_, part, position) => {
    datasets[position].steps = part
      .field('steps')
      .list()
      .map((step) => readStep(step, byName))
  })
  return { datasets, chunks, warnings }
}

export const writeDataset = (
  dataset: Dataset,
  chunks: ReadonlyMap<Id, Chunk>,
  names: ReadonlyMap<Id, string>,
): Map<string, Written> =>
  fields({
    note: dataset.note,
    columns: dataset.columns.map(({ name }) => name),
    // Written in full, even where empty, so that nothing is left to be inferred differently.
    formats: keyed(dataset.columns, ({ name, ...format }) => [name, new Map<string, Written>(Object.entries(format))]),
    steps: dataset.steps.map((step) => writeStep(step, names)),
    rows: rowsOf(rawTableOf(dataset, chunks)),
  })

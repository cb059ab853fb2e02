import { z } from 'zod'
import { isPlaceId } from '../../diagram/compile'
import type { Id } from '../../id'
import {
  classifierOption,
  datasetOption,
  measureOption,
  nodeOption,
  OPTIONS,
  pickedSchema,
  type Picked,
} from '../../options'
import { cellOf, idOfCell, idOfPrice, idOfSpot, spotOf } from '../../picked'
import type { Tree } from '../../tree/model'
import { fields, type Written } from './json-writer'
import { namedIn, type ByName } from './names'
import type { Part } from './part'

type Owners = keyof typeof OPTIONS
type Saved<Of extends Owners> = { [A in keyof (typeof OPTIONS)[Of]]?: z.infer<(typeof OPTIONS)[Of][A]> }

/** The file has no ids, so options name what they refer to: a node by its label. */
interface Records {
  /** Of the tree's diagram, in order. */
  shapes?: Id[]
  datasets: ByName
  classifiers?: ByName
  variables?: ByName
  measures?: ByName
  nodes?: ReadonlyMap<string, Id>
}
type Names = Partial<Record<Exclude<keyof Records, 'shapes'>, ReadonlyMap<Id, string>>> & Pick<Records, 'shapes'>

const RATE = 'discountRate'

/** The file's key for each list of a node, whose items it counts from 1. */
const LISTS = [
  ['cashflow', 'flow'],
  ['measure', 'measures'],
  ['set', 'sets'],
  ['local', 'variables'],
] as const

/** The nodes that a tree's options refer to. */
export const nodesPickedIn = ({ options: { study, oneWay, twoWay } }: Pick<Tree, 'options'>): Id[] =>
  [oneWay?.input, ...(twoWay?.axes ?? [])]
    .flatMap((picked) => (picked && spotOf(picked.id)?.node) ?? [])
    .concat(study?.decision ?? [])

function readPicked(part: Part, { variables, measures, nodes, shapes }: Records): Picked {
  const field = part.fields([
    'variable',
    'node',
    'field',
    'price',
    'cashflow',
    'measure',
    'set',
    'local',
    'shape',
    'cell',
    'low',
    'high',
  ])
  function id(): string {
    if (field('variable').given) {
      const name = field('variable').text()
      return variables?.get(name)?.[0].id ?? field('variable').refuse('formula.unknownName', { name })
    }
    if (field('price').given) return idOfPrice(namedIn(measures ?? new Map(), field('price'), 'measure.noSuch'))
    if (shapes && field('shape').given)
      return idOfCell(shapes[field('shape').wholeNumber(1, shapes.length) - 1], [field('cell').text()])
    if (!field('node').given) return field('field').choice([RATE])
    const label = field('node').text()
    const node = nodes?.get(label) ?? field('node').refuse('exchange.unknownNode', { id: label })
    const [key, list] = LISTS.find(([each]) => field(each).given) ?? []
    if (!key) return idOfSpot({ node, field: field('field').choice(['payoff', 'p', 'delay'] as const) })
    const year = list === 'flow' && field('field').given ? field('field').choice(['from', 'to'] as const) : undefined
    return idOfSpot({ node, list, item: field(key).wholeNumber(1, 1e6) - 1, field: year })
  }
  if (!field('low').given && !field('high').given) return { id: id() }
  const [low, high] = [field('low').number(), field('high').number()]
  return low < high ? { id: id(), low, high } : part.refuse('analysis.rangeBackwards')
}

/** Undefined for one whose variable or branch has been deleted. */
function writePicked(
  picked: Picked,
  { variables, measures = new Map(), nodes, shapes = [] }: Names,
): Written | undefined {
  const { id, low, high } = picked
  const { node = '', field, list, item = 0 } = spotOf(id) ?? {}
  if (id === RATE) return fields({ field: RATE, low, high })
  if (variables?.has(id)) return new Map([['variable', variables.get(id) ?? ''], ...fields({ low, high })])
  for (const [measure, price] of measures) if (id === idOfPrice(measure)) return fields({ price, low, high })
  const cell = cellOf(id)
  if (cell && shapes.includes(cell.shape))
    return fields({ shape: shapes.indexOf(cell.shape) + 1, cell: cell.path, low, high })
  if (!nodes?.has(node)) return undefined
  const items = Object.fromEntries(LISTS.map(([key, each]) => [key, each === list ? item + 1 : undefined]))
  return fields({ node: nodes.get(node), field, ...items, low, high })
}

function readNumber(schema: z.ZodNumber, part: Part): number {
  const [low, high] = [schema.minValue ?? -Infinity, schema.maxValue ?? Infinity]
  if (schema.format === 'safeint') return part.wholeNumber(low, high)
  const number = part.number()
  return number >= low && number <= high ? number : part.expected('exchange.aNumberBetween', { low, high })
}

/** Reads by the schema, so that a new option needs no reader of its own. */
function read(schema: z.core.$ZodType, part: Part, records: Records): unknown {
  if (schema === pickedSchema) return readPicked(part, records)
  if (schema === nodeOption && records.shapes && isPlaceId(part.text())) return part.text()
  if (schema === nodeOption)
    return records.nodes?.get(part.text()) ?? part.refuse('exchange.unknownNode', { id: part.text() })
  if (schema === datasetOption)
    return part.orAbsent.given ? namedIn(records.datasets, part, 'exchange.unknownDataset') : null
  if (schema === measureOption)
    return part.orAbsent.given ? namedIn(records.measures ?? new Map(), part, 'measure.noSuch') : null
  if (schema === classifierOption)
    return part.orAbsent.given && records.classifiers
      ? namedIn(records.classifiers, part, 'exchange.unknownClassifier')
      : null
  if (schema instanceof z.ZodDefault) return part.given ? read(schema.unwrap(), part, records) : schema.parse(undefined)
  if (schema instanceof z.ZodNullable) return part.orAbsent.given ? read(schema.unwrap(), part, records) : null
  if (schema instanceof z.ZodArray) return part.each((item) => read(schema.element, item, records))
  if (schema instanceof z.ZodEnum) return part.choice(schema.options.map(String))
  if (schema instanceof z.ZodNumber) return readNumber(schema, part)
  if (!(schema instanceof z.ZodObject)) return part.text()
  const field = part.fields(Object.keys(schema.shape))
  return Object.fromEntries(Object.entries(schema.shape).map(([key, each]) => [key, read(each, field(key), records)]))
}

function write(schema: z.core.$ZodType, value: unknown, names: Names): Written | undefined {
  if (value === null || value === undefined) return undefined
  if (schema === pickedSchema) return writePicked(value as Picked, names)
  if (schema === nodeOption)
    return names.shapes && isPlaceId(value as Id) ? (value as Id) : names.nodes?.get(value as Id)
  if (schema === datasetOption) return names.datasets?.get(value as Id)
  if (schema === measureOption) return names.measures?.get(value as Id)
  if (schema === classifierOption) return names.classifiers?.get(value as Id)
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodNullable) return write(schema.unwrap(), value, names)
  if (schema instanceof z.ZodArray)
    return (value as unknown[]).map((item) => write(schema.element, item, names)).filter((item) => item !== undefined)
  if (!(schema instanceof z.ZodObject)) return value as Written
  const members = Object.entries(schema.shape).map(([key, each]) => [key, write(each, Reflect.get(value, key), names)])
  return fields(Object.fromEntries(members))
}

export function readOptions<Of extends Owners>(owners: Of, all: Part, records: Records): Saved<Of> {
  const field = all.fields(Object.keys(OPTIONS[owners]))
  const given = Object.entries(OPTIONS[owners]).filter(([analysis]) => field(analysis).given)
  return Object.fromEntries(
    given.map(([analysis, schema]) => [analysis, read(schema, field(analysis), records)]),
  ) as Saved<Of>
}

export const writeOptions = <Of extends Owners>(owners: Of, options: Saved<Of>, names: Names): Written | undefined =>
  write(z.object(OPTIONS[owners]), options, names)

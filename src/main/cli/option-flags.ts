import type { Subject } from '@shared/analyses/definition'
import { withInputs } from '@shared/analyses/sensitivity/today'
import { refuse } from '@shared/message'
import { measureOption, pickedSchema, type Picked } from '@shared/options'
import { inOrder } from '@shared/project/document'
import { readNumber } from '@shared/table/number'
import { z } from 'zod'
import { UsageError } from './command'
import { integerOption } from './integer-option'

interface Flag {
  /** What it takes, as the help shows it. */
  takes: string
  multiple?: boolean
  /** There are several `texts` only where it is `multiple`. */
  read: (texts: string[], option: string, subject: Subject) => unknown
}

const PICKED = 'NAME[=LOW:HIGH]'

function readPicked([text]: string[], option: string, subject: Subject): Picked {
  const [name, range] = text.split(/=(.*)/s).map((part) => part.trim())
  const { id } =
    withInputs(subject).inputs.find((input) => ['variable', 'price'].includes(input.kind) && input.name === name) ??
    refuse('cli.notRead', { option, name })
  if (range === undefined) return { id }
  const [low, high, ...extra] = range.split(':').map((end) => readNumber(end))
  if (low < high && extra.length === 0) return { id, low, high }
  throw new UsageError('cli.badValue', { option, text, takes: 'NAME=LOW:HIGH' })
}

function readPair(texts: string[], option: string, subject: Subject): Picked[] {
  const pair = texts.map((text) => readPicked([text], option, subject))
  if (pair.length !== 2 || pair[0].id === pair[1].id) throw new UsageError('cli.needsPair', { option })
  return pair
}

function readMeasure([name]: string[], _option: string, { project }: Subject): string {
  const measures = inOrder(project.measures)
  const names = measures.map((measure) => measure.name)
  const key = measures.length > 0 ? 'measure.unknown' : 'measure.noneDeclared'
  return measures[names.indexOf(name)]?.id ?? refuse(key, { name, names })
}

function checked(schema: z.ZodType, takes: string, parse: (text: string) => unknown): Flag {
  function read([text]: string[], option: string) {
    const { success, data } = schema.safeParse(parse(text))
    if (!success) throw new UsageError('cli.badValue', { option, text, takes })
    return data
  }
  return { takes, read }
}

/** The flag that sets an option. One that is no number, choice, measure, input or pair of inputs is set in the model alone. */
export function flagFor(schema: z.core.$ZodType): Flag | undefined {
  if (schema === measureOption) return { takes: 'NAME', read: readMeasure }
  if (schema === pickedSchema) return { takes: PICKED, read: readPicked }
  if (schema instanceof z.ZodArray && schema.element === pickedSchema)
    return { takes: `${PICKED} ×2`, multiple: true, read: readPair }
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodNullable) return flagFor(schema.unwrap())
  if (schema instanceof z.ZodEnum) return checked(schema, schema.options.join('|'), String)
  if (!(schema instanceof z.ZodNumber)) return undefined
  const [low, high] = [schema.minValue ?? -Infinity, schema.maxValue ?? Infinity]
  return schema.format === 'safeint'
    ? { takes: 'N', read: ([text], option) => integerOption(option, text, low, high) }
    : checked(schema, `${low}…${high}`, (text) => readNumber(text))
}

import { newId } from '../../id'
import type { Amounts, Measure } from '../../tree/model'
import { measureSchema } from '../../tree/schema'
import { fields, numberOrText, type Written } from './json-writer'
import { distinctNames } from './names'
import type { Part } from './part'

export function readMeasures(all: Part): Measure[] {
  const names = new Set<string>()
  return all.keyed((name, part, position) => {
    if (!name.trim()) part.refuse('measure.noName')
    if (names.has(name)) part.refuse('measure.nameTaken', { name })
    names.add(name)
    const field = part.fields(['objective', 'unit', 'note'])
    // Which way is better decides whether a limit is a cap or a floor, so it is never guessed.
    const objective = field('objective').choice(measureSchema.shape.objective.options)
    return { id: newId(), name, position, objective, unit: field('unit').text(), note: field('note').text() }
  })
}

export function writeMeasures(measures: readonly Measure[]): Written | undefined {
  const names = distinctNames(measures)
  const entries = measures.map(
    ({ id, objective, unit, note }) => [names.get(id)!, fields({ objective, unit, note })] as const,
  )
  return entries.length > 0 ? new Map(entries) : undefined
}

/** `part` is where a refusal points. */
export const measureNamed = (measures: readonly Measure[], name: string, part: Part): Measure =>
  measures.find((each) => each.name === name) ??
  part.refuse(measures.length > 0 ? 'measure.unknown' : 'measure.noneDeclared', {
    name,
    names: measures.map((each) => each.name),
  })

export function readAmounts(all: Part, measures: readonly Measure[]): Amounts {
  const seen = new Set<string>()
  return all.keyed((name, part) => {
    if (seen.has(name)) part.refuse('measure.givenTwice', { name })
    seen.add(name)
    return { measure: measureNamed(measures, name, part).id, amount: part.formula() }
  })
}

export function writeAmounts(amounts: Amounts, measures: readonly Measure[]): Written {
  if (amounts.length === 0) return []
  const names = distinctNames(measures)
  const kept = amounts.filter(({ measure }) => names.has(measure))
  return new Map(kept.map(({ measure, amount }) => [names.get(measure)!, numberOrText(amount)]))
}

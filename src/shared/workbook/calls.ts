import { toBoolean, toNumber, toText } from './coerce'
import type { Context, Definition, Parameter } from './definition'
import { finite, lift } from './operators'
import { ERRORS, Grid, isError, orFail, type Epoch, type Scalar, type Value } from './values'

const COERCIONS: Partial<Record<string, (value: Scalar, epoch: Epoch) => Scalar>> = {
  number: toNumber,
  strict: (value, epoch) => (typeof value === 'boolean' ? ERRORS.value : toNumber(value, epoch)),
  text: toText,
  boolean: toBoolean,
}

/** The kind of each of `count` arguments, or nothing where the function does not take that many. */
export function parametersFor({ parameters, repeated }: Definition, count: number): Parameter[] | undefined {
  if (count > parameters.length && repeated.length === 0) return undefined
  if (parameters.slice(count).some((each) => !each.endsWith('?'))) return undefined
  return Array.from(
    { length: count },
    (_, at) => parameters[at] ?? repeated[(at - parameters.length) % repeated.length],
  )
}

export const single = (value: Value): Value =>
  value instanceof Grid && value.values.length === 1 ? value.at(0, 0) : value

/** Coerces the arguments, and repeats the call over any array that stands where one value is wanted. */
export function caller(definition: Definition, parameters: Parameter[], context: Context) {
  const coercions = parameters.map((each) => COERCIONS[each.replace('?', '')])
  const singles = parameters.flatMap((each, at) => (each.startsWith('grid') ? [] : at))

  function once(values: (Value | undefined)[]): Value {
    try {
      for (const at of singles) {
        const [coerce, value] = [coercions[at], values[at] as Scalar | undefined]
        if (coerce && value !== undefined) values[at] = orFail(coerce(value, context.epoch))
      }
      const result = definition.run.apply(context, values as never[])
      return typeof result === 'number' ? finite(result) : result
    } catch (thrown) {
      if (isError(thrown)) return thrown
      throw thrown
    }
  }

  return (values: (Value | undefined)[]): Value => {
    if (!singles.some((at) => values[at] instanceof Grid)) return once(values)
    const arrays = singles.filter((at) => values[at] instanceof Grid)
    return lift(
      arrays.map((at) => values[at]!),
      (scalars) => {
        const each = [...values]
        arrays.forEach((at, index) => (each[at] = scalars[index]))
        return once(each)
      },
    )
  }
}

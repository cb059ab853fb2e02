import { Refusal } from '../../message'
import { cellsOf } from '../edits'
import type { Cell, Column } from '../model'
import { readNumber } from '../number'
import { dateText, serialReadings } from './dates'
import { shapeOn, type Derivation } from './derivation'
import { keyOf } from './keys'
import { indexOf, looseKeys } from './lookup'
import { cellsAt } from './parts'
import { recoder } from './recode'
import type { Shape } from './shape'
import { remembering, textReader, Words, type ValueType } from './values'

// The added columns of a single case, which a simulation asks for in every draw.

type CaseValue = string | number | undefined
type Derive = (inputs: CaseValue[]) => CaseValue[]

function textFor(column: Column): (value: CaseValue) => string {
  const read = textReader(column)
  return (value) => (value === undefined || Number.isNaN(value) ? '' : read(String(value)))
}

/** A cell as a case would give it: a number where the column holds numbers. */
function valueFor(column: Column): (cell: Cell | undefined) => CaseValue {
  const read = textReader(column)
  return (cell) => {
    const text = read(String(cell ?? ''))
    if (text === '' || column.kind !== 'number') return text || undefined
    const number = typeof cell === 'number' ? cell : readNumber(text, column.decimal)
    return Number.isNaN(number) ? undefined : number
  }
}

function byFormula({ inputs, orders }: Derivation, { term }: NonNullable<Shape['formula']>): Derive {
  const evaluate = term.as(term.type)
  const texts = inputs.map(textFor)
  const placeholders = inputs.map(({ missing, decimal }) => missing.map((text) => readNumber(text, decimal)))
  const words = new Words()
  function valueIn(value: CaseValue, column: number, type: ValueType): number {
    if (type === 'text') return words.placeOf(texts[column](value))
    if (type === 'number') {
      const number = typeof value === 'number' ? value : readNumber(texts[column](value))
      return placeholders[column].includes(number) ? NaN : number
    }
    const readings = serialReadings(texts[column](value))
    const usual = readings.filter((day, order) => orders[column].includes(order) && !Number.isNaN(day))
    const days = new Set(usual.length > 0 ? usual : readings.filter((day) => !Number.isNaN(day)))
    return days.size === 1 ? [...days][0] : NaN
  }
  return (values) => {
    const read = (column: number, type: ValueType) => Float64Array.of(valueIn(values[column], column, type))
    const [result] = evaluate({ count: 1, words, read })
    if (Number.isNaN(result)) return [undefined]
    return [term.type === 'number' ? result : term.type === 'date' ? dateText(result) : words.texts[result]]
  }
}

function deriverOf(derivation: Derivation, { formula, added }: Shape): Derive {
  if (formula) return byFormula(derivation, formula)
  const { step, inputs, orders, other } = derivation
  const [text, values] = [textFor(inputs[0]), added.map(valueFor)]
  if (step.type === 'recode') {
    const recoded = recoder(step, inputs[0])
    return ([value]) => {
      const cell = recoded(typeof value === 'number' && text(value) !== '' ? value : text(value))
      return [cell === undefined ? (text(value) === '' ? undefined : value) : values[0](cell)]
    }
  }
  const index = other && indexOf(other.table, other.name, looseKeys({ ...inputs[0], decimal: '.' }, orders[0]))
  const found = remembering((key: string) => {
    try {
      const row = index && key !== '' ? index.rowFor(keyOf(key)) : -1
      return index?.taken.map((part, at) => values[at](cellsOf(cellsAt(part, [row]))[0])) ?? []
    } catch (error) {
      // Rows that disagree say nothing of the case.
      if (error instanceof Refusal) return []
      throw error
    }
  })
  return ([value]) => found(text(value))
}

/**
 * Prepared once, then quick for each case: from a case's values by column to each added column's, missing as undefined.
 * An added column that the case gives a value for keeps it.
 */
export function caseDeriver({ derivations }: { derivations: Derivation[] }) {
  const steps = derivations.map((derivation) => {
    const shape = shapeOn(derivation, derivation.inputs)
    return { ...derivation, added: shape.added, derive: deriverOf(derivation, shape) }
  })
  return (valueOf: (column: string) => CaseValue): Map<string, CaseValue> => {
    const derived = new Map<string, CaseValue>()
    for (const { inputs, added, reused, derive } of steps) {
      const values = derive(inputs.map(({ name }) => (derived.has(name) ? derived.get(name) : valueOf(name))))
      added.forEach(({ name }, at) => {
        const given = reused.includes(name) ? undefined : valueOf(name)
        derived.set(name, given === undefined || given === '' || Number.isNaN(given) ? values[at] : given)
      })
    }
    return derived
  }
}

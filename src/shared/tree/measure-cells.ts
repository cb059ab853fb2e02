import type { Id } from '../id'
import type { CompiledTree, Measured } from './compile'
import { doubtAboutMeasuredVariable, readMeasured } from './measure-units'
import type { Amounts, Measure } from './model'
import { MoneyCells } from './money'
import type { Scope, Scopes } from './scopes'

/** Reads one tree's amounts of measures, each in its measure's unit: 5m is 5 where that is $m. */
export class MeasureCells {
  readonly #measures: Map<Id, Measure>
  readonly #readers = new Map<Id, MoneyCells>()

  constructor(
    private readonly scopes: Scopes,
    measures: readonly Measure[],
  ) {
    this.#measures = new Map(measures.map((measure) => [measure.id, measure]))
  }

  get(measure: Id): Measure | undefined {
    return this.#measures.get(measure)
  }

  cellOf(measure: Id, text: string, scope: Scope): number {
    let reader = this.#readers.get(measure)
    if (!reader) {
      const unit = this.#measures.get(measure)?.unit ?? ''
      reader = new MoneyCells(
        this.scopes.cells,
        { currency: unit, unit: 'one', decimals: null },
        {
          read: (typed) => readMeasured(typed, unit),
          doubt: (typed) => doubtAboutMeasuredVariable(typed, unit),
        },
      )
      this.#readers.set(measure, reader)
    }
    return reader.cellOf(text, () => this.scopes.cellOf(text, scope))
  }

  compile(amounts: Amounts, field: Measured['field'], scope: Scope): Measured[] {
    return amounts.flatMap(({ measure, amount }, item) =>
      amount.trim() && this.get(measure) ? { measure, cell: this.cellOf(measure, amount, scope), field, item } : [],
    )
  }

  /** Checks the variables behind the amounts. */
  finish(): Pick<CompiledTree, 'measures' | 'unitsFed'> {
    const unitsFed = new Map<string, string[]>()
    for (const reader of this.#readers.values()) {
      reader.checkVariables()
      for (const name of reader.variables) unitsFed.set(name, [...(unitsFed.get(name) ?? []), reader.style.currency])
    }
    return { measures: [...this.#measures.values()].filter(({ id }) => this.#readers.has(id)), unitsFed }
  }
}

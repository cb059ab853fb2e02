import { translator } from '../locales/translator'
import { reasonsFor } from '../message'
import { tableFromRows } from '../table/inline'
import { newClassifier, type Classifier, type FeatureKind } from './model'
import { fit, prepare } from './train'
import { workCase } from './working'
import type { FittedModel } from './fitted'

export const english = translator('en')

/** Rows are separated by `;` and cells by `,`. The first row is the header. */
export function table(text: string) {
  const [names, ...rows] = text.split(';').map((row) => row.trim().split(','))
  return tableFromRows(names, rows)
}

/** The last column is the target. */
export function training(text: string, fields: Partial<Classifier> = {}) {
  const data = table(text)
  return prepare(newClassifier({ target: data.columns.at(-1)!.name, ...fields }), data)
}

export const model = (text: string, fields: Partial<Classifier> = {}) => fit(training(text, fields))

export const kinds = (chosen: Record<string, FeatureKind>) => ({
  features: Object.entries(chosen).map(([column, kind]) => ({ column, kind })),
})

export const perClass = (values: Record<string, number>) =>
  Object.entries(values).map(([name, value]) => ({ class: name, value }))

export const work = (fitted: FittedModel, answers: Record<string, string | number>) =>
  workCase(
    fitted,
    Object.entries(answers).map(([feature, value]) => ({ feature, value: String(value) })),
  )

export const warningsOf = ({ warnings }: Pick<FittedModel, 'warnings'>) => warnings.map((w) => english(w)).join('\n')

export function refusalOf(run: () => unknown) {
  try {
    run()
  } catch (error) {
    return warningsOf({ warnings: [...reasonsFor(error)] })
  }
  return 'no refusal'
}

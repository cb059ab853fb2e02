import type { FittedModel } from '../bayes/fitted'
import type { Training } from '../bayes/train'
import { classShares } from '../induction/classify'
import { learnTree } from '../induction/learn'
import { largest } from '../induction/model'
import { prepareInduction, type InductionSettings } from '../induction/prepare'
import { asPart } from '../steps'
import type { Table } from '../table/model'
import type { Method } from './predictions'

const CASES_PER_STEP = 4096

/** The tree gets the columns that naive Bayes gets, except free text, which it cannot split. */
export const treeSettings = ({ target, columns }: Pick<FittedModel, 'target' | 'columns'>): InductionSettings => ({
  target,
  columns: columns
    .filter(({ kind }) => kind !== 'ignore' && kind !== 'text')
    .map(({ name, kind }) => ({ name, numeric: kind !== 'categorical' })),
})

export function treeMethod(training: Training, table: Table): Method {
  const { classes } = training
  const prepared = prepareInduction(table, treeSettings(training))
  const places = classes.map((name) => prepared.classes.indexOf(name))

  return function* (train, test, { posterior, predicted }) {
    const tree = yield* asPart(learnTree(prepared, train), 0, 2)
    for (let index = 0; index < test.length; index++) {
      const found = classShares(tree, prepared, test[index])
      const shares = places.map((place) => found[place])
      posterior.set(shares, index * classes.length)
      predicted[index] = largest(shares)
      if (index % CASES_PER_STEP === 0) yield (1 + index / test.length) / 2
    }
  }
}

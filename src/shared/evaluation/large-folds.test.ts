import { expect, test } from 'vitest'
import { training } from '../bayes/bayes.fixtures'
import { partsByClass } from '../bayes/kinds/parts'
import { DEFAULT_OPTIONS } from '../options'
import { randomSource } from '../random'
import { finish } from '../steps'
import { bayesMethod } from './bayes-method'
import { partitionOf } from './folds'
import { outOfFold } from './predictions'

const random = randomSource(1)
const rows = Array.from({ length: 9000 }, (_, row) => {
  const label = random() < 0.3 ? 1 : 0
  const amount = row % 11 === 0 ? '' : (1e6 + label + 3 * random()).toFixed(3)
  const region = row === 77 ? 'once' : row % 7 === 0 ? '' : `r${Math.floor(random() * (3 + label))}`
  const street = `s${Math.floor(random() * 1500)}`
  return [amount, label ? 0.1 : random(), region, street, row % 100 === 0 ? '' : ['good', 'bad'][label]]
})

test.each([false, true])(
  'folds that are counted once give what a fit on their rows does (calibrated: %s)',
  (calibrated) => {
    const data = training(['amount,flat,region,street,y', ...rows].join(';'), { calibrated })
    const partition = partitionOf(data, { ...DEFAULT_OPTIONS.accuracy, folds: 3 })
    expect(partsByClass({ ...data, rows: partition.trainingRows(0) }, partition.trainingFolds(0))).toBeDefined()

    const [shared, afresh] = [partition, { ...partition, trainingFolds: undefined }].map((each) =>
      finish(outOfFold(bayesMethod(data), data, each)),
    )
    expect(shared.predicted).toEqual(afresh.predicted)
    expect(Math.max(...shared.posterior.map((p, at) => Math.abs(p - afresh.posterior[at])))).toBeLessThan(1e-8)
  },
)

import { expect, test } from 'vitest'
import { training } from '../bayes/bayes.fixtures'
import { partsByClass } from '../bayes/kinds/parts'
import { fit, fitSteps } from '../bayes/train'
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

/** Two columns, of which the second has this much of the first. */
function tableOf(size: number, overlap: number) {
  const bell = () => random() + random() + random() + random()
  const lines = Array.from({ length: size }, () => {
    const label = Number(random() < 0.4)
    const first = bell() + label / 2
    return [first.toFixed(3), (overlap * first + (bell() + label) / 2).toFixed(3), ['good', 'bad'][label]]
  })
  return training(['a,b,y', ...lines].join(';'))
}

test('folds that are counted a stretch of the table at a time give the same bells', () => {
  const data = tableOf(70_000, 0)
  const partition = partitionOf(data, { ...DEFAULT_OPTIONS.accuracy, folds: 3 })
  const [rows, folds] = [partition.trainingRows(1), partition.trainingFolds(1)]
  expect(partsByClass({ ...data, rows }, folds)[0]).toHaveLength(4)
  const [shared, afresh] = [finish(fitSteps(data, rows, folds)), fit(data, rows.slice())].map(({ features }) =>
    features.flatMap(({ bells }) => bells.flatMap(({ count, mean, sd }) => [count, mean, sd])),
  )
  expect(shared).toEqual(afresh.map((figure) => expect.closeTo(figure, 10)))
})

test('the verdict alone is the one that the figures give', () => {
  const found = [0, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5, 1].map((overlap) => {
    const data = tableOf(3000, overlap)
    const [quick, full] = [finish(fitSteps(data, data.rows, [], 'verdict')), fit(data)]
    expect({ ...quick, calibration: quick.calibration.why }).toEqual({ ...full, calibration: full.calibration.why })
    return quick.calibration
  })
  expect(found[0]).toMatchObject({ calibrated: false, heldOut: null })
  expect(found.at(-1).calibrated).toBe(true)
})

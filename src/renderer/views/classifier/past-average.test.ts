import { model } from '@shared/bayes/bayes.fixtures'
import { expect, test } from 'vitest'
import { pastAverage } from './past-average'

test('an average is written as its column is', () => {
  const learned = model('rate,amount,y;6%,100,good;8%,200,good;11%,400,bad;13%,500,bad')
  expect(['rate', 'amount'].map((name) => pastAverage(learned, { name, takes: 'number' }))).toEqual(['9.5%', '300'])
})

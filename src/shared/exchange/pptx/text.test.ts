import { expect, test } from 'vitest'
import { linesOf } from './text'

test('no line ends between an amount and its unit', () => {
  for (let width = 110; width < 300; width += 7) {
    expect(linesOf('结果介于 −1,675万美元与 2万美元之间', width, 14).join('|')).toContain('−1,675万美元')
    expect(linesOf('It ends at about −16.75m EUR, or so.', width, 14).join('|')).toContain('−16.75m EUR')
  }
})

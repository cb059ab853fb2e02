import fc from 'fast-check'
import { expect, test } from 'vitest'
import '../seed.fixtures'
import { compileModel, readBook, resolveCell } from '.'
import { xlsx, type Cells } from './books.fixtures'
import { Calculation } from './calculation'
import { DATA, FORMULAS } from './functions/functions.fixtures'
import { record } from './short-cut'
import { ERRORS } from './values'

function opened(cells: Cells, inputs: string[], output: string, extras?) {
  const book = readBook(xlsx({ S: cells }, extras))
  return { book, inputs: inputs.map((cell) => resolveCell(book, cell)), output: resolveCell(book, output) }
}

/** Records at the first set of inputs. Gives how many of the sets the tape answered, each as the closures do. */
function replayed({ book, inputs, output }: ReturnType<typeof opened>, sets: number[][], about = ''): number {
  const { replay } = record(book, inputs, [output], sets[0], new Set(inputs.keys()))
  const closures = new Calculation(book, inputs)
  return sets.filter((values) => {
    const found = replay(values)
    closures.set(values)
    const { failure, value } = closures.settle(closures.node(output))
    if (found) expect([about, failure ?? value]).toEqual([about, found[0]])
    return found
  }).length
}

const ROWS = 7
const BINARY = ['+', '-', '*', '/', '+', '-', '*', '^', '<', '<=', '=', '<>', '>', '>=', '&']
const CALLS =
  `-x; +x; x%; IF(x,x,x); IF(x>x,x,x); IF(x,x); IF(x,,x); IFERROR(x,x); CHOOSE(x,x,x); CHOOSE(2,x,x); MAX(x,x)
  MIN(x,x); MAX(x,x,x); SUM(r); SUM(r,x); SUM(IF(x,r,r)); MAX(r,x); ABS(x); ROUND(x,1); AND(x,x); NOT(x); ISNUMBER(x); COUNT(r,x)
  SUMIF(C1:C7,1,B1:B7); SUMIF(C1:C3,1,A1:A3); SUMIF(C1:C3,x,A1); SUMIFS(A1:A3,C1:C3,">1"); SUMIF(r,">0"); NPV(x,r)
  INDEX(r,2); INDEX(r,x); OFFSET(A1,1,0); SUMPRODUCT(r*x); r; Twice; LET(v,x,v*v); MACRO(x); ISERROR(x); XLOOKUP(x,C1:C3,A1:A3)`.split(
    /; |\n */,
  )
const LEAVES = [
  'A1',
  'A2',
  'A1',
  'A2',
  'A3',
  'C1',
  'D1',
  'D2',
  'D3',
  'D4',
  '0',
  '1',
  '0.3',
  '1E+308',
  'TRUE',
  '"2"',
  '#N/A',
]

/** It reads the cells above it and, seldom, one below, which may close a circle. */
function formulaAt(row: number, depth = 2): fc.Arbitrary<string> {
  const above = Array.from({ length: row }, (_, nth) => `B${nth + 1}`)
  const leaf = fc.constantFrom(...LEAVES, ...above, ...above.slice(-2), ...above.slice(-2), `B${row + 2}`)
  if (depth === 0) return leaf
  const shape = fc.oneof(fc.constantFrom(...BINARY.map((sign) => `(x)${sign}(x)`)), fc.constantFrom(...CALLS))
  const range = fc.constantFrom('A1:A3', 'A:A', 'C1:D3', `B1:B${Math.max(1, row)}`)
  const part = formulaAt(row, depth - 1)
  const filled = fc
    .tuple(shape, fc.tuple(part, part, part, part), fc.tuple(range, range))
    .map(([text, [...parts], [...ranges]]) =>
      text.replace(/\b[xr]\b/g, (kind) => (kind === 'x' ? parts : ranges).pop()),
    )
  return fc.oneof({ weight: 1, arbitrary: leaf }, { weight: 2, arbitrary: filled })
}

test('the tape gives what the closures give, to the bit, or nothing', () => {
  const number = fc.constantFrom(0, 1, 2, -8, 0.3, 0.1 + 0.2, 1 / 3, 1e308)
  const typed = { A3: 5, C1: 1, C2: 2, C3: 1, C5: 1, D1: 'text', D2: true, D3: '=1/0' }
  const count = { asked: 0, answered: 0 }
  fc.assert(
    fc.property(
      fc.tuple(...Array.from({ length: ROWS }, (_, row) => formulaAt(row))),
      fc.array(fc.tuple(number, number), { minLength: 8, maxLength: 8 }),
      fc.constantFrom('', '<calcPr iterate="true"/>'),
      (formulas, sets, book) => {
        const cells = { ...typed, ...Object.fromEntries(formulas.map((text, row) => [`B${row + 1}`, `=${text}`])) }
        const model = opened(cells, ['A1', 'A2'], 'B1', { book, names: { Twice: 'S!$A$1*2' } })
        for (let row = 0; row < ROWS; row++) {
          count.answered += replayed({ ...model, output: { ...model.output, row } }, sets)
          count.asked += sets.length
        }
      },
    ),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 300) },
  )
  expect(count.answered).toBeGreaterThan(count.asked / 3)
})

test('every function gives the same from the tape', () => {
  const cells = DATA.flatMap((row, down) =>
    row.map((value, across) => [`${'ABCDEF'[across]}${down + 1}`, value] as const),
  )
  const moving = cells.filter(([cell]) => /[BD]/.test(cell))
  const sets = [1, -0.5, 3].map((factor) => moving.map(([, value]) => Number(value) * factor))
  const formulas = Object.values(FORMULAS).flat()
  const model = opened(
    Object.fromEntries([
      ...cells.filter(([, value]) => value !== null),
      ...formulas.map((text, row) => [`H${row + 1}`, `=${text.replaceAll('_.', '_xlfn.')}`]),
    ]),
    moving.map(([cell]) => cell),
    'H1',
  )
  const answered = formulas.filter((text, row) => replayed({ ...model, output: { ...model.output, row } }, sets, text))
  expect(answered.length).toBeGreaterThan(0.8 * formulas.length)
})

test('a chain of any length goes on the tape', () => {
  const chain = Array.from({ length: 5000 }, (_, row) => [`A${row + 2}`, `=MAX(0,A${row + 1}+1)`])
  expect(replayed(opened(Object.fromEntries(chain), ['A1'], 'A5001'), [[1], [-7]])).toBe(2)
})

function often(cells: Cells) {
  const { book, inputs, output } = opened({ A1: 1, A2: 1, ...cells }, ['A1', 'A2'], 'B1')
  const { run } = compileModel(book, inputs, [output])
  for (let value = 1; value <= 300; value++) run([value])
  return run
}

test('a model that has run often follows errors, text and an input that had stood still', () => {
  const run = often({ B1: '=A2/A1' })
  expect([[400], [0], ['8'], [4, 2], []].map((inputs) => run(inputs)[0])).toEqual([1 / 400, ERRORS.div0, 1 / 8, 0.5, 1])
})

test('it still refuses a cell that is out of date, or cannot be worked out, once that is needed', () => {
  const stale = often({ B1: '=IF(A1<0,B2,A1)', B2: { formula: '=A1+1', stored: 9 } })
  expect(stale([400])).toEqual([400])
  expect(() => stale([-1])).toThrow(/outOfDate.*S!B2/)
  const unmet = often({ B1: '=SUMIF(C1:C2,1,D1:D2)', C1: 1, D1: '=A1', D2: '=IF(A1<0,MACRO(),0)' })
  expect(unmet([400])).toEqual([400])
  expect(() => unmet([-1])).toThrow(/unsupported.*S!D2/)
})

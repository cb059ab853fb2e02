import { randomInt, randomLcg } from 'd3-random'
import { describe, expect, it } from 'vitest'
import { evaluateFormula } from '../../formula/compile'
import { add, keep, prepared } from './steps.fixtures'

const BOOK = [
  ['code', 'loan amount', 'income', 'signed', 'closed', 'status', 'grade'],
  ['007', '$1,000', 4000, '2019-05-01', '2020-05-01 14:30', 'Paid', 1],
  ['012', 3000, 0, '2021-02-28', '2021-03-01', ' paid ', 'none'],
  ['130', 500, 'n/a', '2024-12-31', null, null, 2],
  ['044', null, 100, null, '2024-01-01', '已 结清', null],
]
const KINDS = [{ kind: 'identifier' }, {}, {}, {}, {}, {}, { kind: 'category' }]
const adding = (formula, rows = BOOK, columns = rows === BOOK ? KINDS : []) =>
  prepared({ book: { rows, columns, steps: [add('new', formula)] } })

describe('a formula over columns', () => {
  it.each([
    ['[loan amount] / income', 'number', [0.25, null, null, null]],
    ['ln(income) * 0', 'number', [0, null, null, 0]],
    ['if(isblank(income), -1, INCOME)', 'number', [4000, 0, -1, 100]],
    ['if(income > 50, "high", "low")', 'category', ['high', 'low', null, 'high']],
    ['if(income > 50, income, "")', 'number', [4000, null, null, 100]],
    ['or(isblank(income), income > 1000)', 'category', [1, 0, 1, 0]],
    ['and(income > 1000, [loan amount] > 0)', 'category', [1, 0, null, 0]],
    ['status = "PAID"', 'category', [1, 1, null, 0]],
    ['status <> "已结清"', 'category', [1, 1, null, 0]],
    ['status = ""', 'category', [0, 0, 1, 0]],
    ['grade <> 1', 'category', [0, 1, 1, null]],
    ['grade * 10', 'number', [10, null, 20, null]],
    ['left(code, 2)', 'category', ['00', '01', 13, '04']],
    ['right(code, 2) + 1', 'number', [8, 13, 31, 45]],
    ['len(status)', 'number', [4, 4, null, 4]],
    ['year(signed) * 100 + month(signed)', 'number', [201905, 202102, 202412, null]],
    // 2020 is a leap year.
    ['days(closed, signed)', 'number', [366, 1, null, null]],
    ['"2025-01-01" - signed < 2', 'category', [0, 0, 1, null]],
    ['signed + 1', 'date', ['2019-05-02', '2021-03-01', '2025-01-01', null]],
    ['max(signed, date(2020, 1, 31))', 'date', ['2020-01-31', '2021-02-28', '2024-12-31', null]],
    ['and(closed >= "2020/5/1", closed <= "2020年5月1日")', 'category', [1, 0, null, 0]],
  ])('%s', (formula, kind, values) => {
    const { last, dataset, why } = adding(formula)
    expect([why, dataset.columns.at(-1).kind, last]).toEqual([undefined, kind, values])
  })

  it.each([
    ['salary * 2', 'stepProblem.noColumn'],
    ['signed >= 2020-01-01', 'stepProblem.dateWithNumber'],
    ['signed <= "2020"', 'stepProblem.badDate'],
    ['signed <= "01/02/2020"', 'stepProblem.badDate'],
    ['status * 2', 'stepProblem.noNumbers'],
    ['year(status)', 'stepProblem.noDates'],
    ['income + "x"', 'formula.textInArithmetic'],
    ['year()', 'formula.arity'],
    ['percentile(income, 50%)', 'formula.unknownFunction'],
  ])('refuses %s', (formula, key) => expect(adding(formula).why.key).toBe(key))

  it('settles the order of day and month, and refuses only where it matters', () => {
    const dates = (...cells) => [['d'], ...cells.map((cell) => [cell])]
    expect(adding('month(d)', dates('01/02/2024', '13/03/2024')).last).toEqual([2, 3])
    expect(adding('month(d)', dates('01/02/2024', '03/13/2024')).last).toEqual([1, 3])
    expect(adding('year(d)', dates('01/02/2024', '03/04/2023')).last).toEqual([2024, 2023])
    expect(adding('month(d)', dates('01/01/2024', '03/04/2023')).why.params.text).toBe('03/04/2023')
    expect(
      adding('month(d)', [
        ['d', 'e'],
        ['01/02/2024', '25/02/2024'],
      ]).last,
    ).toEqual([2])
    const days = Array.from({ length: 28 }, (_, day) => String(day + 1).padStart(2, '0'))
    for (const written of [(day) => `${day}/03/24`, (day) => `24/03/${day}`])
      expect(new Set(adding('year(d)', dates(...days.map(written))).last)).toEqual(new Set([2024]))
    // Excel's day 45292 is 1 January 2024.
    expect(adding('d + 0', dates(45292, 20240229), [{ kind: 'date' }]).last).toEqual(['2024-01-01', '2024-02-29'])
    const steps = [keep('year(d) = 2024'), add('m', 'month(d)')]
    expect(prepared({ book: { rows: dates('01/02/2024', '13/03/2023'), steps } }).last).toEqual([2])
  })

  it('agrees with a tree on random formulas', () => {
    const below = (count) => randomInt.source(source)(count)()
    const source = randomLcg(1)
    const pick = (...options) => options[below(options.length)]
    const formula = (depth) => {
      const part = () => formula(depth - 1)
      if (depth === 0) return pick('a', 'b', '2', '0.5')
      return pick(
        () => `(${part()} ${pick('+', '-', '*', '/', '^', '<', '>=', '=', '<>')} ${part()})`,
        () => `${pick('abs', 'sqrt', 'ln', 'not', '-')}(${part()})`,
        () => `${pick('min', 'sum', 'round')}(${part()}, ${part()})`,
        () => `${pick('if', 'choose')}(${part()}, ${part()}, ${part()})`,
      )()
    }
    const rows = Array.from({ length: 8 }, () => [below(7) - 3, below(9) / 4])
    for (let round = 0; round < 300; round++) {
      const text = formula(3)
      const expected = rows.map(([a, b]) => evaluateFormula(text, new Map(Object.entries({ a, b }))))
      expect(adding(text, [['a', 'b'], ...rows]).last, text).toEqual(
        expected.map((value) => (typeof value === 'number' ? value + 0 : null)),
      )
    }
  })

  it('takes the longest sum', () => expect(adding(`income${'+1'.repeat(4990)}`).last[0]).toBe(8990))
})

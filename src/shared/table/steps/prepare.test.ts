import { randomInt, randomLcg } from 'd3-random'
import { describe, expect, it } from 'vitest'
import { tableOf } from '../dataset'
import { tableFromRows, valuesOf } from '../inline'
import { inputsOf, withSteps } from './plan'
import { prepareDataset } from './prepare'
import { caseDeriver, recipeOf, withAddedColumns } from './recipe'
import { add, keep, lookup, prepared, recode } from './steps.fixtures'

const column = (name, ...cells) => [[name], ...cells.map((cell) => [cell])]

it('refuses to drop a column that the file lacks, which may be there under another name', () => {
  const rows = [
    ['a', 'b'],
    [1, 2],
  ]
  const { outcomes, ...left } = prepared({ a: { rows, steps: [{ type: 'drop', columns: ['note', 'B'] }] } })
  expect(left.rows).toEqual([[1, 2]])
  expect(outcomes).toMatchObject([{ state: 'failed' }])
  expect(JSON.stringify(left.why)).toContain('note')
})

describe('recode', () => {
  it.each([
    ['.', ['5.50', '$1,000', '7.0'], { 5.5: 'a', 1000: 'b', 7: null }],
    [',', ['5,50', '1.000', '7'], { '5,5': 'a', 1000: 'b', 7: null }],
  ])('matches numbers by value, with %s as the decimal mark', (decimal, cells, map) => {
    const [steps, columns] = [[recode('n', 'y', map)], [{ kind: 'number', decimal }]]
    const { last, dataset, chunks } = prepared({ a: { rows: column('n', ...cells), steps, columns } })
    expect(last).toEqual(['a', 'b', null])
    expect(caseDeriver(recipeOf(dataset, chunks))((name) => ({ n: 5.5 })[name]).get('y')).toBe('a')
  })

  it('matches as categories do, and counts what is not listed', () => {
    const steps = [recode('s', 'y', { Paid: 'good', Current: null, '': 'unknown' })]
    const { last, outcomes } = prepared({ a: { rows: column('s', ' PAID', 'Current', 'Late', null, 'late'), steps } })
    expect(last).toEqual(['good', null, 'Late', 'unknown', 'Late'])
    expect(outcomes[0]).toMatchObject({ affected: 3, unmatched: 2, unlisted: [{ value: 'Late', rows: 2 }] })
  })

  it('keeps numbers as numbers under a decimal comma', () => {
    const rows = column('n', '1,5', '1.200', 999, 7)
    const steps = [recode('n', 'm', { 999: null, 7: '0.125' })]
    expect(prepared({ a: { rows, columns: [{ decimal: ',' }], steps } }).last).toEqual([1.5, 1200, null, 0.125])
  })
})

describe('lookup', () => {
  const regions = (keys, ...rows) =>
    prepared({
      a: { rows: column('k', ...keys), steps: [lookup('b', 'k', 'region')] },
      b: { rows: [['k', 'region'], ...rows] },
    })

  it('finds keys as people write them', () => {
    const { last, outcomes } = regions([7, '0012', ' n1', '9', null], ['007', 'A'], [12, 'B'], ['N1', 'C'], [null, 'D'])
    expect(last).toEqual(['A', 'B', 'C', null, null])
    expect(outcomes[0]).toMatchObject({ affected: 3, unmatched: 2 })
    expect(regions(['07', '7'], ['7', 'A'], ['07', 'B']).last).toEqual(['B', 'A'])
    expect(regions(['2024-01-31'], ['31/01/2024', 'A']).last).toEqual(['A'])
    expect(regions(['12345678901234567891'], ['12345678901234567892', 'A']).last).toEqual([null])
  })

  it('makes a category of what identifies a row only in the other table', () => {
    const b = {
      rows: [
        ['k', 'manager'],
        ['x', 'Ann'],
      ],
      columns: [{}, { kind: 'identifier' }],
    }
    const kindBy = (kind) =>
      prepared({ a: { rows: column('k', 'x'), columns: [{ kind }], steps: [lookup('b', 'k', 'manager')] }, b }).dataset
        .columns[1].kind
    expect(['category', 'identifier'].map(kindBy)).toEqual(['category', 'identifier'])
  })

  it('refuses rows that disagree, but not those that agree or are not asked for', () => {
    expect(regions(['x'], ['x', 'North'], ['X', 'north '], ['y', 'A'], ['y', 'B']).last).toEqual(['North'])
    expect(regions(['y'], ['x', 'A'], ['y', 'A'], ['y', 'B']).why.params).toMatchObject({
      key: 'y',
      row: 2,
      otherRow: 3,
    })
  })

  it('reads the other table as its steps leave it, and refuses a circle, a clash and a table that is gone', () => {
    const a = {
      rows: [
        ['k', 'own'],
        ['x', 5],
      ],
      steps: [lookup('b', 'k', 'twice')],
    }
    const b = {
      rows: [
        ['k', 'own'],
        ['x', 4],
      ],
      steps: [add('twice', '2 * own')],
    }
    expect(prepared({ a, b }).last).toEqual([8])
    expect(prepared({ a, b: { ...b, steps: [...b.steps, lookup('a', 'k', 'own')] } }).why.key).toBe(
      'stepProblem.circle',
    )
    expect(prepared({ a: { ...a, steps: [lookup('b', 'k', 'own')] }, b }).why.key).toBe('stepProblem.nameTaken')
    expect(prepared({ a }).why.key).toBe('stepProblem.noTable')
  })
})

describe('append', () => {
  it('matches columns by name, each file with its own marks, missing values and order of dates', () => {
    const { rows, rawRows, warnings } = prepared({
      a: {
        rows: [
          ['n', 'd', 'old'],
          ['1,200.5', '02/13/2024', 'x'],
        ],
        steps: [{ type: 'append', dataset: 'b' }, add('m', 'month(d)')],
      },
      b: {
        rows: [
          ['D', 'new', 'N'],
          ['13/03/2024', 'y', '1.200'],
          ['01/04/2024', 'z', '2,5'],
          [null, 'z', 999],
        ],
        columns: [{}, {}, { decimal: ',', missing: ['999'] }],
      },
    })
    expect(rows).toEqual([
      [1200.5, '2024-02-13', 'x', null, 2],
      [1200, '2024-03-13', null, 'y', 3],
      [2.5, '2024-04-01', null, 'z', 4],
      [null, null, null, 'z', null],
    ])
    expect([[...rawRows], warnings.length]).toEqual([[0, -1, -1, -1], 2])
  })
})

describe('appended dates', () => {
  it('take the order of the other file where their own cells leave it open', () => {
    const steps = [{ type: 'append', dataset: 'b' }, add('m', 'month(d)')]
    expect(
      prepared({ a: { rows: column('d', '25/03/2024'), steps }, b: { rows: column('d', '01/04/2024') } }).last,
    ).toEqual([3, 4])
  })
})

describe('a run of steps', () => {
  it('agrees with brute force on random tables', () => {
    const source = randomLcg(2)
    const pick = (...options) => options[randomInt.source(source)(options.length)()]
    const regions = { p: 'North', q: 'South' }
    const steps = [
      add('r', 'a / b'),
      keep('a <> 1'),
      lookup('other', 'k', 'region'),
      { type: 'drop', columns: ['k'] },
      { type: 'distinct' },
    ]
    for (let round = 0; round < 50; round++) {
      const rows = Array.from({ length: round }, () => [
        pick(1, 2, 2.5, null),
        pick(0, 4, null),
        pick('p', 'q', 'r', null),
      ])
      const expected = rows
        .map(([a, b, k], row) => ({ row, cells: [a, b, a && b ? a / b : null, regions[k] ?? null] }))
        .filter(({ cells: [a] }) => a !== null && a !== 1)
        .filter(({ cells }, at, all) => all.findIndex((other) => String(other.cells) === String(cells)) === at)
      const found = prepared({
        book: { rows: [['a', 'b', 'k'], ...rows], columns: [{ kind: 'number' }, { kind: 'number' }], steps },
        other: { rows: [['k', 'region'], ...Object.entries(regions)] },
      })
      expect(found.rows).toEqual(expected.map(({ cells }) => cells))
      expect([...(found.rawRows ?? rows.keys())]).toEqual(expected.map(({ row }) => row))
    }
  })

  it('tells apart words in a column of numbers, but not ways to write a number', () => {
    const rows = column('n', 1000, '1,000', 'about 2', 'about 3', 'About 2', null, 'n/a')
    expect([
      ...prepared({ a: { rows, columns: [{ kind: 'number' }], steps: [{ type: 'distinct' }] } }).rawRows,
    ]).toEqual([0, 2, 3, 5])
  })

  it('stops at a step that cannot run, and gives no table to learn from', () => {
    const steps = [{ ...keep('n > 5'), off: true }, add('m', 'n + 1'), add('x', 'salary'), keep('n > 2')]
    const { outcomes, rows, dataset, chunks } = prepared({ a: { rows: column('n', 2, 3), steps } })
    expect(outcomes.map(({ state }) => state)).toEqual(['off', 'done', 'failed', 'waiting'])
    expect(rows).toEqual([
      [2, 3],
      [3, 4],
    ])
    expect(() => tableOf(dataset, chunks)).toThrow(/"step":3.*salary/)
  })

  it('resumes at the first step that differs, and sees a change in a table that it looks up', () => {
    const first = prepared({
      a: { rows: column('k', 2, 3), steps: [add('m', 'k + 1'), lookup('b', 'k', 'v')] },
      b: {
        rows: [
          ['k', 'v'],
          [2, 20],
          [3, 30],
        ],
      },
    })
    const [a, b] = first.datasets.values()
    expect(withSteps({ ...a, name: 'renamed' }, first.datasets).columns).toBe(first.dataset.columns)
    const changed = withSteps(a, new Map(first.datasets).set('b', { ...b, steps: [{ ...keep('v > 25'), off: false }] }))
    expect(changed.columns).not.toBe(first.dataset.columns)
    const { table } = prepareDataset(structuredClone(changed), first.chunks)
    expect(valuesOf(table).map((cells) => cells[2])).toEqual([null, 30])
    expect(table.chunks[0].columns[1]).toBe(first.table.chunks[0].columns[1])
    expect(table.chunks[0].columns[0]).toBe(first.chunks.get(a.chunks[0]).columns[0])
  })
})

describe('new cases', () => {
  const { dataset, chunks } = prepared({
    book: {
      rows: [
        ['amount', 'income', 'branch', 'signed'],
        [10, 40, 'N1', '25/03/2024'],
        [5, 10, 'S1', '01/03/2024'],
      ],
      steps: [
        add('burden', 'amount / income'),
        keep('amount < 100'),
        lookup('branches', 'branch', 'region'),
        recode('region', 'side', { North: 'up' }),
        add('heavy', 'if(burden > 0.5, side, "no")'),
        add('m', 'month(signed)'),
      ],
    },
    branches: {
      rows: [
        ['branch', 'region'],
        ['N1', 'North'],
        ['S1', 'South'],
      ],
    },
  })
  const recipe = structuredClone(recipeOf(dataset, chunks))
  const names = ['signed', 'branch', 'income', 'amount']

  it('get the added columns, in a table or one by one', () => {
    const cases = [
      ['02/05/2024', 'n1', 1000, 900],
      ['2024-07-01', 'S1', 1, 1],
      [null, 'X', 0, 1],
    ]
    const expected = [
      [0.9, 'North', 'up', 'up', 5],
      [1, 'South', 'South', 'South', 7],
      [null, null, null, null, null],
    ]
    expect(
      valuesOf(withAddedColumns(tableFromRows(names, cases), recipe).table).map((cells) => cells.slice(4)),
    ).toEqual(expected)
    const derive = caseDeriver(recipe)
    const derived = cases.map((cells) => [...derive((name) => cells[names.indexOf(name)] ?? undefined).values()])
    expect(derived.map((cells) => cells.map((cell) => cell ?? null))).toEqual(expected)
  })

  it('are told which inputs they lack', () => {
    expect(
      inputsOf(dataset, 'heavy')
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['amount', 'branch', 'income'])
    const { table, warnings } = withAddedColumns(tableFromRows(['amount'], [[1]]), recipe, ['burden'])
    expect([table.columns.length, JSON.stringify(warnings)]).toEqual([1, expect.stringContaining('income')])
  })
})

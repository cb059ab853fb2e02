import { BLANK, REMAINDER } from '../../tree/compile'
import { childrenOf } from '../../tree/expand'
import type { Book } from './book'
import { WORKING, type Column, type Columns, type TreeRow } from './columns'
import { flowsAt } from './flows'
import { check, FIRST_ROW, HEADING, INPUT, isWholeYears, moneyFormat, MUTED, paragraph } from './grid'
import { PROBABILITY_FORMAT, quoted, SLACK, TITLE, type Entry, type Page, type Style } from './grid'
import { measuresAt, rollBackMeasures, type MeasureColumn } from './measures'
import { rollBack } from './rollback'

const DEEPEST_INDENT = 20
const WIDTHS: Partial<Record<Column, number>> = {
  branch: 34,
  node: 26,
  delay: 8,
  year: 9,
  mark: 10,
  choice: 22,
  optimal: 14,
  check: 26,
  note: 80,
  bestSoFar: 22,
}
const WORDS: Column[] = ['branch', 'node', 'mark', 'choice', 'check', 'note', 'bestSoFar']
const SHAPES = { decision: '□', chance: '○', end: '◁', reuse: '' }

function addProbabilities(book: Book, { at, list }: Columns, place: number, rows: TreeRow[]): void {
  const { solution } = book
  const { probabilityCell, links } = book.solver.compiled
  const children = childrenOf(solution, place)
  const given = children.filter((child) => probabilityCell[child] !== REMAINDER)
  const sharing = children.length - given.length
  const left = given.length > 0 ? `MAX(0,ROUND(1-SUM(${list('probability', given)}),15))` : '1'
  for (const child of children) {
    const record = solution.branch[child]
    const value = solution.probability[child]
    rows[child].probability = links.has(place)
      ? { ...INPUT, value }
      : probabilityCell[child] === REMAINDER
        ? { formula: sharing > 1 ? `${left}/${sharing}` : left, value }
        : book.field(record, 'p', record.p, probabilityCell[child], at('probability', child))
  }
  const all = list('probability', children)
  const sound = `AND(COUNT(${all})=${children.length},MIN(${all})>=-${SLACK},ABS(SUM(${all})-1)<=${SLACK})`
  rows[place].check = check(sound, book.t('workbook.badSum'))
}

/** The tree's payoff formula, at an end. */
function endingAt(book: Book, { at }: Columns, place: number): Entry | undefined {
  const { tree, endCell } = book.solver.compiled
  return endCell[place] === BLANK
    ? undefined
    : book.field(tree, 'ending', tree.endPayoff, endCell[place], at('ending', place))
}

/** The forward half of a row: what its branch is worth today, and what has been gained on the way there. */
function branchRow(book: Book, columns: Columns, place: number): TreeRow {
  const { at } = columns
  const { t, solver, solution, rate, isTimed } = book
  const { payoffCell, timing } = solver.compiled
  const record = solution.branch[place]
  const parent = solution.parent[place]
  const flows = flowsAt(book, place)
  const payoff = isTimed ? `${at('payoff', place)}/(1+${rate})^${at('year', parent)}` : at('payoff', place)
  const ending = endingAt(book, columns, place)
  const atEnd = isTimed ? `${at('ending', place)}/(1+${rate})^${at('year', place)}` : at('ending', place)
  const measures = measuresAt(book, columns, place)
  const present = [payoff, flows && `SUM(${flows})`, ending && atEnd, measures && at('priced', place)]
    .filter(Boolean)
    .join('+')
  const isOpen =
    solution.node[parent].type === 'decision'
      ? `*IF(${at('mark', place)}=${quoted(t('workbook.best'))},1,0)`
      : solution.tree.rule === 'expected'
        ? `*IF(${at('probability', place)}>0,1,0)`
        : ''
  return {
    payoff: book.field(record, 'payoff', record.payoff, payoffCell[place], at('payoff', place)),
    ...(isTimed && {
      delay: book.field(record, 'delay', record.delay, timing[place]?.delay ?? BLANK, at('delay', place)),
      year: { formula: `${at('year', parent)}+${at('delay', place)}`, value: solver.branches.startYear[place] },
    }),
    ending,
    ...measures?.cells,
    present: { formula: present, value: solution.payoff[place] },
    path: { formula: `${at('path', parent)}+${at('present', place)}`, value: solution.upstream[place] },
    optimal: { formula: at('optimal', parent) + isOpen, value: solution.optimal[place] },
    worth: { formula: `${at('present', place)}+${at('onward', place)}`, value: solver.valueOf(place) },
    size: {
      formula: `ABS(${payoff})${flows ? `+SUMPRODUCT(ABS(${flows}))` : ''}${ending ? `+ABS(${atEnd})` : ''}${measures ? `+${measures.size}` : ''}`,
      value: solver.branches.gross[place],
    },
  }
}

/** The cells of each place. `sources` names the classifier of each linked place. */
export function treeRows(book: Book, columns: Columns, sources: ReadonlyMap<number, string>): TreeRow[] {
  const { t, solution } = book
  const { at } = columns
  const rows: TreeRow[] = Array.from({ length: solution.size }, () => ({}))
  Object.assign(rows[0], { year: { value: 0 }, path: { value: 0 }, optimal: { value: 1 }, size: { value: 0 } })
  const alone = endingAt(book, columns, 0)
  const measures = measuresAt(book, columns, 0)
  const formula = [alone && at('ending', 0), measures && at('priced', 0)].filter(Boolean).join('+')
  if (formula)
    Object.assign(rows[0], { ending: alone, ...measures?.cells, onward: { formula, value: solution.onward[0] } })
  for (const place of book.order) {
    const [record, node] = [solution.branch[place], solution.node[place]]
    const source = sources.get(solution.parent[place])
    const notes = [source !== undefined && t('workbook.fromClassifier', { name: source }), record.branchNote, node.note]
    const row = Object.assign(rows[place], place > 0 && branchRow(book, columns, place), {
      branch: { value: book.nameOf(place), indent: Math.min(book.depth[place], DEEPEST_INDENT), align: 'left' },
      node: { value: `${SHAPES[node.type]} ${node.name}`.trim() },
      total: {
        formula: `${at('path', place)}+${at('onward', place)}`,
        value: solution.upstream[place] + solution.onward[place],
      },
      note: { ...MUTED, value: notes.filter(Boolean).join(' · ') },
    } satisfies TreeRow)
    if (node.type === 'chance') addProbabilities(book, columns, place, rows)
    if (row.delay) {
      const { formula: years, ...rest } = check(isWholeYears(at('delay', place)), t('workbook.badYears'))
      row.check = { ...rest, formula: row.check ? `${row.check.formula}&${years}` : years }
    }
  }
  rollBack(book, columns, rows)
  rollBackMeasures(book, columns, rows)
  return rows
}

export function treePage(book: Book, { keys, letter, measured, totals }: Columns, rows: TreeRow[]): Page {
  const { t, solution } = book
  const isWorking = (key: Column) => [...WORKING, ...totals.map((each) => each.key)].some((each) => each === key)
  const measureHeadings = new Map<Column, string>([...measured, ...totals].map(({ key, heading }) => [key, heading]))
  const isMeasure = (key: Column): key is MeasureColumn => measureHeadings.has(key)
  const styles = keys.map((key): Style => {
    const isPlain = WORDS.includes(key) || isMeasure(key) || key === 'delay' || key === 'year' || key === 'optimal'
    const format = key === 'probability' || key === 'utility' ? PROBABILITY_FORMAT : moneyFormat(solution.tree)
    return {
      ...(!isPlain && { format }),
      ...(isWorking(key) && MUTED),
      ...(key === 'total' && { fontWeight: 'bold' }),
      ...(key === 'mark' && { align: 'center' }),
    }
  })
  const headings = keys.map((key, column): Entry => ({
    ...HEADING,
    ...(isWorking(key) && MUTED),
    value: isMeasure(key) ? measureHeadings.get(key) : t(`workbook.${key}`),
    align: styles[column].align ?? (WORDS.includes(key) ? 'left' : 'right'),
    height: 48,
  }))
  const body = book.order.map((place) =>
    keys.map((key, column) => rows[place][key] && { ...styles[column], ...rows[place][key] }),
  )
  const cellRange = { from: { row: FIRST_ROW, column: 1 }, to: { row: FIRST_ROW + solution.size - 1, column: 2 } }
  const formula = `$${letter('optimal')}${FIRST_ROW}=1`
  return {
    name: t('workbook.tree'),
    widths: keys.map((key) => WIDTHS[key] ?? 13),
    stickyRowsCount: FIRST_ROW - 1,
    stickyColumnsCount: 1,
    conditionalFormatting: [{ cellRange, condition: { formula }, style: { backgroundColor: '#E3F4E8' } }],
    rows: [[{ ...TITLE, value: t('workbook.tree') }], paragraph(t('workbook.treeHint'), 9, 2), headings, ...body],
  }
}

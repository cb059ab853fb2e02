import { childrenOf } from '../../tree/expand'
import { headed } from '../../tree/variable-label'
import type { Book } from './book'
import type { Column, Columns, TreeRow } from './columns'
import { FIRST_ROW, HEADING, moneyFormat, paragraph, quoted, TITLE, WARNING } from './grid'
import type { Entry, Page } from './grid'
import { behindLinks } from './inputs'
import { totalFrom, totalled } from './measures'
import { literal } from './translate'

const MOST_DECISIONS_LISTED = 30
const CHECK = '$B$5'

/** Says that all is well, or gives the first complaint on any sheet. */
function overallCheck(book: Book, { letter }: Columns): Entry {
  const { t, solution, variables, flowCount } = book
  const checks = [
    { sheet: 'inputs', column: 'E', count: variables.length + solution.measures.length + 2 },
    { sheet: 'flows', column: 'H', count: flowCount },
    { sheet: 'tree', column: letter('check'), count: solution.size },
  ] as const
  const isSolved = `ISNUMBER(${book.on('tree', letter('total') + FIRST_ROW)})`
  const formula = checks
    .filter(({ count }) => count > 0)
    .reduceRight(
      (otherwise, { sheet, column, count }) => {
        const range = book.on(sheet, `${column}${FIRST_ROW}:${column}${FIRST_ROW + count - 1}`)
        const first = `MATCH("?*",${range},0)`
        const where = quoted(t('workbook.where', { sheet: t(`workbook.${sheet}`) }))
        return `IFERROR(INDEX(${range},${first})&" ("&${where}&" "&(${first}+${FIRST_ROW - 1})&")",${otherwise})`
      },
      `IF(${isSolved},${quoted(t('workbook.ok'))},${quoted(t('workbook.noValue'))})`,
    )
  return { formula, value: t('workbook.ok'), columnSpan: 2, align: 'left' }
}

/** Warns once an input that a classifier was told has changed. */
function staleWarning(book: Book): Entry[] {
  const { cells } = book.solver.compiled
  const behind = behindLinks(book)
  const changes = book.variables
    .filter(({ cell, inputs }) => behind.has(cell) && inputs.length === 0 && !Number.isNaN(cells.valueAt(cell)))
    .map(({ cell }) => `(${book.variableAt(cell)}<>${literal(cells.valueAt(cell))})`)
  if (changes.length === 0) return []
  const formula = `IF(${changes.join('+')},${quoted(book.t('workbook.stale'))},"")`
  return [{ ...paragraph('', 3, 2)[0], ...WARNING, formula }]
}

export function summaryPage(book: Book, columns: Columns, rows: TreeRow[], money: string): Page {
  const { t, solution, tolerance } = book
  const { tree, node } = solution
  const format = moneyFormat(tree)
  const treeCell = (key: Column, place: number) => book.on('tree', columns.at(key, place))
  const ifSound = (formula: string) => `IF(${CHECK}=${quoted(t('workbook.ok'))},${formula},"")`
  const shown = (key: Column, place: number): Entry => ({
    formula: ifSound(treeCell(key, place)),
    value: rows[place][key]?.value,
  })
  const isDecision = node[0].type === 'decision'

  const kind = tree.objective === 'max' ? 'Value' : 'Cost'
  const [plain, certain] = [t(`sensitivity.${tree.rule}${kind}`), t(`sensitivity.certain${kind}`)]
  const measure: Entry =
    tree.rule === 'expected'
      ? {
          formula: `IF(${tolerance}="",${quoted(plain)},${quoted(certain)})`,
          value: solution.riskTolerance === Infinity ? plain : certain,
        }
      : { value: plain }
  const answer = { fontWeight: 'bold', fontSize: 14, align: 'left', columnSpan: 2, height: 24 } as const

  const measures = totalled(book)
  const totalsAt = (place: number) =>
    measures.map((values): Entry => {
      const { formula, value } = totalFrom(columns, values, place, (address) => book.on('tree', address))
      return { formula: ifSound(formula), value }
    })
  const measureHeadings = measures.map(({ measure: { name, unit } }) => headed(name, unit))
  const branches = childrenOf(solution, 0).map((child) => [
    { value: book.nameOf(child), wrap: true },
    { ...shown('total', child), format },
    isDecision ? { ...shown('mark', child), align: 'center' as const } : undefined,
    ...totalsAt(child),
  ])
  const decisions = book.order.filter((place) => place > 0 && node[place].type === 'decision')
  const unreached = t('workbook.unreached')
  const later = decisions.slice(0, MOST_DECISIONS_LISTED).map((place): Entry[] => [
    { value: book.pathOf(place), wrap: true },
    { ...shown('total', place), format },
    {
      formula: ifSound(`IF(${treeCell('optimal', place)}=1,${treeCell('choice', place)},${quoted(unreached)})`),
      value: solution.optimal[place] ? rows[place].choice?.value : unreached,
      align: 'center',
    },
  ])
  const table = (first: string, last: string, body: Page['rows'], more: string[] = []): Page['rows'] => {
    const value = { ...HEADING, ...measure, align: 'right' } as const
    const headings: Entry[] = [{ ...HEADING, value: first }, value, { ...HEADING, value: last, align: 'center' }]
    headings.push(...more.map((heading): Entry => ({ ...HEADING, value: heading, align: 'right' })))
    return body.length > 0 ? [[], headings, ...body] : []
  }

  const check = { row: 5, column: 2 }
  return {
    name: t('workbook.summary'),
    widths: [42, 30, measures.length > 0 ? 24 : 36, ...measures.map(() => 16)],
    conditionalFormatting: [
      {
        cellRange: { from: check, to: check },
        condition: { formula: `${CHECK}<>${quoted(t('workbook.ok'))}` },
        style: WARNING,
      },
    ],
    rows: [
      [{ ...TITLE, value: tree.name || t('workbook.summary') }],
      paragraph(money && t('workbook.money', { money }), 3, 1),
      [
        { value: t('workbook.choice') },
        { ...answer, ...(isDecision ? shown('choice', 0) : { value: t('workbook.noChoice') }) },
      ],
      [measure, { ...answer, ...shown('total', 0), format }],
      [{ value: t('workbook.check') }, overallCheck(book, columns)],
      ...table(
        t(isDecision ? 'money.alternative' : 'information.state'),
        isDecision ? t('workbook.mark') : '',
        branches,
        measureHeadings,
      ),
      ...(measures.length > 0
        ? [
            [],
            [t('portfolio.measure'), t('measure.expectedTotal')].map((value, nth): Entry => ({
              ...HEADING,
              value,
              align: nth ? 'right' : 'left',
            })),
          ]
        : []),
      ...totalsAt(0).map((total, nth) => [{ value: measureHeadings[nth] }, total]),
      ...table(t('workbook.later'), t('workbook.choice'), later),
      ...(decisions.length > later.length ? [paragraph(t('workbook.moreDecisions'), 3, 1)] : []),
      [],
      paragraph(t('workbook.summaryHint'), 3, 3),
      ...(book.solver.compiled.links.size > 0 ? [paragraph(t('workbook.linkedHint'), 3, 2), staleWarning(book)] : []),
      ...(tree.note ? [paragraph(tree.note, 3, Math.min(20, Math.ceil(tree.note.length / 50)))] : []),
    ],
  }
}

import { formulaFor } from '../../formula/value'
import { isGlobal } from '../../tree/cells'
import { suppliedFormula, supplyOf } from '../../tree/supplied'
import { headingOf, labelOf } from '../../tree/variable-label'
import type { Book } from './book'
import { check, FIRST_ROW, HEADING, MUTED, paragraph, TITLE, type Entry, type Page } from './grid'
import { priceRows } from './measures'

const TYPED = { ...MUTED, align: 'left', indent: 1 } as const

/** Tall enough for its lines, a Chinese character being two letters wide. */
function note(value: string): Entry {
  const lines = Math.ceil(value.replace(/\P{ASCII}/gu, '..').length / 60)
  return { ...MUTED, value, wrap: true, height: Math.min(400, 15 * Math.max(1, lines) + 2) }
}

/** The cells of the variables that a classifier is told, directly or through others. */
export function behindLinks({ solver: { compiled } }: Book): Set<number> {
  const told = [...compiled.links.values()].flatMap(({ cells }) => cells)
  return new Set([...told, ...compiled.cells.behind(told).map(({ cell }) => cell)])
}

function settingRows(book: Book): (Entry | undefined)[][] {
  const { t, solver, isTimed } = book
  const { tree, settingCells } = solver.compiled
  const [rate, tolerance] = [`B${FIRST_ROW}`, `B${FIRST_ROW + 1}`]
  const isUsed = tree.rule === 'expected'
  return [
    [
      { value: t('tree.discountRate') },
      { ...book.field(tree, 'rate', tree.discountRate, settingCells.discountRate, rate), format: '0.0##%' },
      { ...TYPED, value: tree.discountRate },
      note(t(isTimed ? 'workbook.rateNote' : 'workbook.rateUnused')),
      check(`${rate}+0>-1`, t('workbook.badRate')),
    ],
    [
      { value: t('tree.riskTolerance') },
      isUsed ? book.field(tree, 'tolerance', tree.riskTolerance, settingCells.riskTolerance, tolerance) : undefined,
      { ...TYPED, value: tree.riskTolerance },
      note(t(isUsed ? 'workbook.toleranceNote' : 'workbook.toleranceUnused')),
      check(`IF(${tolerance}="",TRUE,${tolerance}+0>0)`, t('workbook.badTolerance')),
    ],
  ]
}

export function inputsPage(book: Book): Page {
  const { t } = book
  const rows = settingRows(book)
  const linked = behindLinks(book)
  const pasted = book.variables.filter(({ variable }) => suppliedFormula(variable)).map(({ cell }) => cell)
  const behindWorkbooks = new Set(book.solver.compiled.cells.behind(pasted).map(({ cell }) => cell))
  const seen = new Set<object>()
  for (const { cell, variable, inputs, formula } of book.variables) {
    const address = `B${FIRST_ROW + rows.length}`
    const owner = isGlobal(variable) ? variable : variable.node[variable.field][variable.item]
    const isPasted = suppliedFormula(variable) !== undefined
    const value = book.solver.compiled.cells.valueAt(cell)
    const entry: Entry = variable.value.trim()
      ? book.field(owner, 'value', variable.value, cell, address)
      : isPasted && !Number.isNaN(value)
        ? { value }
        : { formula: 'NA()' }
    const origin = supplyOf(variable)?.origin
    const given = isPasted
      ? inputs.map(
          (input, nth) => `${formula.names[nth].name} = ${formulaFor(book.solver.compiled.cells.valueAt(input))}`,
        )
      : []
    const notes = [
      isGlobal(variable) && labelOf(variable) !== variable.name && t('variables.inFormulas', { name: variable.name }),
      variable.note,
      origin && t(origin),
      isPasted && t('bookLink.pasted'),
      !isPasted && behindWorkbooks.has(cell) && t('bookLink.notFollowed'),
      !isGlobal(variable) &&
        t(variable.field === 'sets' ? 'workbook.setOn' : 'workbook.local', {
          name: variable.node.branch || variable.node.name || book.nameOf(0),
        }),
      seen.has(owner) && t('workbook.again'),
      linked.has(cell) && t('workbook.feedsClassifier'),
    ]
    seen.add(owner)
    rows.push([
      { value: isGlobal(variable) ? headingOf(variable) : variable.name },
      entry,
      { ...TYPED, value: isPasted ? given.join('; ') : variable.value },
      note(notes.filter(Boolean).join(' ')),
      entry.backgroundColor && typeof entry.value !== 'string'
        ? check(`ISNUMBER(${address})`, t('workbook.notNumber'))
        : undefined,
    ])
  }
  rows.push(...priceRows(book))
  const headings = (['name', 'value', 'asTyped', 'note', 'check'] as const).map((key): Entry => ({
    ...HEADING,
    value: t(`workbook.${key}`),
    align: key === 'value' ? 'right' : 'left',
    indent: key === 'asTyped' ? 1 : undefined,
  }))
  return {
    name: t('workbook.inputs'),
    widths: [32, 14, 28, 60, 28],
    stickyRowsCount: FIRST_ROW - 1,
    rows: [[{ ...TITLE, value: t('workbook.inputs') }], paragraph(t('workbook.inputsHint'), 4, 2), headings, ...rows],
  }
}

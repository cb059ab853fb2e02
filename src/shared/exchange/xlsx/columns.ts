import type { Book } from './book'
import { cellList, columnName, type Entry } from './grid'
import { measureColumns, totalColumns, type MeasureColumn } from './measures'

const TIMED = ['delay', 'year'] as const
const SHOWN = [
  'branch',
  'node',
  'probability',
  'payoff',
  ...TIMED,
  'ending',
  'priced',
  'present',
  'path',
  'onward',
  'total',
] as const
const VERDICTS = ['mark', 'choice', 'optimal', 'check', 'note'] as const
const AVERAGED = ['weighted', 'possible', 'worst', 'utility'] as const
export const WORKING = ['worth', ...AVERAGED, 'size', 'sizeShare', 'bestSoFar'] as const

export type Column = (typeof SHOWN | typeof VERDICTS | typeof WORKING)[number] | MeasureColumn
export type TreeRow = Partial<Record<Column, Entry>>

/** The columns of the tree's sheet, less those that this tree has no use for. */
export class Columns {
  readonly keys: Column[]
  readonly measured: ReturnType<typeof measureColumns>
  readonly totals: ReturnType<typeof totalColumns>

  constructor(private readonly book: Book) {
    this.measured = measureColumns(book)
    this.totals = totalColumns(book)
    const unused: Column[] = [
      ...(book.isTimed ? [] : TIMED),
      ...(book.solution.tree.endPayoff.trim() ? [] : (['ending'] as const)),
      ...(this.measured.length > 0 ? [] : (['priced'] as const)),
      ...(book.solution.tree.rule === 'expected' ? [] : AVERAGED),
    ]
    this.keys = [...SHOWN, ...VERDICTS, ...WORKING]
      .filter((key) => !unused.includes(key))
      .flatMap((key): Column[] => (key === 'priced' ? [...this.measured.map((each) => each.key), key] : [key]))
      .concat(this.totals.map(({ key }) => key))
  }

  letter = (key: Column): string => columnName(this.keys.indexOf(key))

  at = (key: Column, place: number): string => this.letter(key) + this.book.row[place]

  list = (key: Column, places: number[]): string =>
    cellList(
      this.letter(key),
      places.map((place) => this.book.row[place]),
    )
}

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303f\uff01-\uff60]/gu

/** Chinese characters take two cells of a terminal. */
const widthOf = (text: string) => text.replace(WIDE, '..').length

function padded(rows: readonly (readonly string[])[], names: number): string[][] {
  const widths: number[] = []
  for (const row of rows) row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, widthOf(cell))))
  const pad = (cell: string, column: number) => {
    const space = ' '.repeat(widths[column] - widthOf(cell))
    return column < names ? cell + space : space + cell
  }
  return rows.map((row) => row.map(pad))
}

/** Rows as a table in fixed-width type. The first `names` columns are set left, and the figures after them right. */
export const aligned = (rows: readonly (readonly string[])[], names: number): string =>
  padded(rows, names)
    .map((row) => row.join('  ').trimEnd())
    .join('\n')

/** A table of results, with its names in the first column. */
export const printed = ({ headers, rows }: { headers: string[]; rows: { shown: string }[][] }): string =>
  aligned([headers, ...rows.map((row) => row.map(({ shown }) => shown))], 1)

/** Indented lines of figures set right, each followed by its last cell: words, which may be of any length. */
export function figuresFirst(rows: readonly (readonly string[])[]): string[] {
  const figures = padded(
    rows.map((row) => row.slice(0, -1)),
    0,
  )
  return rows.map((row, nth) => ['', ...figures[nth], row[row.length - 1]].join('  ').trimEnd())
}

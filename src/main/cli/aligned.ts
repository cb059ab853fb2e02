const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303f\uff01-\uff60]/gu

/** Chinese characters take two cells of a terminal. */
const widthOf = (text: string) => text.replace(WIDE, '..').length

/** Rows as a table in fixed-width type. The first `names` columns are set left, and the figures after them right. */
export function aligned(rows: readonly (readonly string[])[], names: number): string {
  const widths: number[] = []
  for (const row of rows) row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, widthOf(cell))))
  const padded = (cell: string, column: number) => {
    const space = ' '.repeat(widths[column] - widthOf(cell))
    return column < names ? cell + space : space + cell
  }
  return rows.map((row) => row.map(padded).join('  ').trimEnd()).join('\n')
}

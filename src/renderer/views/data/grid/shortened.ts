/** A quotient has more decimals than a cell has room for. Its tooltip and a copy have them all. */
export const shortened = (text: string) =>
  /^-?\d+\.\d{8,}$/.test(text)
    ? String(Number(Math.abs(Number(text)) < 1 ? Number(text).toPrecision(6) : Number(text).toFixed(6)))
    : text

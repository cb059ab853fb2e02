/** A name that every system takes for a file, from any text. */
export function fileName(name: string, extension: string): string {
  const stem = name
    .replace(/[<>:"/\\|?*\p{Cc}]+/gu, ' ')
    .replace(/^[\s.]+/, '')
    .slice(0, 70)
    .toWellFormed()
    .trim()
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$&_')
  return `${stem || '_'}.${extension}`
}

const DASHES = ['none', '7 3', '2 3', '9 3 2 3', '13 4', '4 4']

export const seriesColor = (index: number): string => `var(--series-${(index % 6) + 1})`

/** Lines differ in their dashes too, since colour never carries a meaning alone. */
export const seriesDash = (index: number): string => DASHES[index % DASHES.length]

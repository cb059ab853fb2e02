export const formula = {}

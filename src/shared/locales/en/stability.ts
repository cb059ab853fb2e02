export const stability = {}

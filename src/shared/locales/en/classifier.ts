export const classifier = {}

export const findOut = {}

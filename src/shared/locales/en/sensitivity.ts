export const sensitivity = {}

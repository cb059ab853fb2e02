export const bayes = {}

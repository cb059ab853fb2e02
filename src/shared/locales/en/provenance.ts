export const provenance = {
  title: 'Where the figures come from',
  app: 'Worked out by Branchwise {{app}}.',
}

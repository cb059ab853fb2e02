export const rules = {
  noColumn: 'The data has no column “{{name}}”.',
  noCases: 'No row has a class, so there is nothing to learn rules from.',
}

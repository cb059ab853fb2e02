export const table = {
  damaged: 'Some of the data in this project file is damaged. Import the table again, or open a backup.',
  incomplete: 'Some rows of “{{name}}” are missing from the project file. Import the table again, or open a backup.',
  tooManyColumns: 'The table has more than {{limit}} columns, which is the limit.',
  tooManyRows: 'The table has more than {{limit}} rows, which is the limit.',
  longRow: 'Row {{row}} has {{cells}} cells, but the table has {{columns}} columns.',
}

export const measure = {
  noName: 'A measure needs a name.',
  nameTaken: 'There is already a measure named “{{name}}”.',
  unknown: 'There is no measure named “{{name}}”. The measures are {{names}}.',
  noneDeclared: 'There is no measure named “{{name}}”. Name it first under "measures", at the top of the file.',
  givenTwice: '“{{name}}” is given twice.',
  measures: '“{{name}}” on {{branch}}',
  endMeasures: '“{{name}}” at every end',
  endMeasuresAfter: '“{{name}}” at the end after {{branch}}',
  prices: 'Price of “{{name}}”',
}

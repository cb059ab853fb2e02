export const drift = {
  ofCases: 'These cases differ from those learnt from. {{gravest}}',
  none: 'No column has clearly drifted.',
  large: '“{{name}}” has shifted a lot: {{how}}.',
  moderate: '“{{name}}” has shifted somewhat: {{how}}.',
  median: 'its median went from {{from}} to {{to}}',
  above: 'the share above {{edge}} went from {{from}} to {{to}}',
  share: '“{{name}}” went from {{from}} to {{to}}',
  both: '{{first}}, and {{second}}',
  missing: '“{{name}}” is missing in {{to}} of rows, where it was {{from}}.',
}

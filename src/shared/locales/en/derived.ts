export const derived = {
  sourceOfTarget: '“{{target}}” is made from it, so it gives the answer away',
  madeFromTarget: 'it is made from “{{target}}”, so it gives the answer away',
  sameSource: 'like “{{target}}”, it is made from “{{source}}”, so it gives the answer away',
  from: 'From {{names}}',
  needs: 'Needs {{names}}',
  noValue: 'No value for these answers',
  lost: '“{{name}}” has no value for this case’s {{names}}, so it is taken as unknown.',
  date: 'A date, as 2024-12-31',
  typedIn: 'Typed in, until you give {{names}}',
  askFor: '{{names}} (for {{name}})',
  notKept_one: '{{count}} row of {{file}} is not tested: the steps keep no row with “{{target}}” of {{names}}.',
  notKept_other: '{{count}} rows of {{file}} are not tested: the steps keep no row with “{{target}}” of {{names}}.',
}

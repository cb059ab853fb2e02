export const spider = {
  changeAxis: 'Change in the input',
  chart: 'The result as each input changes alone',
  hint: 'The steeper a line, the more that input matters. A kink often marks a change of choice. A line stops where its input becomes impossible.',
  answer: 'What matters most is {{input}}: a change of up to {{change}} puts {{measure}} between {{low}} and {{high}}.',
  flat: 'No input that was tried moves {{measure}} when it changes by up to {{change}}.',
  lesser: 'The other inputs ({{number}}) move the result less, and have no line.',
  unranked: 'This tree is very large, so the {{number}} inputs furthest from its start were not tried.',
}

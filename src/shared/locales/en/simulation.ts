export const simulation = {
  answerBest: '{{name}} is best, with {{result}}, and comes out on top in {{chance}} of the draws.',
  answerClose: '{{name}} has {{result}}, but these draws cannot tell it apart from {{other}}.',
  answerAlone: 'The tree has {{result}}, and eight draws in ten put it between {{low}} and {{high}}.',
  meanAt: 'a mean of {{value}}',
  worth: 'Knowing every uncertain input before you decide is worth {{value}}.',
  worthWithError: 'Knowing every uncertain input before you decide is worth {{value}} (standard error {{error}}).',
  worthNothing: 'No draw would change a decision, so knowing these inputs in advance is worth nothing.',
  doubt: 'A second question: how sure is the choice?',
  doubtHint:
    'This is doubt about the expected value, and not the risk that you run: each draw picks the inputs and averages over the state nodes.',
  results: 'Doubt about the expected value',
  ifBad: 'With poor inputs',
  ifGood: 'With good inputs',
  tableHint:
    'One draw in ten is worse than poor, and one in ten better than good. The standard error is how far the result typically moves with another seed.',
  standardError: 'Standard error',
  chanceBest: 'Chance best',
  input: 'Uncertain input',
  worthAlone: 'Worth of knowing it alone',
  informationHint:
    'The most to pay for research into one input. These are estimates, and need not add up to the total.',
  draws: 'Draws',
  drawsHint: 'More draws are slower and more precise.',
  seedHint: 'The same seed gives the same results.',
  someInvalid:
    '{{invalid}} of {{draws}} draws made the tree invalid and were left out, which may skew the results. For example: {{cause}}',
  allInvalid: 'Every draw made the tree invalid. Check the distributions. For example: {{cause}}',
  toleranceHeld: 'The risk tolerance depends on an uncertain variable. It was held at its present value.',
  toleranceTooSmall: 'The risk tolerance is too small beside these payoffs to simulate. Raise it, or check its unit.',
  tooLargeForPartial: 'There are too many alternatives and variables to estimate what each variable alone is worth.',
  needsExpected:
    'Uncertain inputs are drawn only under the expected value rule, since the optimistic and pessimistic rules ignore chances. Switch the tree to it.',
  noDistributions:
    'No variable has a distribution, so there is nothing to draw. Give one a distribution such as triangular(8, 10, 14).',
  usage: `Simulate a tree whose variables have distributions
  --draws N           How many draws (default: as saved with the tree, or 10,000)
  --seed S            The same seed gives the same results (default: as saved, or 1)
  --tree NAME         This tree, and not the first
  --decision NAME     Study this later decision. Put “BRANCH > ” before a name that recurs
  --set NAME=FORMULA  Fix a variable, so that it is not drawn; may be repeated`,
}

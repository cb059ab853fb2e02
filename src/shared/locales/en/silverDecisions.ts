export const silverDecisions = {
  variable: 'The variable “{{name}}”',
  payoff: 'The payoff of “{{branch}}”',
  probability: 'The probability of “{{branch}}”',
  randomSaved: '{{place}} is random ({{formula}}). It takes the value saved in the file, {{value}}.',
  randomLost: '{{place}} is random ({{formula}}), and the file holds no value for it. Type one in.',
  unsupportedSaved:
    '{{place}} has a formula that cannot be carried over ({{formula}}). It is fixed at the value saved in the file, {{value}}.',
  unsupportedLost:
    '{{place}} has a formula that cannot be carried over ({{formula}}). It has no value until you rewrite it.',
  broken:
    '{{place}} is unfinished, or uses a name that is not defined before it: “{{formula}}”. It has no value until you correct it.',
  inlined: 'The function “{{name}}” is written out in each formula that uses it.',
  statement: 'The code “{{formula}}” defines no variable, and is kept as a note.',
  renamed: 'Some variables have new names, so that all values stay the same: {{names}}.',
  twoCriteria:
    'The file weighs two criteria. “{{name}}” is now a measure. Values are the score, and higher is better: {{score}}.',
  otherCriterion:
    'The criterion “{{name}}” does not count in the payoffs, and some of its amounts have no value. They are all kept as notes on the branches.',
  unknownRule: 'The rule “{{name}}” is unknown, so the highest expected value is chosen.',
  version: 'The file is from SilverDecisions “{{version}}”, a version that Branchwise does not know. Check its values.',
  analysis: 'These saved settings of “{{job}}” are not carried over: {{names}}.',
  unknown: 'These fields of the file are unknown, and are not carried over: {{names}}.',
  appearance: 'The tree is laid out afresh: positions, fonts and colours are not carried over.',
  more: 'Further warnings of these kinds: {{number}}. Each original formula is kept in a note beside it.',
}

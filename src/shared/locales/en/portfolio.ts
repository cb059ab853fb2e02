export const portfolio = {
  usage: `Choose one alternative of each project, for the best total value within limits and rules
  --portfolio NAME     This portfolio, rather than the first; with none saved, all the trees
  --tree NAME          Choose among only the trees so named; may be repeated
  --limit NAME=AMOUNT  Cap a measure to keep low, or put a floor under one to keep high; may be repeated
  --in PROJECT         Force a project in, or one alternative as PROJECT=ALTERNATIVE; may be repeated
  --without PROJECT    Force it out, in the same way
  --curve NAME         Also give the value at each limit on this measure
  --out TABLE          Save the choice as .csv or .xlsx; --force replaces it
  --set NAME=FORMULA   Give a variable another value; may be repeated`,
  badLimitOption: '--limit takes NAME=AMOUNT, such as capex=500, not “{{setting}}”.',
  unknown: 'No portfolio is named “{{name}}”.',
  unknownProject: 'The portfolio has no project named “{{name}}”.',
  unknownTree: 'No tree is named “{{name}}”.',
  unknownAlternative: 'The first decision of “{{tree}}” has no alternative “{{name}}”.',
  treesOrRows: 'A portfolio has “trees” or “rows”, not both.',
  aPick: 'a project’s name, or a list of it and one of its alternatives',

  empty: 'This portfolio has no projects yet. Add trees, or the rows of a table.',
  inTree: 'In “{{name}}”: {{problem}}',
  noDecision:
    '“{{name}}” does not start with a decision, so there is nothing to choose. Put one before it, or leave it out.',
  notExpected:
    '“{{name}}” is not judged by expected value, which a portfolio adds up. Change its rule, or leave it out.',
  riskTolerance:
    '“{{name}}” has a risk tolerance, but a portfolio adds up expected values. Clear the tolerance, or leave the tree out.',
  currencies:
    '“{{one}}” is in {{first}} and “{{other}}” in {{second}}, so they cannot be added up. Keep them in one currency.',
  unitInDoubt:
    '“{{one}}” and “{{other}}” keep money in different units, and the measure “{{name}}” has no unit. Give it one, and state its amounts in that unit in every tree.',
  limitInDoubt:
    'The measure “{{name}}” has no unit, so the limit “{{text}}” is in doubt. Give the measure a unit, or type a plain number.',
  limitNotNumber: 'The limit on “{{name}}” must be a number, not “{{text}}”.',
  badLimit: 'The limit on “{{name}}”: {{reason}}',
  tooManyRows: 'A portfolio takes at most {{most}} rows, and this table has {{rows}}. Filter it first.',
  startYears: 'Values are as of {{year}}, so what starts later is discounted to then: {{later}}.',
  uncounted: 'No project has any amount of “{{name}}”, so its limit chooses nothing.',
  rowLost:
    'It is ruled that {{rule}}, but that row cannot be found: “{{name}}” has gone or changed, has no value, or now shares its name. Change or remove the rule.',
  rowGone: 'A rule is passed over: no row with a value is named “{{name}}”.',
  alternativeGone: 'A rule is passed over: it names an alternative that “{{name}}” no longer has.',

  pick: '{{name}}: {{alternative}}',
  needs: '{{one}} needs {{other}}',
  excludes: '{{one}} excludes {{other}}',
  must: '{{one}} must be done',
  in: '{{one}} is forced in',
  out: '{{one}} is forced out',
  rulesConflict: 'No choice meets all of this: {{rules}}.',
  'limit-min': '“{{name}}” at most {{amount}}',
  'limit-max': '“{{name}}” at least {{amount}}',
  unmet: 'No choice has {{limits}}.',
  unmetWith: 'No choice has {{limits}} while {{rules}}.',
  nearest: '{{unmet}} The nearest is {{ways}}.',
  nearestOfSeveral: '{{unmet}} With one of them changed, the nearest are {{ways}}.',
  nearestAt: '“{{name}}” at {{amount}}',
  nearestFound: '“{{name}}” at {{amount}}, as far as was searched',
  noneFound: 'The search ended without finding a choice within the limits, though there may be one. Loosen a limit.',

  fund: 'Fund {{names}}',
  fundMany: 'Fund {{number}} of the {{total}} projects',
  fundRows: 'Choose {{number}} of the {{total}} rows',
  fundNone: 'Fund nothing',
  'best-max': '{{plan}}, for the best total expected value: {{value}}.',
  'best-min': '{{plan}}, for the lowest total expected cost: {{value}}.',
  'near-max': '{{plan}}, for a total expected value of {{value}}. No choice adds more than {{gap}} to that.',
  'near-min': '{{plan}}, for a total expected cost of {{value}}. No choice saves more than {{gap}} of that.',
  leftOut: 'The best left out is {{name}}, which would gain {{gain}} if the limits and rules allowed.',
  several: '{{number}} projects',
  severalRows: '{{number}} rows',
  enters: 'takes in {{enters}}',
  leaves: 'drops {{leaves}}',
  entersAndLeaves: 'takes in {{enters}}, and drops {{leaves}}',
  about: 'about {{amount}}',
  forcingFree: 'What is forced costs nothing.',
  forcingNearlyFree: 'No better choice was found without what is forced.',
  forcingCosts: 'What is forced costs {{cost}}: it {{switches}}.',
  forcingGains: 'That gains {{cost}}: it {{switches}}.',
  'more-min': 'Another {{extra}} of “{{name}}” would gain {{gain}}: it {{switches}}.',
  'more-max': 'Asking {{extra}} less of “{{name}}” would gain {{gain}}: it {{switches}}.',
  noMore: 'Loosening the limit on “{{name}}” would gain nothing.',
  sampled: 'There are too many steps to find them all, so these are samples.',

  project: 'Project',
  row: 'Row',
  chosen: 'Chosen',
  measure: 'Measure',
  total: 'Total',
  limit: 'Limit',
  left: 'Left',
}

export const upgrade = {
  nowAutomatic:
    'This file is from an earlier Branchwise, where {{names}} used the textbook’s method. The method is now automatic, so probabilities may differ. To keep the old ones, open the file and choose the textbook.',
  calibrated: 'The probabilities of {{names}} are now calibrated on past cases.',
  choicesMoved_one: '{{count}} recommendation has moved.',
  choicesMoved_other: '{{count}} recommendations have moved.',
  noneMoved: 'No recommendation has moved.',
  tree: 'Tree “{{name}}”',
  diagram: 'Diagram “{{name}}”',
  treeMoved: '{{tree}}: now {{now}}, where it was {{was}}. Its value goes from {{from}} to {{to}}.',
  treeStays: '{{tree}}: the same plan. Its value goes from {{from}} to {{to}}.',
  caseMoved:
    'The case in “{{name}}”: now {{now}}, where it was {{was}}. The chance of “{{label}}” goes from {{from}} to {{to}}.',
  caseStays: 'The case in “{{name}}”: still {{now}}. The chance of “{{label}}” goes from {{from}} to {{to}}.',
  keep: 'Keep calibrated',
  goBack: 'Go back to the textbook',
}

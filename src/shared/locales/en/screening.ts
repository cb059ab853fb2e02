export const screening = {
  use: 'Use a classifier as the test',
  none: 'None: type the reliability',
  defaultName: 'Screening',
  classFor: 'Class that means “{{state}}”',
  checkPairs: 'The classes are not named like the states. Check that each state has the right class.',
  misfit:
    'The classifier needs one class for each state. Its classes are {{classes}}; the event’s states are {{states}}.',
  reliabilityHint:
    'How the classifier sorted the past cases of each state when it had not learned from them (cross-validation).',
  pays: 'Screening with “{{classifier}}” pays: it is worth up to {{worth}} per case. {{values}}',
  breaksEven: 'Screening with “{{classifier}}” costs just what it is worth, {{worth}} per case. {{values}}',
  tooDear: 'Screening with “{{classifier}}” costs too much: it is worth up to {{worth}} per case. {{values}}',
  useless: 'Screening with “{{classifier}}” is worth nothing: no result would change your choice. {{values}}',
  'keeps-case':
    'This event is linked to a classifier. Adding the test ends the link: its present probabilities become the prior, and no longer follow the data or the case.',
  'keeps-prior':
    'This event is linked to the same classifier. So that no evidence counts twice, the prior is that of a case you know nothing about yet. Adding the test ends the link.',
  newEvidence:
    'The classifier is taken as new evidence. If the event’s probabilities already reflect its features, they count twice.',
  othersLinked:
    'Other events are linked to this classifier too. They keep the probabilities of their own case, whatever the screening says.',
}

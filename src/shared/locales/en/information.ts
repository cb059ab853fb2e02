export const information = {
  title: 'What it is worth to know in advance',
  hint: 'This is the value of perfect information: what you gain by learning one event’s outcome before you decide. No test or survey of that event alone is worth more.',
  answer: 'Knowing how {{event}} turns out before you decide is worth up to {{amount}}.',
  answerNothing: 'No single event is worth paying to know in advance: your best choices would stay the same.',
  answerNothingKnown: 'Of the events that can be valued, none is worth paying to know in advance.',
  answerUndefined_one: 'The value of knowing this tree’s event in advance is undefined, for the reason below.',
  answerUndefined_other: 'The value of knowing this tree’s events in advance is undefined, for the reasons below.',
  noEvents: 'No state node lies ahead. Add one to see what knowing its outcome is worth.',
  needsExpected: 'The value of information needs expected values. Change the tree’s rule to expected value to see it.',
  event: 'Event',
  without: 'Value now',
  with: 'Value if known',
  worth: 'Worth of knowing',
  undefined: 'Undefined',
  certaintyEquivalents:
    'Values are certainty equivalents: the sure amounts that you would take instead, given your risk tolerance.',
  ifKnown: 'If you knew: {{event}}',
  state: 'State',
  choice: 'You would choose',
  noChoiceYet: 'Nothing to decide at the start',
  unreachable: 'This event lies behind a probability of zero, so knowing it changes nothing.',
  swayed:
    'Its probabilities depend on what you choose at {{node}}, so there is no one outcome to learn beforehand. If these are separate events, give them different names.',
  inconsistent:
    'Its overall probabilities differ between the alternatives of {{node}}. Either that decision sways it, or the posteriors do not average out to the prior.',
  rounded:
    'Its overall probabilities nearly agree between the alternatives of {{node}}, but not quite. The posteriors look rounded: enter them as fractions or formulas, such as 1/7.',
  swayedOrPartial:
    'Its probabilities differ between the alternatives of {{node}}. Either that decision sways it, or it depends on {{other}}, and the tree gives its probabilities after only some of the states there.',
  partial:
    'It depends on {{node}}, but the tree gives its probabilities after only some of the states there. Add it after the others too.',
  entangled: 'Knowing it may change the probabilities of {{node}}, and the tree does not settle by how much.',
  assumed: 'It follows only some states of {{node}}, so the two are taken to be independent.',
  usage: `Find what it is worth to know each event in advance
  --tree NAME         This tree, rather than the first
  --decision NAME     Study this later decision. Put “BRANCH > ” before a name that recurs
  --set NAME=FORMULA  Give a variable another value; may be repeated`,
  noted: '{{name}}: {{note}}',
}

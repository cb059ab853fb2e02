export const structure = {
  allShare: '“{{name}}” appears in {{places}} places. Its states and probabilities change in all of them together.',
  someShare:
    '“{{name}}” appears in {{places}} places. Its states change in all of them, and these probabilities in {{sharing}}.',
  noneShare:
    '“{{name}}” appears in {{places}} places. Its states change in all of them; the probabilities here are its own.',
  ownProbabilities: 'Other odds here…',
  ownProbabilitiesTitle: 'Probabilities of “{{name}}” in this place',
  ownProbabilitiesHint:
    'Use this where the chances depend on what came before, such as a test result. The other places keep theirs.',
  separate: 'Make it a separate event',
  done: 'Done',
  fold: 'Fold or unfold',
  foldLevel: 'Fold below this level',
  unfoldAll: 'Unfold all',
  removedElsewhere_one:
    'This state was also deleted in {{count}} other place of its event, with all that followed it. Undo brings it back.',
  removedElsewhere_other:
    'This state was also deleted in {{count}} other places of its event, with all that followed it. Undo brings it back.',
}

export const accuracy = {
  stakes: 'Do some mistakes cost more than others?',
  onPastCases: 'Try it on the past cases',
  inMoney: 'Judge it in money',
  tab: 'Accuracy',
  bayes: 'Naive Bayes',
  tree: 'Learned tree',
  baseline: 'Commonest class',
  'answer-first':
    'Naive Bayes gets {{accuracy}} of unseen cases right, against {{baseline}} for always saying “{{name}}”.',
  'answer-level':
    'Naive Bayes gets {{accuracy}} of unseen cases right, not clearly different from the {{baseline}} for always saying “{{name}}”.',
  'answer-second':
    'Naive Bayes gets {{accuracy}} of unseen cases right, worse than the {{baseline}} for always saying “{{name}}”.',
  'tested-folds':
    'All {{cases}} cases were tested, in {{folds}} folds, each by a model that had not seen it. The true accuracy is likely between {{low}} and {{high}} (95% interval).',
  'tested-holdout':
    'Cases held out from learning, then tested: {{cases}}. The true accuracy is likely between {{low}} and {{high}} (95% interval).',
  trust: 'Which to trust',
  'trust-first':
    'Trust naive Bayes here: it gets {{bayes}} right to the tree’s {{tree}}, a gap too large to put down to chance.',
  'trust-second':
    'Trust the tree here: it gets {{tree}} right to naive Bayes’s {{bayes}}, a gap too large to put down to chance.',
  'trust-level':
    'Too close to call: naive Bayes gets {{bayes}} right and the tree {{tree}}, and any gap could be chance.',
  'trust-neither':
    'Neither is clearly more accurate than always naming the commonest class: naive Bayes gets {{bayes}} right and the tree {{tree}}.',
  paired: 'Cases that only naive Bayes got right: {{bayes}}. Only the tree: {{tree}} (McNemar’s test, p {{p}}).',
  bars: 'Accuracy, with its 95% interval, beside the baseline',
  summary: 'The classifiers side by side',
  measure: 'Measure',
  interval: '95% interval',
  logLoss: 'Log loss',
  logLossHint: 'Log loss punishes confident mistakes; lower is better.',
  mistakes: 'Where it goes wrong',
  confusion: 'Confusion matrix',
  confusionHint:
    'Each row is what the cases really were, and each column what they were taken for. A tick marks those that were right.',
  manyClasses: 'There are too many classes to show. The evaluate command prints the whole matrix.',
  corner: 'Actual ↓ Predicted →',
  noAnswer: 'No answer',
  byClass: 'Class by class',
  byClassHint:
    'Precision: how often it is right when it names the class. Recall: how much of the class it finds. F1 balances the two.',
  cases: 'Cases',
  precision: 'Precision',
  recall: 'Recall',
  oneClass: 'One class against the rest',
  classOfInterest: 'Class to look at',
  roc: 'ROC curve',
  rocHint:
    'How well “{{name}}” is ranked above the rest. An area under the curve (AUC) of 1 is perfect, and 0.5 is a coin toss.',
  noRoc: 'The curve needs tested cases both of “{{name}}” and of another class.',
  falseAlarms: 'False alarms',
  found: 'Found',
  calibration: 'Calibration',
  calibrationHint: 'On the diagonal, a stated chance of “{{name}}” comes true that often. Larger dots hold more cases.',
  stated: 'Stated chance',
  observed: 'Came true',
  bin: 'Stated {{stated}}, came true {{observed}}. Cases: {{cases}}',
  learning: 'Learning curve: would more data help?',
  learningHint:
    'Accuracy goes from {{first}} to {{last}} as the rows learned from go from {{fewest}} to {{most}}. If the curve is still rising at its right end, more data should help.',
  rowsLearned: 'Rows learned from',
  plan: 'How to test',
  'method-folds': 'Cross-validation',
  'method-holdout': 'Hold-out',
  folds: 'Folds',
  foldsHint: 'The rows are dealt into this many parts. Each is tested after learning from the others.',
  share: 'Share held out (%)',
  shareHint: 'These rows are tested after learning from the others.',
  seed: 'Seed',
  seedHint: 'Another number shuffles the rows another way.',
  wholeBetween: 'Enter a whole number from {{low}} to {{high}}.',
  tooFewRows: 'A test needs at least two rows with a class: one to learn from and one to test.',
  tooLarge:
    'Testing {{cases}} cases in {{classes}} classes takes more than the limit of {{limit}} probabilities. Hold out a smaller share instead.',
  fewerFolds: '{{rows}} rows are too few for {{folds}} folds, so each row was left out in turn.',
  fewCases_one: 'Only 1 case was tested, so these figures say very little.',
  fewCases_other: 'Only {{count}} cases were tested, so these figures are rough.',
  rareClasses_one: 'The class {{names}} has fewer than {{least}} tested cases, so its figures are rough.',
  rareClasses_other:
    '{{count}} classes, including {{names}}, have fewer than {{least}} tested cases each, so their figures are rough.',
  unanswered_one:
    'Every class was impossible for 1 tested case, which counts as wrong. Smoothing above 0 prevents this.',
  unanswered_other:
    'Every class was impossible for {{count}} tested cases, which count as wrong. Smoothing above 0 prevents this.',
  ownPriors:
    'Naive Bayes uses your own priors, but is tested on the table’s mix of classes. Where the two differ, it will fare differently in use.',
  badWhole: '--{{option}} must be a whole number from {{low}} to {{high}}, not “{{text}}”.',
  badShare: '--holdout must be a share between 0 and 1, such as 0.3 or 30%, not “{{text}}”.',
  treeSkipsText: 'The tree cannot read free text, so it went without {{names}}.',
  exactError: 'If the typed-in probabilities are true, deciding by minimum error is wrong in {{share}} of cases.',
  estimatedError:
    'If the typed-in probabilities are true, deciding by minimum error is wrong in about {{share}} of cases: an estimate from {{draws}} draws, with a standard error of {{spread}}.',
  'profit-first':
    'On unseen cases, naive Bayes earns {{amount}} a case, against {{blind}} for always choosing “{{action}}”.',
  'profit-level':
    'On unseen cases, naive Bayes earns {{amount}} a case, not clearly different from the {{blind}} for always choosing “{{action}}”.',
  'profit-second':
    'On unseen cases, naive Bayes earns {{amount}} a case, less than the {{blind}} for always choosing “{{action}}”.',
  'cost-first':
    'On unseen cases, naive Bayes cuts the cost to {{amount}} a case, from {{blind}} for always choosing “{{action}}”.',
  'cost-level':
    'On unseen cases, naive Bayes costs {{amount}} a case, not clearly different from the {{blind}} for always choosing “{{action}}”.',
  'cost-second':
    'On unseen cases, naive Bayes costs {{amount}} a case, more than the {{blind}} for always choosing “{{action}}”.',
  'tested-table':
    'Rows learned from: {{learned}}. Cases of “{{file}}” tested: {{cases}}. The true accuracy is likely between {{low}} and {{high}} (95% interval).',
  'tested-date':
    'Rows learned from, up to {{date}}: {{learned}}. Later cases tested: {{cases}}. The true accuracy is likely between {{low}} and {{high}} (95% interval).',
  'promise-profit': 'In all, it promised a profit of {{promised}} and made {{realised}}: {{verdict}}.',
  'promise-cost': 'In all, it promised a cost of {{promised}} and ran up {{realised}}: {{verdict}}.',
  'misled-first': 'its probabilities were too hopeful',
  'misled-second': 'its probabilities were too gloomy',
  'misled-level': 'any gap could be chance',
  'byError-profit': 'Going by the likeliest class (minimum error) would earn {{amount}} a case.',
  'byError-cost': 'Going by the likeliest class (minimum error) would cost {{amount}} a case.',
  'pays-first':
    'Trust naive Bayes here: its {{measure}} is {{bayes}} a case to the tree’s {{tree}}, a gap too large to put down to chance.',
  'pays-second':
    'Trust the tree here: its {{measure}} is {{tree}} a case to naive Bayes’s {{bayes}}, a gap too large to put down to chance.',
  'pays-level':
    'Too close to call: the {{measure}} is {{bayes}} a case with naive Bayes and {{tree}} with the tree, and any gap could be chance.',
  'pays-neither':
    'Neither clearly beats taking one action for every case: the {{measure}} is {{bayes}} a case with naive Bayes and {{tree}} with the tree.',
  'word-profit': 'profit',
  'word-cost': 'cost',
  'sum-profit': 'Total profit',
  'sum-cost': 'Total cost',
  'each-profit': 'Profit a case',
  'each-cost': 'Cost a case',
  'total-profit': 'Total profit. Cases: {{cases}}',
  'total-cost': 'Total cost. Cases: {{cases}}',
  'minimumRisk-profit': 'Mean profit, minimum risk',
  'minimumRisk-cost': 'Mean cost, minimum risk',
  'promised-profit': 'Mean profit, as promised',
  'promised-cost': 'Mean cost, as promised',
  'minimumError-profit': 'Mean profit, minimum error',
  'minimumError-cost': 'Mean cost, minimum error',
  promised: 'Promised',
  realised: 'Realised',
  noClassifier: 'No classifier',
  byMinimumRisk: 'Minimum risk',
  promisedAndRealised: 'Promised against realised',
  actionCorner: 'Actual ↓ Action →',
  'actionsHint-profit': 'The cases by what they really were and what was done, with their profit in brackets.',
  'actionsHint-cost': 'The cases by what they really were and what was done, with their cost in brackets.',
  'cutOff-profit': 'Profit against cut-off',
  'cutOff-cost': 'Cost against cut-off',
  cutOffHint:
    'Choose “{{action}}” where the chance of “{{name}}” reaches the cut-off. In hindsight the best was {{cutOff}}, at {{amount}} a case.',
  cutOffAxis: 'Cut-off for P({{name}})',
  gains: 'Gains curve',
  gainsHint:
    'The {{reviewed}} of cases that naive Bayes ranks likeliest to be “{{name}}” hold {{found}} of all that are.',
  reviewed: 'Cases, likeliest first',
  'method-table': 'A later table',
  'method-date': 'Rows after a date',
  laterTable: 'Table to test on',
  dateColumn: 'Column of dates',
  after: 'Test the rows after',
  afterHint: 'Such as 2024-06-30, 2024-06 or 2024. It learns from the rows up to then.',
  noTable: 'Choose a later table whose outcomes are known, to test on.',
  noDate: 'Enter the last date to learn from. The rows after it are tested.',
  badDate: 'Write the date year first, such as 2024-06-30, 2024-06 or 2024, not “{{text}}”.',
  whichDates: 'Choose the column of dates (--date-column on the command line) from {{columns}}.',
  noDates: 'The column “{{column}}” holds no dates with a year.',
  doubtfulDate:
    'In “{{column}}”, nothing shows which part of “{{text}}” is the day, the month or the year. Write the dates year first, such as 2024-06-30.',
  noneBefore:
    'No row with a class has “{{column}}” up to {{date}}, so there is nothing to learn from. Choose a later date.',
  noneAfter:
    'No row with a class has “{{column}}” after {{date}}, so there is nothing to test. Choose an earlier date.',
  undated: 'Rows with no date in “{{column}}” were neither learned from nor tested: {{cells}}.',
  noOutcomes: '“{{file}}” has no values of “{{target}}”. A test needs to know how the cases turned out.',
  otherClasses:
    'In “{{file}}”, “{{target}}” has {{names}}, while the classes learned are {{classes}}. Rename those values, or empty them to leave their rows out.',
  newClasses: 'In “{{file}}”, “{{target}}” has {{names}}, which the past rows never had. Those cases count as wrong.',
  untested_one: '1 row of “{{file}}” has no “{{target}}”, and was not tested.',
  untested_other: '{{count}} rows of “{{file}}” have no “{{target}}”, and were not tested.',
  unpricedBecause: '{{unpriced}} The first without losses is case {{row}}. {{reason}}',
  unpriced_one: 'The losses of 1 tested case cannot be worked out, so the money figures leave it out.',
  unpriced_other: 'The losses of {{count}} tested cases cannot be worked out, so the money figures leave them out.',
  twoWays: 'Give --{{first}} or --{{second}}, not both.',
  columnWithoutDate: '--date-column needs --after.',
  usage: `Test naive Bayes and a learned tree on cases that they have not seen
  --folds N          Folds of stratified cross-validation (default: as saved, or 10)
  --holdout SHARE    Test on this share of the rows instead, such as 0.3 or 30%
  --test TABLE       Learn from all of SOURCE and test on TABLE; --test-sheet and the like say how to read it
  --after DATE       Learn from the rows up to DATE, such as 2024-06-30, and test on the later ones
  --date-column C    The column for --after (default: the only column of dates)
  --curves           With --json, add each class's gains curve and cost against cut-off
  --seed N           Fixes how the rows are shuffled (default: as saved, or 1)
  --no-tree          Test naive Bayes alone
  --classifier, --target, --alpha, --as, --textbook and the options for reading SOURCE are those of classify.
  For a typed-in classifier, it gives the error rate that its probabilities imply.`,
}

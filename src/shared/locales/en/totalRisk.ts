export const totalRisk = {
  title: 'Risk of the total',
  certain: 'The total is {{value}} for certain.',
  cost: 'The total cost is mostly between {{low}} (P10) and {{high}} (P90).',
  noLoss: 'The total is mostly between {{low}} (P10) and {{high}} (P90), and never a loss.',
  mayLose: 'The total is mostly between {{low}} (P10) and {{high}} (P90), and the chance of a loss is {{chance}}.',
  'with-min': '{{answer}} The chance of overrunning “{{name}}” is {{chance}}.',
  'with-max': '{{answer}} The chance of falling short on “{{name}}” is {{chance}}.',
  total: 'The portfolio',
  ifIndependent: 'If independent',
  exact: 'Exact, over every way that the state nodes can turn out.',
  sampled: 'From {{draws}} draws with seed {{seed}}. No decision foresees a draw.',
  sampledRows: 'How the inputs move the rows is estimated from {{number}} of them.',
  usual: 'The total of {{value}} takes every input at its usual value. Over your estimates, the mean is {{mean}}.',

  limits: 'Will the limits hold?',
  limitsHint: 'A limit binds the expected total, so the real one may still miss it.',
  limitsSure: 'Yes. No limited amount is in doubt.',
  missed: 'Chance of missing it',
  anyLimit: 'The chance of missing at least one limit is {{chance}}.',

  shared: 'What moves together',
  event: 'The event {{names}} is shared by {{projects}}.',
  input: 'The uncertain input {{names}} is shared by {{projects}}.',
  correlated: 'The correlated inputs {{names}} are shared by {{projects}}.',
  spreads: 'Were they independent, the standard deviation would be {{apart}} rather than {{together}}.',
  nothingShared:
    'Nothing: each project takes its own chances. Trees share an event where their state nodes have one name and the same states, and any project shares the variables that have an estimate.',
  discord:
    'The trees give “{{name}}” different chances. It turns out alike in them as far as those allow, and differently {{chance}} of the time. If it is one event, give it one set of chances; if not, rename it.',
  namesake:
    '“{{name}}” has different states in different trees, so those are taken as separate events. If it is one event, name its states alike.',
  inProject: '“{{name}}”: {{cause}}',
  someInvalid:
    '{{invalid}} of {{draws}} draws left a project without a value, and are left out, which may bias the figures. For example, {{cause}}',
}

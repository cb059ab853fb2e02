export const analysis = {
  risk: 'Risk',
  sensitivity: 'Sensitivity',
  information: 'Information',
  simulation: 'Simulation',
  unsolvedTitle: 'The tree is not ready for this yet',
  showProblems: 'Show the problems',
  view: 'Kind of sensitivity analysis',
  tornado: 'Tornado',
  oneWay: 'One-way',
  twoWay: 'Two-way',
  spider: 'Spider',
  scenarios: 'Scenarios',
}

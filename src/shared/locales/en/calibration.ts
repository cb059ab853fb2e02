export const calibration = {
  overconfident:
    'It is overconfident. On past cases that it had not seen, its {{stated}} was right about {{observed}} of the time. Expected values inherit that until you calibrate it.',
  calibrate: 'Calibrate',
  switch: 'Calibrate the probabilities',
  hint: 'Tones down evidence that overlapping features count twice.',
  on: 'Calibrated on past cases: the evidence counts for 1/{{temperature}} of its face value.',
  unneeded: 'Calibration is on, and found nothing to tone down.',
  step: 'Calibrated',
  workingNote:
    'Calibration raises the likelihoods to the power 1/T and leaves the prior alone. Cross-validation chose the temperature T = {{temperature}}. The posterior is a calibrated figure divided by their sum.',
  formsNote: 'Each likelihood here is calibrated: raised to the power 1/{{temperature}}.',
  beforeCalibration:
    'The error rate and boundaries below are those of the model before calibration. A case near a boundary may be decided otherwise.',
  title: 'What calibration does',
  lowers: 'Calibration lowers the log loss on unseen cases from {{before}} to {{after}}.',
  noHelp:
    'Calibration brings no useful gain: the log loss on unseen cases is {{before}} without it and {{after}} with it.',
}

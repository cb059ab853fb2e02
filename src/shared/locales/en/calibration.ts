export const calibration = {}

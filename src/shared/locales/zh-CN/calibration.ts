import type { Translation } from '../keys'

export const calibration: Translation<'calibration'> = {}

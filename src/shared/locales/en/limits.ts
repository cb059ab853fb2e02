export const limits = {
  unpacksTooLarge: 'Unpacked, this workbook is larger than {{limit}} GB, which is the limit.',
  sheetTooLarge:
    'A sheet reaches to row {{rows}} and column {{columns}}, which takes the workbook past the limit of {{limit}} cells. Delete any stray cells far from the table, or save it as CSV.',
  tooManyCells: 'Counting the empty ones, the table has more than {{limit}} cells, which is the limit.',
  understated:
    'This workbook unpacks to far more than it states, so it is damaged and may pass the limit of {{limit}} GB. Ask for a fresh copy.',
}

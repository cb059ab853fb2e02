export { treeWorkbook } from '@shared/exchange/workbook'

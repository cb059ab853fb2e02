import { cellText } from './columns'
import type { Table } from './model'

const SAMPLE_ROWS = 300
const CODE_NAME =
  /(?:^|[^a-z])(?:code|zip|postcode|type|category|class|group|segment|region|branch|store|dept|department|sector|status|id)$|(?:代码|编码|编号|邮编|类型|类别|地区|门店|部门|行业|状态)$/
const AMOUNT_NAME = /(?:^|[^a-z])(?:count|number|num|age|years?|months?|days?|qty|quantity)(?:$|[^a-z])|[数量龄]/

/** Whether a number column's whole numbers may only stand for things: by its name, or by being the same few. */
export function looksLikeCodes(table: Table, column: number): boolean {
  if (table.columns[column].kind !== 'number') return false
  const size = Math.min(table.rows, SAMPLE_ROWS)
  const cells = Array.from({ length: size }, (_, index) =>
    cellText(table, Math.floor((index * table.rows) / size), column).trim(),
  ).filter((text) => /\d/.test(text))
  const distinct = new Set(cells).size
  if (distinct < 2 || !cells.every((text) => /^\d+$/.test(text))) return false
  const name = table.columns[column].name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase()
  return CODE_NAME.test(name) || (distinct <= 6 && cells.length >= 5 * distinct && !AMOUNT_NAME.test(name))
}

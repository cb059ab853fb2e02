import { readFile } from 'node:fs/promises'
import type { Message } from '@shared/message'
import { tableFromRows } from '@shared/table/inline'
import type { Table } from '@shared/table/model'
import Papa from 'papaparse'

export async function readTableFile(
  path: string,
  options: { encoding?: string; sheet?: string } = {},
): Promise<{ table: Table; warnings: Message[] }> {
  const text = new TextDecoder(options.encoding, { fatal: true }).decode(await readFile(path))
  const [names = [], ...rows] = Papa.parse<string[]>(text, { skipEmptyLines: 'greedy' }).data
  return { table: tableFromRows(names, rows), warnings: [] }
}

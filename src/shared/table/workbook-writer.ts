import writeWorkbook, { type Sheet } from 'write-excel-file/universal'

export async function workbookOf(sheets: Sheet<never>[]): Promise<Uint8Array> {
  const blob = await writeWorkbook(sheets).toBlob()
  return new Uint8Array(await blob.arrayBuffer())
}

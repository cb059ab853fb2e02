import writeWorkbook, { type Feature, type Sheet } from 'write-excel-file/universal'

export async function workbookOf(sheets: Sheet<never>[], features: Feature<Blob>[] = []): Promise<Uint8Array> {
  const blob = await writeWorkbook(sheets, { features }).toBlob()
  return new Uint8Array(await blob.arrayBuffer())
}

import { transpose } from 'd3-array'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { workbookOf } from '../../table/workbook-writer'
import type { NativeChart } from './charts/native'
import { chartXml, SHEET } from './charts/xml'
import { THEME } from './scene'
import { BREAK } from './text'

const CHINESE_FONT = 'Microsoft YaHei'

/** pptxgenjs gives a table or a slide's number an id that a shape may have, which PowerPoint offers to repair. */
function withOwnIds(xml: string): string {
  let id = 0
  return xml.replace(/<p:cNvPr id="\d+"/g, () => `<p:cNvPr id="${++id}"`)
}

/** pptxgenjs repeats a paragraph's properties after a break, which the format does not allow. */
const withBreaks = (xml: string) =>
  xml.replace(/<a:r>(<a:rPr.*?<\/a:rPr>)<a:t>[^<]*<\/a:t><\/a:r>/gs, (run, style: string) =>
    run.replaceAll(BREAK, `</a:t></a:r><a:br>${style}</a:br><a:r>${style}<a:t>`),
  )

/** Programs know a slide's title by its having no index, and a table's header by its flag. */
const withRoles = (xml: string) =>
  xml
    .replace(/idx="\d+"\s+(?=type="title")|hasCustomPrompt="1"(?=\s+\/>)/g, '')
    .replaceAll('<a:tblPr/>', '<a:tblPr firstRow="1"/>')

function themed(xml: string): string {
  const colors = Object.entries(THEME).map(([name, value]) => `<a:${name}><a:srgbClr val="${value}"/></a:${name}>`)
  return xml
    .replace(/(<a:clrScheme [^>]*>).*?(?=<\/a:clrScheme>)/s, `$1${colors.join('')}`)
    .replace(/(<a:ea|<a:font script="Hans") typeface="[^"]*"/g, `$1 typeface="${CHINESE_FONT}"`)
}

/** Puts each chart in the place of its stand-in, and mends what pptxgenjs has no setting for. */
export async function finished(draft: Uint8Array, charts: readonly NativeChart[]): Promise<Uint8Array> {
  const files: Record<string, Uint8Array> = unzipSync(draft, { filter: ({ name }) => !name.endsWith('/') })
  const amend = (name: string, change: (xml: string) => string) =>
    (files[name] = strToU8(change(strFromU8(files[name]))))

  for (const name of Object.keys(files)) {
    if (/^ppt\/slide(s|Layouts|Masters)\/\w+\.xml$/.test(name))
      amend(name, (xml) => withRoles(withBreaks(withOwnIds(xml))))
    const number = /^ppt\/charts\/chart(\d+)\.xml$/.exec(name)?.[1]
    if (!number) continue
    const { xml, columns } = chartXml(charts[Number(/<c:v>chart (\d+)</.exec(strFromU8(files[name]))![1])])
    const height = Math.max(...columns.map(({ length }) => length))
    const data = transpose<string | number | null>(
      columns.map((column) => Array.from({ length: height }, (_, row) => column[row] ?? null)),
    )
    files[name] = strToU8(xml)
    files[`ppt/embeddings/Microsoft_Excel_Worksheet${number}.xlsx`] = await workbookOf([{ sheet: SHEET, data }])
  }
  amend('ppt/theme/theme1.xml', themed)
  // It lists a master for every slide, though there is one.
  amend('[Content_Types].xml', (xml) =>
    xml.replace(/<Override PartName="\/([^"]+)"[^>]*>/g, (entry, part: string) => (part in files ? entry : '')),
  )
  return zipSync(files)
}

import type { Id } from '../../id'
import type { Project } from '../../project/document'
import { chartId } from '../../project/edits/reports'
import {
  BLANK_LETTERHEAD,
  CHARTED,
  letterheadOf,
  logoSchema,
  LONGEST_LOGO,
  ORIENTATIONS,
  PAPERS,
  type AddedChart,
  type Letterhead,
  type ReportSettings,
} from '../../project/report-record'
import type { Measure } from '../../tree/model'
import { fields, keyed, unless, type Written } from './json-writer'
import { distinctNames } from './names'
import type { Part } from './part'

type Options = AddedChart['options']

/** Stands for a studied decision that has been deleted, so that its chart does not turn into one of the whole tree. */
const GONE: Options = { study: { decision: ['gone'] } }

/** The file knows a portfolio's curve by the name of its measure. */
const curves = (measures: readonly Measure[]) =>
  [...distinctNames(measures)].map(([id, name]): [string, string] => [`curve-${id}`, `curve-${name}`])

/** Only a tree has charts, and so `readOptions`. */
export function readReport(
  part: Part,
  id: Id,
  measures: readonly Measure[],
  readOptions?: (part: Part) => Options,
): ReportSettings[] {
  if (!part.given) return []
  const field = part.fields(['title', 'paper', 'orientation', 'order', 'sections', ...(readOptions ? ['charts'] : [])])
  const ids = new Map(curves(measures).map(([own, inFile]) => [inFile, own]))
  const idOf = (name: string) => ids.get(name) ?? name
  return [
    {
      id,
      title: field('title').text(),
      paper: field('paper').choice(PAPERS, 'A4'),
      orientation: field('orientation').choice(ORIENTATIONS, 'portrait'),
      order: field('order').texts().map(idOf),
      sections: field('sections').keyed((name, section) => {
        const of = section.fields(['shown', 'comment'])
        return { id: idOf(name), shown: of('shown').given ? of('shown').flag() : null, comment: of('comment').text() }
      }),
      charts: field('charts')
        .list()
        .map((chart, nth) => {
          const of = chart.fields(['analysis', 'options', 'gone'])
          const options = { ...readOptions?.(of('options')), ...(of('gone').flag() && GONE) }
          return { id: chartId(nth + 1), analysis: of('analysis').choice(CHARTED), options }
        }),
    },
  ]
}

export function writeReport(
  report: ReportSettings | undefined,
  measures: readonly Measure[],
  writeOptions?: (options: Options) => Written | undefined,
): Written | undefined {
  if (!report) return undefined
  const { title, paper, orientation, order, sections, charts } = report
  const names = new Map([...curves(measures), ...charts.map(({ id }, nth) => [id, chartId(nth + 1)] as const)])
  const nameOf = (id: string) => names.get(id) ?? id
  function isWritten(node: Id): boolean {
    const written = writeOptions?.({ study: { decision: [node] } })
    return written instanceof Map && written.size > 0
  }
  return fields({
    title,
    paper: unless('A4', paper),
    orientation: unless('portrait', orientation),
    order: order.map(nameOf),
    sections: keyed(sections, ({ id, shown, comment }) => [
      nameOf(id),
      shown === null ? fields({ comment }) : new Map([['shown', shown], ...fields({ comment })]),
    ]),
    charts: charts.map(({ analysis, options }) => {
      const gone = options.study?.decision.some((node) => !isWritten(node))
      return fields({ analysis, options: writeOptions?.(gone ? { ...options, study: undefined } : options), gone })
    }),
  })
}

export function readLetterhead(part: Part): Letterhead[] {
  if (!part.given) return []
  const field = part.fields(['author', 'logo'])
  const of = field('logo').fields(['url', 'width', 'height'])
  const side = (name: 'width' | 'height') => of(name).wholeNumber(1, 100_000)
  const logo = field('logo').given ? { url: of('url').text(), width: side('width'), height: side('height') } : null
  if (logo && !logoSchema.safeParse(logo).success) of('url').expected('reportSetUp.aLogo', { limit: LONGEST_LOGO })
  return [{ ...BLANK_LETTERHEAD, author: field('author').text(), logo }]
}

export function writeLetterhead(project: Project): Written {
  const { author, logo } = letterheadOf(project)
  return fields({ author, logo: logo ? fields(logo) : undefined })
}

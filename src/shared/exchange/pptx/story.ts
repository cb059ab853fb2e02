import { greatest, least, sum } from 'd3-array'
import { formatHeadline, formatPercent } from '../../format'
import { flattened, type Block, type Cell, type TableData } from '../../analyses/blocks'
import type { ChartData } from '../../analyses/charts'
import type { Section } from '../../report/report'
import { sentencesOf } from '../../sentences'
import { hasMarks } from './charts'
import type { Reader } from './scene'
import { shownIn, valueIn } from './tables'
import { plain } from './text'

export interface Point {
  text: string
  as?: 'heading' | 'bullet' | 'warning' | 'aside' | number
}

/** One idea: a slide, or several where a list or a table runs on. */
export interface Topic {
  kicker: string
  finding: string
  points: Point[]
  /** The figure that a recommendation leads with. */
  lead?: { name: string; figure: string; caption: string }
  charts?: ChartData[]
  drawing?: Section['drawing']
  /** Under a chart or a drawing it stands only if it is small, and otherwise goes to the appendix. */
  table?: TableData
  /** Small tables that share slides, each under its title. */
  gallery?: Topic[]
  /** Of the table, or else the chart. */
  footnote?: string
  notes: string[]
  /** The user's own words on its section. */
  comment?: string
  /** The lower comes first. */
  rank: number
  inAppendix?: boolean
  mostPages?: number
}

/** As a board asks its questions. A section that is not listed follows the one before it. */
const ORDER = [
  ...['recommendation', 'diagram', 'tree', 'plan', 'alternatives', 'candidates', 'cash', 'wholeRisk', 'risk'],
  ...[
    'tornado',
    'breakEven',
    'oneWay',
    'twoWay',
    'spider',
    'scenarios',
    'frontier',
    'information',
    'stability',
    'findOut',
  ],
]
const APPENDIX = ['assumptions', 'evidence', 'sources', 'steps', 'losses', 'provenance']
/** Their tables are working, or say again what a picture or the plan says. */
const WITHOUT_TABLES = ['case', 'model', 'diagram', 'breakEven', 'oneWay', 'spider']

const FEW_ROWS = 5

type Group = Extract<Block, { kind: 'section' }>

const isGroup = (block: Block) => block.kind === 'section'
const chartsIn = (blocks: readonly Block[]) =>
  flattened(blocks).flatMap((block) => (block.kind === 'chart' && hasMarks(block.chart) ? block.chart : []))
const tablesIn = (blocks: readonly Block[]) =>
  flattened(blocks).flatMap((block) => (block.kind === 'table' && block.table.rows.length > 0 ? block.table : []))
const hintsIn = (blocks: readonly Block[]) => blocks.flatMap((block) => (block.kind === 'hint' ? block.text : []))

/** What some blocks say, without their small print and their subsections. */
const pointsIn = (blocks: readonly Block[]): Point[] =>
  blocks.flatMap((block): Point[] => {
    if (block.kind === 'sentence') return block.text.split(/\n+/).map((text) => ({ text }))
    if (block.kind === 'list')
      return block.items.map((text, nth) => ({ text, as: block.numbered ? nth + 1 : 'bullet' }))
    return block.kind === 'notice'
      ? block.lines.map((text) => ({ text, as: block.tone === 'info' ? 'aside' : 'warning' }))
      : []
  })

/** All their words, for the presenter. */
const notesOn = (blocks: readonly Block[]): string[] =>
  flattened(blocks).flatMap((block) => {
    if (block.kind !== 'section') return [...hintsIn([block]), ...pointsIn([block]).map(({ text }) => text)]
    return block.hint ? `${block.title}: ${block.hint}` : []
  })

/** An answer's first sentence heads the slide, and the others open its body. */
function opening(answer: string): Pick<Topic, 'finding' | 'points'> {
  const [finding = '', ...rest] = sentencesOf(answer)
  return { finding, points: rest.map((text) => ({ text })) }
}

/** All that a section holds, for the appendix: its words together, then a topic for each table or chart. */
function inFull({ title, answer, blocks }: Pick<Section, 'title' | 'answer' | 'blocks'>, kicker: string): Topic[] {
  const common = { kicker, rank: 0, inAppendix: true }
  const words: Point[] = []
  const exhibits: Topic[] = []
  function read(own: readonly Block[], group?: Group): void {
    const loose = own.filter((block) => !isGroup(block))
    const [points, charts, tables] = [pointsIn(loose), chartsIn(loose), tablesIn(loose)]
    const hints = hintsIn(loose)
    // A few words stand over their own table.
    const isCaption = group && tables.length > 0 && sum(points, ({ text }) => text.length) < 200
    if (points.length > 0 && !isCaption)
      words.push(...(group ? [{ text: group.title, as: 'heading' } as const] : []), ...points)
    if (charts.length + tables.length === 0) words.push(...hints.map((text) => ({ text, as: 'aside' }) as const))
    const shared = { ...common, kicker: `${kicker} · ${title}`, points: [], notes: group?.hint ? [group.hint] : [] }
    exhibits.push(
      ...charts.map((chart) => ({ ...shared, finding: chart.title, charts: [chart] })),
      ...tables.map((table, nth) => ({
        ...shared,
        ...(isCaption && nth === 0 && { points }),
        mostPages: 2,
        finding: table.title,
        table,
        footnote: hints.join(' '),
      })),
    )
    for (const each of own.filter(isGroup)) read(each.blocks, each)
  }
  read(blocks)
  const { finding, points } = opening(answer ?? '')
  const said = { ...common, kicker: finding ? `${kicker} · ${title}` : kicker, finding: finding || title }
  const small = exhibits.filter(({ table }) => table && table.rows.length <= FEW_ROWS)
  const notes = small.flatMap((each) => each.notes)
  const together = { ...common, finding: title, points: [], gallery: small, notes }
  return [
    ...(words.length > 0 || finding ? [{ ...said, points: [...points, ...words], notes: [] }] : []),
    ...exhibits.flatMap((each) =>
      small.length < 2 || !small.includes(each) ? each : each === small[0] ? together : [],
    ),
  ]
}

/** A section's answer with its chief chart and table. Of the rest, only a subsection with a finding of its own gets a slide. */
function inBrief({ title, answer, blocks, ...section }: Section, kind: string, rank: number, reader: Reader): Topic[] {
  // A learned tree that asks nothing is no picture.
  const isBare = section.drawing?.kind === 'learnedTree' && section.drawing.tree.nodes.length === 1
  const drawing = isBare ? undefined : section.drawing
  const all = section.drawing ? [] : chartsIn(blocks)
  const tables = tablesIn(blocks)
  const table = WITHOUT_TABLES.includes(kind)
    ? undefined
    : (tables.find(({ rows }) => rows.length > 1 || kind !== 'information') ?? tables.at(0))
  // A director reads a distribution more readily than its cumulative curve, and a lone bar compares nothing.
  const chief =
    all.find((chart) => chart.kind === 'histograms' && all[0].kind === 'lines') ??
    all.slice(0, 1).find((chart) => !table || chart.kind !== 'bars' || chart.bars.length > 1)
  const charts =
    all.length > 1 && all.slice(0, 2).every((chart) => chart.kind === 'bars') ? all.slice(0, 2) : chief && [chief]

  const { finding, points } = opening(answer ?? '')
  const first: Topic = {
    kicker: finding ? title : '',
    finding: finding || title,
    // Beside a picture, small print is for the notes.
    points: [...points, ...pointsIn(blocks).filter(({ as }) => as !== 'aside' || !(charts ?? drawing))],
    charts,
    drawing,
    table,
    footnote: charts || drawing ? undefined : hintsIn(blocks).join(' '),
    notes: notesOn(blocks),
    rank,
  }
  const groups = blocks.filter(isGroup)
  const further = (WITHOUT_TABLES.includes(kind) ? [] : groups).flatMap((group): Topic[] => {
    const [said, ...rest] = pointsIn(group.blocks)
    const [chart, own] = [chartsIn(group.blocks).at(0), tablesIn(group.blocks).at(0)]
    const isShown = (chart && charts?.includes(chart)) || (own && own === table)
    const isNew = chart ? chart.title !== group.title : own
    if (!said || said.as || !isNew || isShown || group.blocks.some(isGroup)) return []
    // A bare “No.” answers a question that the title does not ask.
    const { finding, points } = opening(said.text.replace(/^\p{L}{1,3}(\. |。)(?=.)/u, ''))
    const exhibit = chart ? { charts: [chart] } : { table: own }
    return [
      {
        kicker: `${title} · ${group.title}`,
        finding,
        points: [...points, ...rest],
        ...exhibit,
        notes: notesOn([group]),
        rank,
      },
    ]
  })
  // What to do with a case comes before what it most likely is, which may point the other way.
  const action = groups.find((group) => tablesIn([group]).at(0)?.title === reader.t('classifier.risk'))
  if (kind === 'case' && action)
    return [
      {
        kicker: title,
        finding: points.at(0)?.text ?? action.title,
        points: points.slice(1),
        table: tablesIn([action])[0],
        footnote: action.hint,
        notes: [],
        rank,
      },
      { ...first, points: first.points.slice(points.length) },
    ]
  return [first, ...yearByYear(first, all, reader), ...further]
}

/** The cash flows of the alternative that the table marks as best. */
function yearByYear({ kicker, table, rank }: Topic, charts: ChartData[], { t, language }: Reader): Topic[] {
  const name = shownIn(table?.rows[table.marked?.[0] ?? 0][0])
  const chart = charts.find(({ title }) => plain(title) === t('cash.byYearOf', { name }))
  if (chart?.kind !== 'columns' || !chart.y.money) return []
  const {
    columns,
    y: { money },
  } = chart
  const [low, high] = [least, greatest].map((pick) => pick(columns, ({ value }) => value)!)
  const finding = t('slides.peaks', {
    name,
    lowIn: String(low.at),
    highIn: String(high.at),
    low: formatHeadline(low.value, money!, language),
    high: formatHeadline(high.value, money!, language),
  })
  return [{ kicker, finding, points: [], charts: [chart], footnote: t('cash.byYearHint'), notes: [], rank }]
}

function alternatives(table: TableData, blocks: readonly Block[], reader: Reader): Topic {
  const { t } = reader
  const [[name, value], [other, , gap]] = table.rows.map((row) =>
    row.map((cell, nth) => (nth > 0 ? headlineOf(cell, reader) : shownIn(cell))),
  )
  const isTie = table.marked?.includes(1)
  const bars = table.rows.map(([own, worth], nth) => ({
    name: shownIn(own),
    value: Number(valueIn(worth)),
    shown: shownIn(worth),
    faded: !table.marked?.includes(nth),
  }))
  return {
    kicker: table.title,
    finding: t(isTie ? 'slides.tied' : 'slides.ahead', { name, other, gap, value }),
    points: [],
    charts: [{ kind: 'bars', title: table.title, x: { label: table.headers[1] }, bars }],
    table,
    notes: notesOn(blocks),
    rank: ORDER.indexOf('alternatives'),
  }
}

/** A portfolio's list: a project and its choice, then its value, with their sums last. */
function funded(table: TableData, { t }: Reader): Topic {
  const share = Number(valueIn(table.rows[0][2])) / Number(valueIn(table.rows.at(-1)![2]))
  const finding = t('slides.headsList', { name: shownIn(table.rows[0][0]), share: formatPercent(share, 0) })
  const hasSeveral = share > 0 && share < 1 && shownIn(table.rows[0][1]) !== ''
  return { kicker: table.title, finding: hasSeveral ? finding : table.title, points: [], table, notes: [], rank: 0 }
}

/** The report's first section holds several ideas: the choice, the plan, the alternatives, and what they rest on. */
function headlineOf(cell: Cell, { money, language }: Reader): string {
  const value = valueIn(cell)
  return money && typeof value === 'number' ? formatHeadline(value, money, language) : shownIn(cell)
}

function recommendation(section: Section, findings: string[], planFinding: string, reader: Reader): Topic[] {
  const { t } = reader
  const groups = section.blocks.filter(isGroup)
  const titled = (key: 'background' | 'alternatives' | 'plan' | 'findings') =>
    groups.find(({ title }) => title === t(`report.${key}`))
  const [background, compared, plan] = [titled('background'), titled('alternatives'), titled('plan')]
  const others = groups.filter((group) => ![background, compared, plan, titled('findings')].includes(group))
  const [ranked, listed] = [compared?.blocks ?? [], section.blocks.filter((block) => !isGroup(block))].map((own) =>
    tablesIn(own).at(0),
  )
  const total = listed?.rows.at(-1)
  const { finding, points } = opening(section.answer ?? '')
  const steps = pointsIn(plan?.blocks ?? [])
  const topics: (Topic | false | undefined)[] = [
    {
      kicker: section.title,
      finding,
      lead:
        (ranked && {
          name: shownIn(ranked.rows[0][0]),
          figure: headlineOf(ranked.rows[0][1], reader),
          caption: ranked.headers[1],
        }) ??
        (total && { name: shownIn(total[0]), figure: shownIn(total[2]), caption: listed!.headers[2] }),
      points: [
        ...[...points, ...pointsIn(section.blocks)].map((point) => ({ as: 'bullet' as const, ...point })),
        ...findings.map((text) => ({ text: sentencesOf(text)[0], as: 'bullet' as const })),
      ],
      notes: [...notesOn(background?.blocks ?? []), ...findings],
      rank: 0,
    },
    plan && {
      kicker: plan.title,
      finding: planFinding,
      points: [...steps, ...hintsIn(plan.blocks).map((text) => ({ text, as: 'aside' as const }))],
      notes: [],
      rank: ORDER.indexOf('plan'),
      mostPages: 1,
    },
    ranked && alternatives(ranked, [compared!], reader),
    listed && funded(listed, reader),
  ]
  const grounds = { title: t('slides.grounds'), blocks: [...others, ...(background ? [background] : [])] }
  return [
    ...topics.filter((topic) => !!topic),
    ...inFull(grounds, t('slides.appendix')).map((topic) => ({ ...topic, mostPages: topic.table ? 1 : 2 })),
  ]
}

interface Telling {
  /** The analysis that a section holds. */
  kindOf(this: void, id: string): string
  keepsOrder: boolean
  /** What the steps of a tree's plan come to. */
  planFinding: string
}

export function storyOf(
  sections: readonly Section[],
  reader: Reader,
  { kindOf, keepsOrder, planFinding }: Telling,
): Topic[] {
  let rank = 0
  const ranked = sections.map((section, nth) => {
    const place = keepsOrder ? nth : ORDER.indexOf(kindOf(section.id))
    // A ranking that leads the report leads the slides.
    rank = nth === 0 && section.id === 'candidates' ? -1 : place >= 0 ? place : rank
    return { section, rank }
  })
  const findings = ranked
    .toSorted((a, b) => a.rank - b.rank)
    .flatMap(({ section: { isKey, answer } }) => (isKey && answer) || [])
  function topicsOf(section: Section, own: number): Topic[] {
    if (APPENDIX.includes(section.id)) return inFull(section, reader.t('slides.appendix'))
    if (section.id !== 'recommendation' || !section.answer) return inBrief(section, kindOf(section.id), own, reader)
    return recommendation(section, findings, planFinding, reader).map((topic) =>
      keepsOrder ? { ...topic, rank: own } : topic,
    )
  }
  const topics = ranked.flatMap(({ section, rank: own }) =>
    topicsOf(section, own).map((topic, nth) => (nth === 0 ? { ...topic, comment: section.comment } : topic)),
  )
  return [
    ...topics.filter(({ inAppendix }) => !inAppendix).sort((a, b) => a.rank - b.rank),
    ...topics.filter(({ inAppendix }) => inAppendix),
  ]
}

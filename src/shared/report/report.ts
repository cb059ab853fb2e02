import { notice, present, type Block, type Blocks } from '../analyses/blocks'
import type { Optimiser } from '../analyses/portfolio/search/program'
import type { Id } from '../id'
import type { LearnedTree } from '../induction/model'
import type { Translate } from '../locales/translator'
import { Refusal } from '../message'
import type { Project } from '../project/document'
import { asPart, type Steps } from '../steps'
import type { Dataset, Table } from '../table/model'
import { withSteps } from '../table/steps/plan'

/** A tree, which each medium lays out to suit its own pages. `shareAt` is the part of the case that reaches each node. */
type Drawing =
  | { kind: 'decisionTree' | 'diagram'; tree: Id }
  | { kind: 'learnedTree'; tree: LearnedTree; shareAt: ReadonlyMap<number, number> }

export interface Content {
  /** What the section finds, in a sentence. The drawing comes next, and then the blocks. */
  answer?: string
  /** The answer is worth quoting beside the recommendation. */
  isKey?: boolean
  drawing?: Drawing
  blocks: Blocks
}

export interface Section extends Content {
  id: string
  title: string
  /** The user's own words, which follow the answer. */
  comment?: string
  blocks: readonly Block[]
}

export type Tables = ReadonlyMap<Id, Table>

/** Where a report's long work is done. */
export interface Runner {
  optimiser: Optimiser
  drive<Result>(steps: Steps<Result>): Result | Promise<Result>
}

/** A section that a report can have. Nothing is computed until it is built. */
export interface Part {
  id: string
  title: string
  /** Left out until the user asks for it. */
  onRequest?: boolean
  comment?: string
  /** It is built after the others, so that they show first. */
  isSlow?: boolean
  /** Those whose rows it reads. */
  datasets?: readonly Id[]
  /** What `build` must wait for. A refusal here is of the whole report. */
  search?(this: void, tables: Tables, runner: Runner): Promise<void>
  build(this: void, tables: Tables): Content | Steps<Content>
}

export interface Outline {
  title: string
  subtitle: string
  parts: readonly Part[]
}

export function* contentOf(built: Content | Steps<Content>): Steps<Content> {
  return 'blocks' in built ? built : yield* built
}

export async function tablesFor(
  parts: readonly Part[],
  project: Project,
  load: (dataset: Dataset) => Table | Promise<Table>,
): Promise<Tables> {
  const tables = new Map<Id, Table>()
  for (const [id, dataset] of project.datasets)
    if (parts.some(({ datasets }) => datasets?.includes(id)))
      tables.set(id, await load(withSteps(dataset, project.datasets)))
  return tables
}

const unfolded = (blocks: readonly Block[]): Block[] =>
  blocks.map((block) =>
    block.kind === 'section' ? { ...block, folded: false, blocks: unfolded(block.blocks) } : block,
  )

/** A section that is refused says why in its place, and the others stand. */
export function* buildSections(parts: readonly Part[], tables: Tables, t: Translate): Steps<Section[]> {
  const sections: Section[] = []
  for (const [nth, { id, title, comment, build }] of parts.entries()) {
    yield nth / parts.length
    try {
      const content = yield* asPart(contentOf(build(tables)), nth, parts.length)
      sections.push({ id, title, comment, ...content, blocks: unfolded(present(content.blocks)) })
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      const reasons = error.reasons.map((reason) => t(reason))
      sections.push({ id, title, comment, blocks: present([notice('error', reasons)]) })
    }
  }
  return sections
}

/** Loads the rows that some parts read, and builds them. */
export async function sectionsOf(
  parts: readonly Part[],
  project: Project,
  load: Parameters<typeof tablesFor>[2],
  t: Translate,
  runner: Runner,
  onBuilt?: (section: Section) => void,
): Promise<Section[]> {
  const tables = await tablesFor(parts, project, load)
  const built = new Map<Part, Section>()
  for (const [nth, part] of parts.toSorted((a, b) => Number(!!a.isSlow) - Number(!!b.isSlow)).entries()) {
    const drive: Runner['drive'] = (steps) => runner.drive(asPart(steps, nth, parts.length))
    await part.search?.(tables, { ...runner, drive })
    const [section] = await drive(buildSections([part], tables, t))
    built.set(part, section)
    onBuilt?.(section)
  }
  return parts.map((part) => built.get(part)!)
}

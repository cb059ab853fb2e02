import { z } from 'zod'
import type { Id } from '../id'
import { treeOptionsSchema } from '../options'
import { idSchema } from '../record'
import type { Project } from './document'

export const PAPERS = ['A4', 'Letter', 'A3'] as const
export const ORIENTATIONS = ['portrait', 'landscape'] as const
/** The analyses whose charts depend on a set-up, if only on the decision that is studied. */
export const CHARTED = [
  'oneWay',
  'twoWay',
  'spider',
  'frontier',
  'tornado',
  'risk',
  'cash',
  'scenarios',
  'information',
] as const

/** A chart that the user has added: an analysis, and the options that the tree had for it then. */
const chartSchema = z.strictObject({ id: z.string(), analysis: z.enum(CHARTED), options: treeOptionsSchema })

/** What the user has made of the report on the tree, portfolio or classifier with this id. */
export const reportSchema = z.strictObject({
  id: idSchema,
  /** Blank for the name of what it is about. */
  title: z.string(),
  paper: z.enum(PAPERS),
  orientation: z.enum(ORIENTATIONS),
  /** Of the sections, by id. One that is not here follows the one that it usually follows. */
  order: z.array(z.string()),
  /** Only those that the user has touched. With `shown` null, a section appears by its default. */
  sections: z.array(z.strictObject({ id: z.string(), shown: z.boolean().nullable(), comment: z.string() })),
  charts: z.array(chartSchema),
})

/** In characters of a data URL. */
export const LONGEST_LOGO = 1_000_000

export const logoSchema = z.strictObject({
  /** A PNG or a JPEG. */
  url: z
    .string()
    .max(LONGEST_LOGO)
    .regex(/^data:image\/(png|jpeg);base64,[\w+/]+=*$/),
  width: z.int().positive(),
  height: z.int().positive(),
})

/** What heads every report of a project. There is at most one. */
export const letterheadSchema = z.strictObject({ id: idSchema, author: z.string(), logo: logoSchema.nullable() })

export type ReportSettings = z.infer<typeof reportSchema>
export type AddedChart = z.infer<typeof chartSchema>
export type Logo = z.infer<typeof logoSchema>
export type Letterhead = z.infer<typeof letterheadSchema>

export const BLANK_LETTERHEAD: Letterhead = { id: 'letterhead', author: '', logo: null }

export const letterheadOf = ({ letterheads }: Pick<Project, 'letterheads'>): Letterhead =>
  letterheads.get(BLANK_LETTERHEAD.id) ?? BLANK_LETTERHEAD

const blankReport = (id: Id): ReportSettings => ({
  id,
  title: '',
  paper: 'A4',
  orientation: 'portrait',
  order: [],
  sections: [],
  charts: [],
})

export const settingsOf = ({ reports }: Pick<Project, 'reports'>, id: Id): ReportSettings =>
  reports.get(id) ?? blankReport(id)

/** All that a project's figures depend on. */
export function modelIn(project: Project) {
  const { reports: _reports, letterheads: _letterheads, ...model } = project
  return model
}

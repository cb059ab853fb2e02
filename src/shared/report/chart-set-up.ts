import type { Analysis, Subject } from '../analyses/definition'
import { measureIn } from '../analyses/frontier/definition'
import type { Input } from '../analyses/inputs'
import { decisionLabel } from '../analyses/plan/plan'
import { studiedIn } from '../analyses/plan/study'
import { withInputs } from '../analyses/sensitivity/today'
import { formatPercent } from '../format'
import type { Message } from '../message'
import { optionsOf, type Picked } from '../options'
import { CHARTED, type AddedChart } from '../project/report-record'

type Names = (string | Message)[]

/** How the set-up of one kind of chart is kept. */
interface SetUp {
  /** With what its view shows in place of what was left to a default, which a later edit could change. */
  keep(subject: Subject, forView: never): AddedChart['options']
  /** What tells it from others of its kind. Undefined where some of that has gone. */
  names(subject: Subject): Names | undefined
}

const pin = ({ id }: Input, picked: readonly (Picked | null)[]): Picked =>
  picked.find((each) => each?.id === id) ?? { id }

function labelsOf(subject: Subject, picked: readonly (Picked | null | undefined)[]): Names | undefined {
  const { inputs } = withInputs(subject)
  const labels = picked.flatMap((each) => inputs.find(({ id }) => id === each?.id)?.label ?? [])
  return labels.length === picked.length ? labels : undefined
}

const SET_UPS: Partial<Record<string, SetUp>> = {
  oneWay: {
    keep: ({ tree }, { varied }: { varied: Input }) => ({
      oneWay: { input: pin(varied, [optionsOf(tree, 'oneWay').input]) },
    }),
    names: (subject) => labelsOf(subject, [optionsOf(subject.tree, 'oneWay').input]),
  },
  twoWay: {
    keep: ({ tree }, { axes }: { axes: Input[] }) => ({
      twoWay: { axes: axes.map((axis) => pin(axis, optionsOf(tree, 'twoWay').axes)) },
    }),
    names(subject) {
      const [across, up] = optionsOf(subject.tree, 'twoWay').axes
      return labelsOf(subject, [across, up])
    },
  },
  spider: {
    keep: ({ tree }) => ({ spider: optionsOf(tree, 'spider') }),
    names: ({ tree }) => [`±${formatPercent(optionsOf(tree, 'spider').span)}`],
  },
  frontier: {
    keep: (subject) => ({ frontier: { measure: measureIn(subject, optionsOf(subject.tree, 'frontier'))?.id ?? null } }),
    names({ project, tree }) {
      const measure = project.measures.get(optionsOf(tree, 'frontier').measure ?? '')
      return measure && [measure.name]
    },
  },
}

export const hasSetUp = (analysis: string): boolean => analysis in SET_UPS

/** The chart that an analysis shows now. Undefined where there is nothing to set up, so that the report has it anyway. */
export function chartAsSetUp(
  analysis: Analysis,
  subject: Subject,
  forView: unknown,
): Omit<AddedChart, 'id'> | undefined {
  const { tree, solution } = subject
  const study = analysis.followsStudy && studiedIn(solution) > 0 && { study: optionsOf(tree, 'study') }
  const own = SET_UPS[analysis.id]?.keep(subject, forView as never)
  const id = CHARTED.find((each) => each === analysis.id)
  return id && (own || study) ? { analysis: id, options: { ...study, ...own } } : undefined
}

/** For a `subject` whose tree has the chart's options. Undefined where what it was set up on has gone. */
export function namesOfChart(analysis: Analysis, subject: Subject): Names | undefined {
  const { tree, solution } = subject
  const start = studiedIn(solution)
  if (start === 0 && optionsOf(tree, 'study').decision.length > 0) return undefined
  const setUp = SET_UPS[analysis.id]
  const names = setUp ? setUp.names({ ...subject, tree: Object.assign({ start }, tree) }) : []
  return names && start > 0 ? [...names, decisionLabel(solution, start)] : names
}

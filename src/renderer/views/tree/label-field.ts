import { normalise } from '@shared/formula/tokens'
import { editLabel } from '@shared/project/edits/events'
import { amountOf, setAmount } from '@shared/project/edits/measures'
import { setBranchValue } from '@shared/project/edits/path-values'
import type { Draft } from '@shared/project/patch'
import { measureHeading } from '@shared/report/tree/measures'
import type { Field, Solution } from '@shared/tree/solution'
import { labelNamed } from '@shared/tree/variable-label'
import { t } from '../../state/language'
import { isAmountLabel, isValueLabel, type Label } from '../../state/editor'
import { useProject } from '../../state/project'

const NAMES = {
  branch: 'editor.branchName',
  p: 'editor.probability',
  payoff: 'editor.payoff',
  name: 'editor.nodeName',
} as const

export const problemsAt = ({ problems, branch }: Solution, index: number, field?: Field) =>
  problems.filter(({ place }) => 'node' in place && place.node === branch[index].id && place.field === field)

function valueField(solution: Solution, index: number, name: string) {
  const { id, sets } = solution.branch[index]
  const item = sets.findIndex((each) => normalise(each.name) === name)
  return {
    title: t('setting.valueOf', { name: labelNamed(useProject.getState().variables.values(), name) }),
    text: {
      afresh: true,
      value: item < 0 ? '' : sets[item].value,
      onEdit: (draft: Draft, text: string) => setBranchValue(draft, id, name, text),
    },
    number: {
      problem: problemsAt(solution, index, 'sets').find(({ place }) => 'item' in place && place.item === item),
      defines: item < 0 ? undefined : name,
    },
  }
}

function amountField(solution: Solution, index: number, measureId: string) {
  const { id, measures } = solution.branch[index]
  const measure = useProject.getState().measures.get(measureId)
  const item = measures.findIndex((each) => each.measure === measureId)
  return {
    title: measure ? measureHeading(measure) : '',
    text: {
      value: amountOf(measures, measureId),
      onEdit: (draft: Draft, text: string) => measure && setAmount(draft, id, measureId, text),
    },
    number: {
      problem: problemsAt(solution, index, 'measures').find(({ place }) => 'item' in place && place.item === item),
      counts: measure?.unit,
    },
  }
}

/** What a field needs to edit one of a node's labels, on the drawing or in the inspector. */
export function labelField(solution: Solution, index: number, label: Label) {
  if (isValueLabel(label)) return valueField(solution, index, label.slice(1))
  if (isAmountLabel(label)) return amountField(solution, index, label.slice(1))
  const node = solution.branch[index]
  return {
    title: t(NAMES[label]),
    text: {
      afresh: true,
      value: node[label],
      onEdit: (draft: Draft, text: string) => editLabel(draft, node.id, label, text),
    },
    number: {
      problem: problemsAt(solution, index, label).at(0),
      ...(label === 'p' ? { remainder: solution.probability[index] } : { money: solution.tree }),
    },
  }
}

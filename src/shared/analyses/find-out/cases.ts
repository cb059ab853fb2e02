import { fieldsOf } from '../../bayes/derived'
import type { FittedModel } from '../../bayes/fitted'
import type { Classifier } from '../../bayes/model'
import { foldText } from '../../table/text'
import type { Solver } from '../../tree/solver'
import type { Message } from '../../message'
import { questionsOf, type LinkedProject } from '../../project/link'

/** One case of one classifier, with every place that asks about it. */
export interface LinkedCase {
  model: FittedModel
  answers: Classifier['case']
  /** The first node that asks. */
  node: Message
  states: ReturnType<typeof questionsOf>[number]['states']
}

/**
 * The distinct cases as of the solver's last run. They are told apart by place, because a reused node can have other
 * values for its formulas at each.
 */
export function linkedCases({ models }: LinkedProject, { compiled }: Solver): LinkedCase[] {
  const cases = new Map<string, LinkedCase>()
  for (const { node, described, states, link, cells } of questionsOf(compiled)) {
    const { from } = node
    const model = from && models?.get(from.classifier)
    if (!from || !model || 'key' in model || !link || 'key' in link) continue
    const written = new Map(from.case.map(({ feature, value }) => [foldText(feature), value]))
    const answers = fieldsOf(model).map(({ name, takes }) => {
      const text = written.get(foldText(name)) ?? ''
      const formula = takes === 'number' ? link.formulas.indexOf(text) : -1
      return { feature: name, value: formula < 0 ? text : String(compiled.cells.values[cells[formula]]) }
    })
    const key = JSON.stringify([from.classifier, answers.map(({ value }) => foldText(value))])
    const found = cases.get(key) ?? { model, answers, node: described, states: [] }
    found.states.push(...states)
    cases.set(key, found)
  }
  return [...cases.values()]
}

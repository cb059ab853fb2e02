import type { Classifier } from '../../bayes/model'
import { tokenise, type Token } from '../../formula/tokens'
import type { Id } from '../../id'
import type { Step } from '../../table/steps/schema'
import { isSameName } from '../../table/text'
import type { Project } from '../document'
import { Draft } from '../patch'
import { changeLinks, classifiersOn } from './dependants'

/** A category of a column, and what it is called now. */
export interface Renaming {
  column: string
  from: string
  to: string
}

/** Only a text that the column is compared with: in `if(status = "Paid", "Paid", "Open")`, the first. */
function renameCompared(formula: string, { column, from, to }: Renaming): string {
  const tokens = tokenise(formula)
  const compares = (sign?: Token, other?: Token) =>
    (sign?.text === '=' || sign?.text === '<>') && other?.kind === 'name' && isSameName(other.text, column)
  return tokens.reduceRight((whole, { kind, text, start, end }, at) => {
    const isIt = kind === 'text' && isSameName(text.slice(1, -1).replaceAll('""', '"'), from)
    const isCompared = compares(tokens[at - 1], tokens[at - 2]) || compares(tokens[at + 1], tokens[at + 2])
    return isIt && isCompared ? `${whole.slice(0, start)}"${to.replaceAll('"', '""')}"${whole.slice(end)}` : whole
  }, formula)
}

function renameInClassifier(draft: Draft, classifier: Classifier, { column, from, to }: Renaming): void {
  const follow = (name: string) => (isSameName(name, from) ? to : name)
  if (!isSameName(classifier.target, column)) {
    const answers = (given: Classifier['case']) =>
      given.map((each) => (isSameName(each.feature, column) ? { ...each, value: follow(each.value) } : each))
    draft.update('classifiers', classifier.id, { case: answers(classifier.case) })
    return changeLinks(draft, classifier.id, { answers })
  }
  const followAll = <Each extends { class: string }>(list: Each[]) =>
    list.map((each) => ({ ...each, class: follow(each.class) }))
  draft.update('classifiers', classifier.id, {
    classes: classifier.classes.map(follow),
    priors: followAll(classifier.priors),
    loss: classifier.loss.map(({ action, values }) => ({ action, values: followAll(values) })),
  })
  changeLinks(draft, classifier.id, { branch: follow })
}

/** Losses, priors, linked branches, cases and steps follow a category to its new name, and on into the columns made from it. */
export function renameCategory(draft: Draft, id: Id, renaming: Renaming, seen = new Set<string>()): void {
  const { column, from, to } = renaming
  if (seen.has(`${id} ${column}`)) return
  seen.add(`${id} ${column}`)
  const copies: [dataset: Id, column: string][] = []

  function ownStep(step: Step): Step {
    if ('formula' in step) return { ...step, formula: renameCompared(step.formula, renaming) }
    if (step.type !== 'recode' || !isSameName(step.column, column)) return step
    const [old, listed] = [from, to].map((name) =>
      step.groups.find(({ values }) => values.some((value) => isSameName(value, name))),
    )
    if (!old && !listed) copies.push([id, step.name])
    // The old name stays in its group, for files that still use it.
    if (!old || listed) return step
    return { ...step, groups: step.groups.with(step.groups.indexOf(old), { ...old, values: [...old.values, to] }) }
  }
  draft.update('datasets', id, { steps: draft.get('datasets', id).steps.map(ownStep) })
  for (const other of draft.project.datasets.values()) {
    const taken = other.steps.flatMap((step) => (step.type === 'lookup' && step.dataset === id ? step.take : []))
    for (const each of taken) if (isSameName(each.column, column)) copies.push([other.id, each.name])
  }
  for (const classifier of classifiersOn(draft.project, id)) renameInClassifier(draft, classifier, renaming)
  for (const [dataset, name] of copies) renameCategory(draft, dataset, { ...renaming, column: name }, seen)
}

/** Whether any setting would follow, were the category renamed. */
export function isNamed(project: Project, id: Id, column: string, category: string): boolean {
  const draft = new Draft(project)
  renameCategory(draft, id, { column, from: category, to: `${category}\0` })
  return draft.patch.some(({ before, after }) => JSON.stringify(before) !== JSON.stringify(after))
}

import type { Id } from '../../id'
import { message, type Message } from '../../message'
import { someOf } from '../some-of'
import type { Outcome } from './prepare'
import type { Step, StepOf } from './schema'

type Names = ReadonlyMap<Id, { name: string }>

/** What a step does, in plain words. `most` is how many names a list in it may have. */
export function stepSentence(step: Step, datasets: Names, most?: number): Message {
  const table = ('dataset' in step && datasets.get(step.dataset)?.name) || '?'
  switch (step.type) {
    case 'add':
      return message('stepList.added', { name: step.name, formula: step.formula.replace(/^\s*=\s*/, '') })
    case 'recode': {
      const names = step.groups.flatMap(({ name }) => name ?? [])
      const { column, name } = step
      return names.length > 0
        ? message('stepList.grouped', { column, name, groups: someOf(names, { most }) })
        : message('stepList.copied', { column, name })
    }
    case 'lookup': {
      const names = step.take.map(({ name }) => name)
      return message('stepList.lookedUp', { columns: someOf(names, { most }), table, on: step.on })
    }
    case 'keep':
      return message('stepList.kept', { formula: step.formula })
    case 'drop':
      return message('stepList.dropped', { columns: someOf(step.columns, { most }) })
    case 'distinct':
      return message('stepList.distinct')
    case 'append':
      return message('stepList.appended', { table })
  }
}

/** Which values went into each group: all of them up to `most`, or else a few examples. */
export const groupSentences = (step: StepOf<'recode'>, most: number): Message[] =>
  step.groups.map(({ name, values: all }) => {
    const values = someOf(all, all.length > most ? {} : { most })
    return name === null ? message('stepList.madeMissing', { values }) : message('stepList.groupOf', { name, values })
  })

/** The rows that a step which ran has affected. */
export function effectSentence(step: Step, { affected: count, rows }: Outcome): Message {
  const effect = {
    add: 'filled',
    recode: 'regrouped',
    lookup: 'matched',
    drop: 'columnsGone',
    append: 'rowsAdded',
  } as const
  return step.type === 'keep' || step.type === 'distinct'
    ? message('stepList.removed', { count, rows })
    : message(`stepList.${effect[step.type]}`, { count })
}

/** What it could do nothing for. */
export const gapSentences = ({ type }: Step, { unmatched: count, warnings }: Outcome): Message[] =>
  type === 'add' && count > 0 ? [message('stepList.noValue', { count }), ...warnings] : warnings

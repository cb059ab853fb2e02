import type { Classifier } from '@shared/bayes/model'
import { message, type Message } from '@shared/message'
import { readNumber } from '@shared/table/number'
import { foldText } from '@shared/table/text'

/** The rows of a loss table as typed: an action's name, then its loss in each class. */
export type Rows = readonly (readonly string[])[]

export function rowsOf(loss: Classifier['loss'], classes: readonly string[]): Rows {
  return loss.map(({ action, values }) => {
    const lossIn = new Map(values.map((each) => [foldText(each.class), String(each.value)]))
    return [action, ...classes.map((name) => lossIn.get(foldText(name)) ?? '')]
  })
}

const isBlank = (text: string) => text.trim() === ''

/** Blank rows are passed over. `loss` means nothing unless there are no problems. */
export function readRows(rows: Rows, classes: readonly string[]) {
  const loss: Classifier['loss'] = []
  const problems: { row: number; column: number; reason: Message }[] = []
  const names = new Set<string>()
  rows.forEach(([name, ...texts], row) => {
    if (isBlank(name) && texts.every(isBlank)) return
    const action = name.trim()
    const report = (column: number, reason: Message) => problems.push({ row, column, reason })
    if (action === '') report(0, message('decision.unnamed', { row: row + 1 }))
    else if (names.has(foldText(action))) report(0, message('decision.namedTwice', { action }))
    names.add(foldText(action))

    const values = classes.map((each, label) => ({ class: each, value: readNumber(texts[label].trim()) }))
    texts.forEach((text, label) => {
      const place = { row: row + 1, name: classes[label] ?? '', text }
      if (label >= classes.length) {
        if (!isBlank(text)) report(label + 1, message('decision.beyondClasses', place))
      } else if (Number.isNaN(values[label].value))
        report(label + 1, message(isBlank(text) ? 'decision.lossBlank' : 'decision.lossUnread', place))
    })
    loss.push({ action, values })
  })
  return { loss, problems }
}

import { toBase64 } from '../../base64'
import { isName, normalise } from '../../formula/tokens'
import { newId } from '../../id'
import { Refusal } from '../../message'
import { inOrder, type Project } from '../../project/document'
import type { LinkedCell, Workbook } from '../../project/workbook-record'
import { loadWorkbookEngine } from '../../project/workbooks/link'
import { newVariable, type Variable } from '../../tree/model'
import { fields, keyed, type Written } from './json-writer'
import { distinctNames, withOwnNames, writeNamed } from './names'
import type { Part } from './part'

export type ReadBytes = (file: string) => Promise<Uint8Array>

function timeIn(part: Part): Pick<Workbook, 'readAt'> {
  if (!part.given) return {}
  const readAt = Date.parse(part.text())
  return readAt >= 0 ? { readAt } : part.expected('reportSetUp.aTime')
}

async function contentsOf(part: Part, readBytes: ReadBytes): Promise<Pick<Workbook, 'file' | 'base64' | 'readAt'>> {
  const file = part.field('file')
  const path = file.text()
  const name = path.split(/[\\/]/).at(-1)!
  if (part.field('base64').given)
    return { file: name, base64: part.field('base64').text(), ...timeIn(part.field('readAt')) }
  if (!path) file.expected('exchange.aFileName')
  const bytes = await readBytes(path).catch((error: unknown) => {
    throw error instanceof Refusal ? new Refusal(error.reasons.map((reason) => file.at(reason))) : error
  })
  return { file: name, base64: toBase64(bytes), readAt: Date.now() }
}

/** Gives `variables` with one more for each linked cell that has none. */
export async function readWorkbooks(all: Part, given: readonly Variable[], readBytes: ReadBytes) {
  const variables = [...given]
  const byName = new Map(given.map((variable) => [normalise(variable.name), variable]))
  const outputs = new Set<Variable>()

  function readCell(name: string, part: Part, isOutput: boolean): LinkedCell {
    let variable = byName.get(normalise(name))
    if (!variable) {
      if (!isName(normalise(name))) part.refuse('variables.badName')
      variables.push((variable = newVariable({ name, position: variables.length })))
      byName.set(normalise(name), variable)
    }
    if (isOutput && outputs.size === outputs.add(variable).size) part.refuse('bookLink.outputTwice', { name })
    if (!part.isObject) return { variable: variable.id, cell: part.text(), label: '' }
    const field = part.fields(['cell', 'label'])
    return { variable: variable.id, cell: field('cell').text(), label: field('label').text() }
  }

  const workbooks: Workbook[] = []
  for (const { name, part, position } of all.keyed((name, part, position) => ({ name, part, position }))) {
    const field = part.fields(['name', 'file', 'readAt', 'base64', 'inputs', 'outputs'])
    const workbook = {
      id: newId(),
      name,
      position,
      inputs: field('inputs').keyed((variable, cell) => readCell(variable, cell, false)),
      outputs: field('outputs').keyed((variable, cell) => readCell(variable, cell, true)),
      ...(await contentsOf(part, readBytes)),
    }
    if (!field('base64').given) {
      const { labelBeside } = await loadWorkbookEngine()
      for (const each of [...workbook.inputs, ...workbook.outputs])
        each.label ||= labelBeside(workbook.base64, each.cell)
    }
    workbooks.push(workbook)
  }
  return { workbooks: withOwnNames(workbooks, all), variables }
}

export function writeWorkbooks({ workbooks, variables }: Project): Written {
  const writeCells = (cells: readonly LinkedCell[]) =>
    keyed(
      cells.filter(({ variable }) => variables.has(variable)),
      ({ variable, cell, label }) => [variables.get(variable)!.name, label ? fields({ cell, label }) : cell],
    )
  const all = inOrder(workbooks)
  return writeNamed(all, distinctNames(all), ({ file, readAt, inputs, outputs, base64 }) =>
    fields({
      file,
      readAt: readAt === undefined ? undefined : new Date(readAt).toISOString(),
      inputs: writeCells(inputs),
      outputs: writeCells(outputs),
    }).set('base64', base64),
  )
}

import { normalise } from '../formula/tokens'
import { message } from '../message'
import type { CompiledTree } from './compile'
import type { Problems } from './problems'

const loosely = (name: string) => name.toLowerCase().replace(/[\s_]/g, '')

/** Warns of a value that a branch or node gives to a name that nothing reads, where a name much like it is read. */
export function warnOfSlips({ shape, cells, variables, hasLocals }: CompiledTree, problems: Problems): void {
  if (!hasLocals) return
  const read = new Set<string>()
  for (const { variable } of cells.named) if (variable) read.add(variable.name)
  if (read.size === 0) return
  const meant = new Map([...read].map((name) => [loosely(normalise(name)), name]))
  const sound = new Set([...read, ...variables.map(({ name }) => name)].map(normalise))
  for (const [index, record] of shape.branch.entries()) {
    if (record.sets.length + record.variables.length === 0) continue
    for (const { name } of [...record.sets, ...record.variables]) {
      const other = read.has(name) || sound.has(normalise(name)) ? undefined : meant.get(loosely(normalise(name)))
      if (other) problems.warning('node', index, message('tree.slipInName', { name, other }))
    }
  }
}

import { normalise } from '../../formula/tokens'
import type { Definition, Scope } from './definitions'
import { REFERENCE } from './terms'

/** Past this, every variable that shadows another is renamed, which is always safe and keeps the work linear. */
const MOST_STEPS = 2_000_000

/**
 * SilverDecisions works a variable out where it is defined, and we do where it is used. The two agree as long as each
 * name in a formula still leads to the same definition from every place that needs it. Returns the definitions that
 * stand in the way.
 */
function obstacles(definitions: readonly Definition[], scopes: readonly Scope[]): Set<Definition> {
  const readBy = (text: string) => Array.from(text.matchAll(REFERENCE), ([, index]) => definitions[Number(index)])
  const inputs = new Map(definitions.map((each) => [each, readBy(each.formula)]))
  const found = new Set(definitions.filter((each) => each.scope.names.get(each.name) !== each))
  const local = scopes.filter(({ outer }) => outer)
  let steps = 0
  // A renamed variable that named itself now reads that name like any other, so look again until nothing changes.
  for (let known = -1; known < found.size;) {
    known = found.size
    for (const scope of local) {
      const needed = new Set(scope.definitions)
      const clearWay = (wanted: Definition, start?: Scope) => {
        needed.add(wanted)
        for (let at = start; at && at !== wanted.scope && !found.has(wanted); at = at.outer, steps++) {
          const namesake = at.names.get(wanted.name)
          if (namesake && 'formula' in namesake) found.add(namesake)
        }
        steps++
      }
      for (const field of scope.fields) for (const wanted of readBy(field)) clearWay(wanted, scope)
      for (const reader of needed) {
        if (steps > MOST_STEPS) break
        for (const wanted of inputs.get(reader)!) {
          clearWay(wanted, wanted.name === reader.name && !found.has(reader) ? reader.scope.outer : scope)
        }
      }
      if (steps > MOST_STEPS) return new Set([...found, ...laterNamesakes(definitions, found)])
    }
  }
  return found
}

function laterNamesakes(definitions: readonly Definition[], renamed: Set<Definition>): Definition[] {
  const seen = new Set<string>()
  return definitions.filter((each) => !renamed.has(each) && seen.size === seen.add(each.name).size)
}

/** The name that each definition takes here: its own wherever that keeps the values the same. */
export function settleNames(definitions: readonly Definition[], scopes: readonly Scope[]): string[] {
  const inTheWay = obstacles(definitions, scopes)
  const taken = new Set(definitions.filter((each) => !inTheWay.has(each)).map(({ name }) => name))
  const counts = new Map<string, number>()
  const unused = (stem: string) => {
    let name = stem
    let count = counts.get(stem) ?? 1
    while (taken.has(name)) name = `${stem}_${++count}`
    counts.set(stem, count)
    taken.add(name)
    return name
  }
  const spellings = new Map<string, string>()
  return definitions.map((each) => {
    const allowed = normalise(each.name).replaceAll('$', '_')
    if (inTheWay.has(each)) return unused(allowed)
    if (allowed !== each.name && !spellings.has(each.name)) spellings.set(each.name, unused(allowed))
    return spellings.get(each.name) ?? each.name
  })
}

import { newId, type Id } from '../../id'
import { COLUMN_KINDS } from '../../table/schema'
import { groupsOf, membersOf, type Member } from '../../table/steps/groups'
import type { Step } from '../../table/steps/schema'
import { fields, keyed, unless, type Written } from './json-writer'
import { namedIn, type ByName } from './names'
import type { Part } from './part'

const TYPES = ['add', 'recode', 'lookup', 'keep', 'drop', 'distinct', 'append'] as const

const MORE_KEYS = {
  add: ['formula', 'kind', 'missing'],
  recode: ['into', 'map', 'kind', 'missing'],
  lookup: ['on', 'key', 'take'],
  keep: [],
  drop: [],
  distinct: [],
  append: [],
} as const

const required = (part: Part): string => (part.given ? part.text() : part.expected('exchange.aText'))

const namesIn = (part: Part): string[] => (typeof part.value === 'string' ? [part.value] : part.texts())

function readTaken(part: Part) {
  const isRenamed = part.isObject || (Array.isArray(part.value) && part.value.some(Array.isArray))
  if (!part.given) part.expected('exchange.aList')
  return isRenamed
    ? part.keyed((column, name) => ({ column, name: name.text() }))
    : namesIn(part).map((column) => ({ column, name: column }))
}

export function readStep(part: Part, datasets: ByName): Step {
  if (!part.isObject) part.expected('exchange.anObject')
  const [type, rival] = TYPES.filter((each) => part.field(each).given)
  if (!type || rival) part.refuse('exchange.exactlyOne', { keys: TYPES })
  const field = part.fields([type, ...MORE_KEYS[type], 'off'])
  const [main, off] = [field(type), field('off').flag()]
  const kind = field('kind').given ? field('kind').choice(COLUMN_KINDS) : null
  const missing = field('missing').given && { missing: field('missing').texts() }
  // Null stands for a table that has been deleted.
  const dataset = () => (main.value === null ? newId() : namedIn(datasets, main, 'exchange.unknownDataset'))
  switch (type) {
    case 'add':
      return { type, off, name: main.text(), formula: required(field('formula')), kind, ...missing }
    case 'recode': {
      const groups = groupsOf(field('map').keyed((from, to): Member => [from, to.value === null ? null : to.cell()]))
      return { type, off, column: main.text(), name: required(field('into')), groups, kind, ...missing }
    }
    case 'lookup': {
      const on = required(field('on'))
      const key = field('key').given ? field('key').text() : on
      return { type, off, dataset: dataset(), on, key, take: readTaken(field('take')) }
    }
    case 'keep':
      return { type, off, formula: main.formula() }
    case 'drop':
      return { type, off, columns: namesIn(main) }
    case 'distinct':
      return { type, off: off || !main.flag() }
    case 'append':
      return { type, off, dataset: dataset() }
  }
}

/** A step's own keys are written even where empty, so that an unfinished one reads back. */
function ownKeys(step: Step, names: ReadonlyMap<Id, string>): Record<string, Written> {
  switch (step.type) {
    case 'add':
      return { add: step.name, formula: step.formula }
    case 'recode':
      return { recode: step.column, into: step.name, map: keyed(membersOf(step.groups), (member) => member) }
    case 'lookup': {
      const { dataset, on, key, take } = step
      const isRenamed = take.some(({ column, name }) => column !== name)
      const taken = isRenamed ? keyed(take, ({ column, name }) => [column, name]) : take.map(({ name }) => name)
      return { lookup: names.get(dataset) ?? null, on, ...(key !== on && { key }), take: taken }
    }
    case 'keep':
      return { keep: step.formula }
    case 'drop':
      return { drop: step.columns }
    case 'distinct':
      return { distinct: true }
    case 'append':
      return { append: names.get(step.dataset) ?? null }
  }
}

export const writeStep = (step: Step, names: ReadonlyMap<Id, string>): Written =>
  new Map([
    ...Object.entries(ownKeys(step, names)),
    ...fields({
      kind: 'kind' in step ? unless(null, step.kind) : undefined,
      missing: 'missing' in step ? step.missing : undefined,
      off: step.off,
    }),
  ])

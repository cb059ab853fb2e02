import type { Id } from '../id'
import type { Collection, Project, Records } from './document'

/** One record before and after an edit; null where it does not exist. */
export interface Change<C extends Collection = Collection> {
  collection: C
  id: Id
  before: Records[C] | null
  after: Records[C] | null
}

/** One gesture: one undo step and one transaction. */
export type Patch = readonly Change[]

/** The one way to change a project. It copies a collection on the first write to it, and records what changed. */
export class Draft {
  #project: Project
  readonly #copied = new Set<Collection>()
  readonly #changes = new Map<string, Change>()

  constructor(project: Project) {
    this.#project = project
  }

  /** The project with the writes so far. */
  get project(): Project {
    return this.#project
  }

  get patch(): Patch {
    return [...this.#changes.values()].filter(({ before, after }) => before !== after)
  }

  get<C extends Collection>(collection: C, id: Id): Records[C] {
    const record = this.#project[collection].get(id)
    if (!record) throw new Error(`No record ${id} in ${collection}`)
    return record
  }

  put<C extends Collection>(collection: C, record: Records[C]): Id {
    this.#write(collection, record.id, record)
    return record.id
  }

  update<C extends Collection>(collection: C, id: Id, fields: Partial<Records[C]>): void {
    const record = this.get(collection, id)
    const differs = (Object.keys(fields) as (keyof Records[C])[]).some((field) => fields[field] !== record[field])
    if (differs) this.#write(collection, id, { ...record, ...fields })
  }

  remove(collection: Collection, id: Id): void {
    this.#write(collection, id, null)
  }

  apply(patch: Patch): this {
    for (const { collection, id, after } of patch) this.#write(collection, id, after)
    return this
  }

  #write<C extends Collection>(collection: C, id: Id, after: Records[C] | null): void {
    if (!this.#copied.has(collection)) {
      this.#project = { ...this.#project, [collection]: new Map(this.#project[collection]) }
      this.#copied.add(collection)
    }
    const records = this.#project[collection] as Map<Id, Records[C]>
    const key = `${collection}/${id}`
    const earlier = this.#changes.get(key)
    this.#changes.set(key, { collection, id, before: earlier ? earlier.before : (records.get(id) ?? null), after })
    if (after) records.set(id, after)
    else records.delete(id)
  }
}

export const invert = (patch: Patch): Patch =>
  patch.map((change) => ({ ...change, before: change.after, after: change.before }))

/** One patch with the effect of `first` and then `second`. */
export function combine(first: Patch, second: Patch): Patch {
  const changes = new Map(first.map((change) => [`${change.collection}/${change.id}`, change]))
  for (const change of second) {
    const key = `${change.collection}/${change.id}`
    const earlier = changes.get(key)
    changes.set(key, earlier ? { ...change, before: earlier.before } : change)
  }
  return [...changes.values()]
}

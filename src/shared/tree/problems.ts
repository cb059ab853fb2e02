import type { Span } from '../formula/syntax'
import { normalise } from '../formula/tokens'
import { message, type Message } from '../message'
import { isGlobal, type CellFault } from './cells'
import { valueKey } from './events'
import type { Local } from './expand'
import { FORMULA_FIELDS, type FieldOf } from './fields'
import { describeBranch, describeNode } from './names'
import { labelNamed, labelOf } from './variable-label'
import type { Place, Problem, Shape } from './solution'
import type { Measure, Tree, Variable } from './model'

/** What a problem is about: a setting of the tree, or a field at one of its places. */
export type Subject = Exclude<FieldOf<'branch'>, 'sets'> | FieldOf<'tree'> | 'branch' | 'node' | 'reuse' | 'from'

const isSetting = (subject: Subject): subject is FieldOf<'tree'> => subject in FORMULA_FIELDS.tree

const keyOf = (place: Place, why: Message) => `${Object.values(place).join()} ${why.key}`

/** Collects a solver's problems: one for each place in the document, however often a reuse repeats it. */
export class Problems {
  private readonly found = new Map<string, Problem>()
  private readonly seenValues = new Set<string>()
  private namesSet?: Set<unknown>

  constructor(
    private readonly tree: Tree,
    private readonly shape: Shape,
    private readonly globals: readonly Variable[] = [],
    private readonly measures: readonly Measure[] = [],
  ) {}

  get list(): Problem[] {
    return [...this.found.values()]
  }

  error(subject: Subject, index: number, why: Message, item?: number): void {
    this.add('error', ...this.locate(subject, index, item), why)
  }

  warning(subject: Subject, index: number, why: Message): void {
    this.add('warning', ...this.locate(subject, index), why)
  }

  /** A fault in a variable belongs to that variable, and is told with the first field that needs it. */
  fault(subject: Subject, index: number, { message: cause, variable, start, end }: CellFault, item?: number): void {
    const why = this.isUnset(cause) ? message('tree.unsetOnPath', cause.params) : cause
    const [place, where] = this.locate(subject, index, item)
    if (!variable) return this.add('error', place, where, why, { start, end })
    if (!isGlobal(variable) && variable.field === 'sets') return this.faultInValue(variable, index, why, { start, end })
    const home: Place = isGlobal(variable)
      ? { variable: variable.id }
      : { node: variable.node.id, field: variable.field, item: variable.item }
    this.add('error', home, message('tree.inVariable', { name: labelOf(variable), where }), why, { start, end })
  }

  /** A name that is unknown here, though branches elsewhere set it. */
  private isUnset({ key, params }: Message): boolean {
    if (key !== 'formula.unknownName') return false
    this.namesSet ??= new Set(this.shape.branch.flatMap(({ sets }) => sets.map(({ name }) => normalise(name))))
    return this.namesSet.has(params?.name)
  }

  /** A bad value is told with the branch that sets it, which lies on the way to the place that read it. */
  private faultInValue({ name, node, item }: Local, reader: number, why: Message, span: Span): void {
    const { shape } = this
    const place: Place = { node: node.id, field: 'sets', item }
    if (!this.isNewValue(keyOf(place, why))) return
    let index = reader
    while (index > 0 && shape.branch[index].id !== node.id) index = shape.parent[index]
    if (!this.isNewValue(`${valueKey(shape, index, item)} ${why.key}`)) return
    this.add(
      'error',
      place,
      message('tree.valueOn', { name: labelNamed(this.globals, name), branch: describeBranch(shape, index) }),
      why,
      span,
    )
  }

  private isNewValue(key: string): boolean {
    return this.seenValues.size < this.seenValues.add(key).size
  }

  private add(severity: Problem['severity'], place: Place, where: Message, why: Message, span?: Span): void {
    const key = keyOf(place, why)
    if (this.found.has(key)) return
    this.found.set(key, { severity, place, span, cause: why, message: message('tree.problem', { where, why }) })
  }

  private locate(subject: Subject, index: number, item?: number): [Place, Message] {
    const { tree, shape } = this
    const branch = () => ({ branch: describeBranch(shape, index) })
    if (subject === 'measures' || subject === 'endMeasures' || subject === 'prices') {
      const { measure } = (subject === 'measures' ? shape.branch[index].measures : tree[subject])[item ?? 0]
      const name = this.measures.find(({ id }) => id === measure)?.name ?? ''
      if (subject === 'measures')
        return [
          { node: shape.branch[index].id, field: subject, item },
          message('measure.measures', { name, ...branch() }),
        ]
      return [
        { tree: tree.id, field: subject, item },
        index > 0
          ? message('measure.endMeasuresAfter', { name, ...branch() })
          : message(`measure.${subject}`, { name }),
      ]
    }
    if (isSetting(subject)) {
      const isAtEnd = subject === 'endPayoff' && index > 0
      return [
        { tree: tree.id, field: subject },
        isAtEnd ? message('tree.endPayoffAfter', branch()) : message(`tree.${subject}`),
      ]
    }
    if (subject === 'node' || subject === 'reuse' || subject === 'from') {
      const place = { node: shape.node[index].id, ...(subject !== 'node' && { field: subject }) }
      return [place, message('tree.atNode', { node: describeNode(shape, index) })]
    }
    const place = { node: shape.branch[index].id, field: subject, ...(item !== undefined && { item }) }
    return [place, message(subject === 'branch' ? 'guidance.nameOf' : `tree.${subject}Of`, branch())]
  }
}

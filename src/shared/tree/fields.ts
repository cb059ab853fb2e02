/** Money is read in the tree's unit, and a probability may be `#`. A distribution holds several amounts. */
export type Role = 'money' | 'probability' | 'years' | 'rate' | 'number' | 'distribution'

/** Where formulas lie in a value: it is one, or a list of one kind of item, or has them in its fields. */
export type Layout = Role | readonly [Layout] | Fields
export type Fields = { readonly [key: string]: Layout }

const CASH_FLOWS = [{ amount: 'money', from: 'years', to: 'years', amounts: ['money'] }] as const

const AMOUNTS = [{ amount: 'number' }] as const

/**
 * Every field that holds a formula, by its owner. A branch's probability sees the variables in force above it, and its
 * amounts also those that it sets. A node's formulas see its own as well, `endPayoff` and `endMeasures` see those at each end, and the
 * rest see the project's. A field's key also names its labels in `locales`.
 */
export const FORMULA_FIELDS = {
  variable: { value: 'number', low: 'number', high: 'number', distribution: 'distribution' },
  scenario: { overrides: [{ value: 'number' }] },
  tree: {
    discountRate: 'rate',
    riskTolerance: 'money',
    endPayoff: 'money',
    endMeasures: AMOUNTS,
    prices: [{ amount: 'money' }],
  },
  branch: {
    p: 'probability',
    payoff: 'money',
    cashflows: CASH_FLOWS,
    delay: 'years',
    measures: AMOUNTS,
    sets: [{ value: 'number' }],
  },
  node: { variables: [{ value: 'number' }] },
  diagram: {
    diagram: [
      {
        branches: [
          { p: 'probability', payoff: 'money', cashflows: CASH_FLOWS, measures: AMOUNTS, sets: [{ value: 'number' }] },
        ],
        table: [{ p: ['probability'], payoff: 'money', measures: AMOUNTS }],
      },
    ],
  },
} as const satisfies Record<string, Fields>

export type Owner = keyof typeof FORMULA_FIELDS
export type FieldOf<O extends Owner> = keyof (typeof FORMULA_FIELDS)[O] & string

/** A value of that layout, with a `T` for each formula. */
export type Filled<L, T> = L extends Role
  ? T
  : L extends readonly [infer Item]
    ? Filled<Item, T>[]
    : { -readonly [Key in keyof L]: Filled<L[Key], T> }

export const isList = (layout: Layout): layout is readonly [Layout] => Array.isArray(layout)

/** A list that a record may leave out is empty. */
const itemsOf = (list: unknown) => (list ?? []) as unknown[]

export const keysOf = <F extends Fields>(fields: F) => Object.keys(fields) as (keyof F & string)[]

export function mapFields<T>(fields: Fields, make: (layout: Layout, key: string) => T): Record<string, T> {
  const made: Record<string, T> = {}
  for (const key in fields) made[key] = make(fields[key], key)
  return made
}

export const blankOf = <F extends Fields>(fields: F) =>
  mapFields(fields, (layout) => (isList(layout) ? [] : '')) as Filled<F, string>

/** A record's formulas and nothing else of it, each passed through `convert`. */
export function mapFormulas<F extends Fields, T>(fields: F, record: object, convert: (text: string, role: Role) => T) {
  const visit = (layout: Layout, value: unknown): unknown => {
    if (typeof layout === 'string') return convert(value as string, layout)
    if (isList(layout)) return itemsOf(value).map((item) => visit(layout[0], item))
    return mapFields(layout, (inner, key) => visit(inner, Reflect.get(value as object, key)))
  }
  return visit(fields, record) as Filled<F, T>
}

/** The formulas that a tree works out at every end. */
export const endTextsOf = (
  tree: Pick<Filled<typeof FORMULA_FIELDS.tree, string>, 'endPayoff' | 'endMeasures'>,
): string[] => [tree.endPayoff, ...tree.endMeasures.map(({ amount }) => amount)]

export type Path = readonly (string | number)[]

export function formulasOf(owner: Owner, record: object): { path: Path; role: Role; text: string }[] {
  const found: ReturnType<typeof formulasOf> = []
  const visit = (layout: Layout, value: unknown, path: Path): void => {
    if (typeof layout === 'string') found.push({ path, role: layout, text: value as string })
    else if (isList(layout)) itemsOf(value).forEach((item, at) => visit(layout[0], item, [...path, at]))
    else for (const key in layout) visit(layout[key], Reflect.get(value as object, key), [...path, key])
  }
  visit(FORMULA_FIELDS[owner], record, [])
  return found
}

import type { z } from 'zod'
import { newId, type Id } from '../id'
import { blankOf, FORMULA_FIELDS } from './fields'
import type { cashFlowSchema, measureSchema, nodeSchema, scenarioSchema, treeSchema, variableSchema } from './schema'

export type Variable = z.infer<typeof variableSchema>
export type Scenario = z.infer<typeof scenarioSchema>
export type Tree = z.infer<typeof treeSchema>
export type TreeNode = z.infer<typeof nodeSchema>
export type CashFlow = z.infer<typeof cashFlowSchema>
export type Measure = z.infer<typeof measureSchema>
export type Amounts = TreeNode['measures']
export type Nodes = ReadonlyMap<Id, TreeNode>

export const newNode = (fields: Partial<TreeNode> = {}): TreeNode => ({
  id: newId(),
  parent: null,
  children: [],
  type: 'end',
  name: '',
  note: '',
  event: '',
  reuse: null,
  variables: [],
  from: null,
  cases: null,
  folded: false,
  branch: '',
  branchNote: '',
  ...blankOf(FORMULA_FIELDS.branch),
  measures: [],
  sets: [],
  ...fields,
})

export const newTree = (fields: Partial<Tree> & Pick<Tree, 'root'>): Tree => ({
  id: newId(),
  name: '',
  position: 0,
  note: '',
  objective: 'max',
  rule: 'expected',
  ...blankOf(FORMULA_FIELDS.tree),
  endMeasures: [],
  prices: [],
  hiddenMeasures: [],
  currency: '',
  unit: 'one',
  startYear: null,
  decimals: null,
  options: {},
  ...fields,
})

/** 1 where more is better, −1 for costs. */
export const signOf = ({ objective }: Pick<Tree, 'objective'>): number => (objective === 'max' ? 1 : -1)

export const newVariable = (fields: Partial<Variable>): Variable => ({
  id: newId(),
  name: '',
  position: 0,
  ...blankOf(FORMULA_FIELDS.variable),
  correlations: [],
  label: '',
  unit: '',
  note: '',
  ...fields,
})

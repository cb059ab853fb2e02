import type { Solution } from '@shared/tree/solution'
import { leaveOnEnter } from '../state/editor'
import { t } from '../state/language'
import { FormulaField, useFormulaScope, type FormulaInputProps } from './FormulaInput'

interface Props extends Partial<FormulaInputProps> {
  solution: Solution
  field: 'discountRate' | 'riskTolerance' | 'endPayoff'
  hint: string
}

/** One of a tree's own formulas. */
export const TreeFormula = ({ solution: { tree, problems }, field, ...rest }: Props) => (
  <FormulaField
    data-field={field}
    label={t(`tree.${field}`)}
    scope={useFormulaScope()}
    money={field === 'discountRate' ? undefined : tree}
    problem={problems.find(({ place }) => 'tree' in place && place.field === field)}
    value={tree[field]}
    onEdit={(draft, text) => draft.update('trees', tree.id, { [field]: text })}
    onKeyDown={leaveOnEnter}
    {...rest}
  />
)

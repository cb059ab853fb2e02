import { formatAmount, formatNumber, formatPercent } from '@shared/format'
import { valueIn } from '@shared/formula/value'
import { renameSetting, stopSetting } from '@shared/project/edits/path-values'
import { pathTo } from '@shared/tree/expand'
import { FormulaScope } from '@shared/tree/formula-scope'
import type { TreeNode } from '@shared/tree/model'
import { namesSetBy, workingAtEnd } from '@shared/tree/path-values'
import type { Solution } from '@shared/tree/solution'
import { labelOf, withUnit } from '@shared/tree/variable-label'
import { FileSpreadsheet, X } from 'lucide-react'
import { Fragment, useMemo, type ComponentProps } from 'react'
import { useShallow } from 'zustand/react/shallow'
import { t } from '../../state/language'
import { useLinkedProject } from '../../state/models'
import { usePanels } from '../../state/panels'
import { edit, useProject } from '../../state/project'
import { Button, IconButton } from '../../ui/Button'
import { Facts } from '../../ui/Facts'
import { TreeFormula } from '../../ui/TreeFormula'
import { Section } from '../../ui/View'
import { NameInput } from '../../ui/NameInput'

/** Whether the tree has any use for one payoff formula. */
export const hasPathValues = ({ tree, branch }: Solution): boolean =>
  tree.endPayoff !== '' || branch.some(({ sets }) => sets.length > 0)

/** The variables that a node's branches set. */
export function SetVariables({ node }: { node: TreeNode }) {
  const names = useProject(useShallow(({ nodes }) => namesSetBy(nodes, node)))
  if (names.length === 0) return null
  return (
    <div className="field" role="group" aria-label={t('setting.sets')}>
      <span className="field-label">{t('setting.sets')}</span>
      <div className="locals">
        {names.map((name, nth) => (
          <Fragment key={nth}>
            <NameInput
              aria-label={t('variables.nameOf', { name })}
              value={name}
              onName={(draft, typed) => renameSetting(draft, node.id, name, typed)}
            />
            <IconButton
              icon={X}
              label={t('setting.stop', { name })}
              onClick={() => edit((draft) => stopSetting(draft, node.id, name))}
            />
          </Fragment>
        ))}
      </div>
      <p className="hint">{t('setting.setsHint')}</p>
    </div>
  )
}

type EndPayoffProps = { solution: Solution; index?: number } & Pick<ComponentProps<'input'>, 'autoFocus' | 'onKeyDown'>

/** The variables in force at the end `index` or, given none, at the last. */
export function useEndScope(solution: Solution, index = -1): FormulaScope {
  const { variables, nodes } = useLinkedProject()
  return useMemo(() => {
    const end = index >= 0 ? index : solution.node.findLastIndex(({ type }) => type === 'end')
    const path = [0, ...pathTo(solution, Math.max(0, end))].map((place) => solution.branch[place])
    return new FormulaScope(variables.values(), nodes, path)
  }, [solution, index, variables, nodes])
}

/** The tree's payoff formula, tried at the end `index`, or else at one where it fails, or else at the last. */
export function EndPayoff({ solution, index, ...rest }: EndPayoffProps) {
  const scope = useEndScope(solution, index ?? solution.endPayoff.findLastIndex(Number.isNaN))
  return <TreeFormula solution={solution} field="endPayoff" hint={t('setting.endPayoffHint')} scope={scope} {...rest} />
}

/** The values in force at an end, and the amounts that its total is the sum of. */
export function AtThisEnd({ solution, index }: { solution: Solution; index: number }) {
  const { variables, nodes, workbooks } = useLinkedProject()
  const hasSheet = usePanels(({ sheet }) => sheet)
  const { values, parts, formula, priced, total } = workingAtEnd(solution, index, variables.values(), nodes)
  const nameOf = (place: number) => solution.branch[place].branch || t('app.unnamed')
  const amounts = [
    ...parts.map(({ place, amount }) => [nameOf(place), amount] as const),
    ...(formula ? [[t('tree.endPayoff'), formula.amount] as const] : []),
    ...priced.map(
      ({ measure: { name, unit }, ...each }) =>
        [
          t('measure.atPrice', {
            name,
            total: withUnit(formatNumber(each.total, 6), unit),
            price: formatNumber(each.price, 6),
          }),
          each.amount,
        ] as const,
    ),
    [t(solution.tree.discountRate.trim() ? 'setting.presentSum' : 'setting.sum'), total] as const,
  ]
  const figure = (amount: number) => (Number.isNaN(amount) ? '?' : formatAmount(amount, solution.tree))
  const inForce = values.map(({ name, place, text, value }) => {
    const variable = [...variables.values()].find((each) => each.name === name)
    const label = `${variable ? labelOf(variable) : name} · ${nameOf(place)}`
    const found = valueIn(value) ?? '?'
    if (typeof found === 'string') return [label, found]
    const isPercent = [text, variable?.value].some((typed) => /^[\d.]+%$/.test(typed ?? ''))
    return [label, withUnit(isPercent ? formatPercent(found, 4) : formatNumber(found, 6), variable?.unit)]
  })
  return (
    <Section title={t('setting.atThisEnd')}>
      {values.length > 0 && <Facts data-testid="in-force" facts={inForce} />}
      {workbooks.size > 0 && (
        <Button icon={FileSpreadsheet} aria-pressed={hasSheet} onClick={() => usePanels.setState({ sheet: !hasSheet })}>
          {t('sheets.seePath')}
        </Button>
      )}
      <EndPayoff solution={solution} index={index} />
      <Facts className="sum" data-testid="sum" facts={amounts.map(([name, amount]) => [name, figure(amount)])} />
    </Section>
  )
}

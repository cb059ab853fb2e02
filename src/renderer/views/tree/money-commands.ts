import { Banknote, Percent, Variable } from 'lucide-react'
import { flushSync } from 'react-dom'
import type { Command, CommandGroups } from '../../state/command'
import { currentPage, show } from '../../state/navigation'
import { showInspector } from '../../state/panels'
import { edit } from '../../state/project'
import { makeVariable } from '../variables/command'
import { focusField } from '../variables/focus'
import { enterMeasures, measuresCommand } from './measures/commands'
import { focusDrawing, isDrawingShown, select, selectedNode } from '../../state/editor'
import { useGuidance } from '../../state/guidance'

/** A new cash flow starts in the year after the last one ends. */
function addCashFlow(): void {
  const node = selectedNode()
  if (!node) return
  flushSync(showInspector)
  const last = node.cashflows.at(-1)
  const end = last ? last.to.trim() || last.from.trim() : '0'
  const step = last?.amounts?.length ?? 1
  const from = /^\d*$/.test(end) ? String(Number(end) + step) : `${end} + ${step}`
  const cashflows = [...node.cashflows, { amount: '', from, to: '' }]
  if (last?.amount !== '' || last.amounts)
    flushSync(() => edit((draft) => draft.update('nodes', node.id, { cashflows })))
  focusField('amount')
}

export const moneyCommands = {
  addCashFlow: {
    label: 'money.addCashFlow',
    icon: Banknote,
    keys: ['Mod+Shift+Y'],
    enabled: () => Boolean(selectedNode()?.parent),
    whyNot: () => (selectedNode() ? 'structure.notAtRoot' : 'structure.selectFirst'),
    run: addCashFlow,
  },
  discountRate: {
    id: 'discountRate',
    label: 'money.setDiscountRate',
    icon: Percent,
    keys: ['Mod+Shift+R'],
    enabled: isDrawingShown,
    run() {
      flushSync(() => {
        useGuidance.setState({ mode: 'edit' })
        select(null)
        showInspector()
      })
      focusField('discountRate')
    },
  },
  inspector: {
    id: 'switchToInspector',
    label: 'money.switchPane',
    keys: ['F6'],
    enabled: isDrawingShown,
    run() {
      flushSync(showInspector)
      if (document.activeElement?.closest('.inspector')) focusDrawing()
      else document.querySelector<HTMLElement>('.inspector :is(input, button[data-selected])')?.focus()
    },
  },
  variables: {
    id: 'variables',
    label: 'variables.title',
    icon: Variable,
    keys: ['Mod+Shift+L'],
    enabled: () => currentPage() !== null,
    run: () => show({ kind: 'variables' }),
  },
  makeVariable,
  measuresCommand,
  enterMeasures,
} satisfies Record<string, Command>

export const MONEY_MENU: CommandGroups = [Object.values(moneyCommands)]

import { formatNumber } from '@shared/format'
import { valueIn } from '@shared/formula/value'
import { message, tried } from '@shared/message'
import { inOrder } from '@shared/project/document'
import { usesOf, type Site } from '@shared/project/edits/mentions'
import { addVariable, removeVariable, renameVariable } from '@shared/project/edits/variables'
import { withValue } from '@shared/tree/estimates'
import type { FormulaScope } from '@shared/tree/formula-scope'
import type { Variable } from '@shared/tree/model'
import { labelOf } from '@shared/tree/variable-label'
import { Trash2 } from 'lucide-react'
import { useDeferredValue, useEffect, useMemo, type KeyboardEvent } from 'react'
import { t } from '../../state/language'
import { edit, useProject } from '../../state/project'
import { notify } from '../../state/toasts'
import { IconButton } from '../../ui/Button'
import { EditInput } from '../../ui/EditInput'
import { FormulaInput, useFormulaScope } from '../../ui/FormulaInput'
import { Notice } from '../../ui/Notice'
import { View } from '../../ui/View'
import { EstimateCell } from './EstimateCell'
import { focusField } from './focus'
import { NameInput } from '../../ui/NameInput'
import { hearPaste } from './paste'
import { Uses } from './Uses'
import { WorkbookCell } from './WorkbookCell'
import './variables.css'

const COLUMNS = ['name', 'label', 'formula', 'value', 'unit', 'estimate', 'low', 'high', 'note', 'usedIn'] as const

/** As in a spreadsheet, Enter moves down: from the last row, to the name of a new variable. */
function moveDown({ key, currentTarget }: KeyboardEvent<HTMLElement>): void {
  const cell = currentTarget.closest('td')
  if (key !== 'Enter' || !cell) return
  const below = cell.parentElement?.nextElementSibling?.children[cell.cellIndex]?.querySelector('input')
  if (!below) return focusField('newVariable')
  below.focus()
  below.select()
}

interface RowProps {
  variable: Variable
  variables: readonly Variable[]
  scope: FormulaScope
  uses?: Site[]
}

function Row({ variable, variables, scope, uses }: RowProps) {
  const { id, name } = variable
  const own = scope.evaluateDefinition(variable.value, name)
  const [value, low, high] = [own, scope.evaluate(variable.low), scope.evaluate(variable.high)].map((found) =>
    typeof found === 'number' ? found : NaN,
  )
  const isText = typeof own === 'object' && own.text !== undefined
  const formula = (field: 'value' | 'low' | 'high') => (
    <FormulaInput
      keepsNumbers
      data-field={field}
      label={t(field === 'value' ? 'variables.formulaOf' : `variables.${field}Of`, { name })}
      scope={scope}
      defines={field === 'value' ? name : undefined}
      value={variable[field]}
      onEdit={(draft, text) =>
        draft.update(
          'variables',
          id,
          field === 'value' ? withValue(draft.get('variables', id), text) : { [field]: text },
        )
      }
      onKeyDown={moveDown}
    />
  )

  const words = (field: 'label' | 'unit') => (
    <EditInput
      aria-label={t(`variables.${field}Of`, { name })}
      title={variable[field]}
      value={variable[field]}
      onEdit={(draft, text) => draft.update('variables', id, { [field]: text })}
      onKeyDown={moveDown}
    />
  )

  function remove() {
    edit((draft) => removeVariable(draft, id))
    if (uses?.length) notify('warning', [message('variables.deletedInUse', { name, count: uses.length })])
  }

  return (
    <tr>
      <td>
        <NameInput
          aria-label={t('variables.nameOf', { name })}
          value={name}
          onName={(draft, typed) => renameVariable(draft, id, typed)}
        />
        <WorkbookCell variable={id} />
      </td>
      <td>{words('label')}</td>
      <td>{formula('value')}</td>
      <td className="numeric text">
        {own === undefined ? (
          <span className="hint">{t('variables.byPath')}</span>
        ) : (
          <strong>{(typeof own !== 'number' && own.text) || formatNumber(value, 6)}</strong>
        )}
        {(value < low || value > high) && <p className="hint">{t('variables.outsideRange')}</p>}
      </td>
      <td>{words('unit')}</td>
      <td className="text">
        {(variable.distribution || !isText) && <EstimateCell variable={variable} variables={variables} />}
      </td>
      <td>{formula('low')}</td>
      <td>{formula('high')}</td>
      <td>
        <EditInput
          multiline
          aria-label={t('variables.noteOf', { name })}
          value={variable.note}
          onEdit={(draft, note) => draft.update('variables', id, { note })}
        />
      </td>
      <td className="text">{uses && <Uses variable={variable.name} sites={uses} />}</td>
      <td>
        <IconButton icon={Trash2} label={t('variables.delete', { name })} onClick={remove} />
      </td>
    </tr>
  )
}

export function VariablesPage() {
  const project = useProject()
  const scope = useFormulaScope()
  useEffect(hearPaste, [])
  const settled = useDeferredValue(project)
  const { value: uses, reasons } = useMemo(() => tried(() => usesOf(settled)), [settled])
  const variables = inOrder(project.variables)
  const broken = variables.filter(({ name, value }) => {
    const own = scope.evaluateDefinition(value, name)
    return own !== undefined && valueIn(own) === undefined
  })
  const answer =
    variables.length === 0
      ? t('variables.empty')
      : broken.length > 0
        ? t('variables.broken', { count: broken.length, name: labelOf(broken[0]) })
        : t('variables.summary', { count: variables.length })

  return (
    <View answer={answer}>
      <Notice tone="warning" messages={reasons} />
      {variables.length > 0 && (
        <table className="table variables" aria-label={t('variables.title')}>
          <thead>
            <tr>
              {COLUMNS.map((column) => (
                <th
                  key={column}
                  scope="col"
                  className={column === 'value' ? 'numeric' : undefined}
                  data-column={column}
                >
                  {t(`variables.${column}`)}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {variables.map((variable) => (
              <Row
                key={variable.id}
                variable={variable}
                variables={variables}
                scope={scope}
                uses={uses && (uses.get(variable.id) ?? [])}
              />
            ))}
          </tbody>
        </table>
      )}
      <div className="stack new-variable">
        <NameInput
          data-field="newVariable"
          autoFocus={variables.length === 0}
          aria-label={t('variables.newName')}
          placeholder={t('variables.newName')}
          value=""
          onName={addVariable}
          onDone={() => focusField('value')}
        />
        <p className="hint">{t(variables.length === 0 ? 'variables.emptyHint' : 'variables.hint')}</p>
        <p className="hint">{t('variables.pasteHint')}</p>
      </div>
    </View>
  )
}

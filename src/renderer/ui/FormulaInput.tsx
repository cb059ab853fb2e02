import { setInDiagrams } from '@shared/diagram/model'
import { formatNumber, type MoneyStyle } from '@shared/format'
import { complete } from '@shared/formula/complete'
import type { Span } from '@shared/formula/syntax'
import type { Id } from '@shared/id'
import { message, type Message } from '@shared/message'
import { pathTo } from '@shared/project/edits/tree'
import { numberIn, variableFromNumber } from '@shared/project/edits/new-variables'
import { addVariable, renameVariable } from '@shared/project/edits/variables'
import { isRemainder } from '@shared/tree/compile'
import { FormulaScope } from '@shared/tree/formula-scope'
import { readMeasured } from '@shared/tree/measure-units'
import type { TreeNode } from '@shared/tree/model'
import type { Problem } from '@shared/tree/solution'
import { Plus, Variable } from 'lucide-react'
import { labelOf } from '@shared/tree/variable-label'
import { useId, useMemo, useRef } from 'react'
import { closeDialog, openDialog } from '../state/dialogs'
import { selectedNode } from '../state/editor'
import { t } from '../state/language'
import { useLinkedProject } from '../state/models'
import { edit, useProject } from '../state/project'
import { attempt } from '../state/toasts'
import { Button, IconButton } from './Button'
import { useCompletion } from './completion'
import { DoneDialog } from './Dialog'
import { EditInput, type EditInputProps } from './EditInput'
import { EditField, Field } from './Field'
import './formula.css'
import { NameInput } from './NameInput'

/** The variables that hold for the branches of a node or, without one, the project's own. For amounts, give the `branch` too. */
export function useFormulaScope(node: Id | null = null, branch?: TreeNode): FormulaScope {
  const { variables, nodes, trees } = useLinkedProject()
  // As text, so that the scope outlasts a diagram's other edits.
  const alsoSet = setInDiagrams(trees.values())
    .map(({ name }) => name)
    .join(' ')
  return useMemo(
    () =>
      new FormulaScope(
        variables.values(),
        nodes,
        pathTo(nodes, node ?? ''),
        branch,
        alsoSet.split(' ').filter(Boolean),
      ),
    [variables, nodes, node, branch, alsoSet],
  )
}

export interface FormulaInputProps extends EditInputProps {
  label: string
  scope: FormulaScope
  /** What the solver found wrong with this field. Faults in the formula itself show without it. */
  problem?: Problem
  /** The variable whose formula this is. */
  defines?: string
  /** For a probability, what # stands for here. */
  remainder?: number
  /** For money, the tree's currency and unit. */
  money?: MoneyStyle
  /** For an amount of a measure, its unit. */
  counts?: string
  /** For a price, the unit that it is the price of. */
  per?: string
  /** Text is as good as a number here. It always is in a variable's formula. */
  takesText?: boolean
  /** Its numbers are a variable's own, so none is offered to become one. */
  keepsNumbers?: boolean
}

const SELF_EVIDENT = /^[\s\d.,%−+-]?[\d.,%\s]*$/
const CONTEXT = 24

function Marked({ text, span: { start, end } }: { text: string; span: Span }) {
  return (
    <code>
      {start > CONTEXT && '…'}
      {text.slice(Math.max(0, start - CONTEXT), start)}
      <mark>{text.slice(start, Math.min(end, start + CONTEXT)) || ' '}</mark>
      {text.slice(end, end + CONTEXT)}
      {text.length > end + CONTEXT && '…'}
    </code>
  )
}

type Checked = Pick<
  FormulaInputProps,
  'value' | 'scope' | 'problem' | 'defines' | 'remainder' | 'money' | 'counts' | 'takesText'
>
type Finding = { result?: number; text?: string; why?: Message; span?: Span }

function check({ value, scope, problem, defines, remainder, money, counts, takesText }: Checked): Finding {
  const counted = counts === undefined ? undefined : readMeasured(value, counts)
  if (typeof counted === 'object') return { why: counted }
  const isBlank = !value.trim() && defines === undefined
  const found =
    counted ??
    (isBlank
      ? NaN
      : remainder !== undefined && isRemainder(value)
        ? remainder
        : money
          ? scope.evaluateMoney(value, money)
          : defines
            ? (scope.evaluateDefinition(value, defines) ?? NaN)
            : scope.evaluate(value))
  if (typeof found === 'number') return { result: found, why: problem?.cause, span: problem?.span }
  if (found.text !== undefined && (takesText || defines !== undefined)) return { text: found.text }
  if (found.text !== undefined || !found.variable) return { why: found.message, span: found }
  return { why: message('variables.faultIn', { name: labelOf(found.variable), why: found.message }) }
}

/** A number field: it completes names, shows what a formula comes to, and points at what is wrong. */
export function FormulaInput(props: FormulaInputProps) {
  const { label, scope, problem, defines, remainder, money, counts, per, takesText, keepsNumbers, onKeyDown, ...rest } =
    props
  const { value } = props
  const id = useId()
  const input = useRef<HTMLInputElement>(null)
  const completion = useCompletion(
    input,
    (typed, caret) => complete(typed, caret, scope.names),
    (name) => {
      const found = scope.evaluate(name)
      return typeof found === 'number' ? formatNumber(found, 6) : (found.text ?? '')
    },
  )
  const {
    result = NaN,
    text,
    why,
    span,
  } = check({ value, scope, problem, defines, remainder, money, counts, takesText })
  const isWrong = why !== undefined && (Number.isNaN(result) || problem?.severity === 'error')
  const unknown =
    why?.key === 'formula.unknownName' && span && Number.isNaN(result) ? value.slice(span.start, span.end) : ''

  function makeVariable() {
    // A variable has no measure to take a scale from, so $12m is written out in this one's unit.
    const isCounted = counts !== undefined && readMeasured(value, counts) !== undefined
    const typed = isCounted ? String(result) : value
    const number = numberIn(typed, input.current?.selectionStart ?? 0, money)
    if (!number) return
    const branch = selectedNode()?.branch.trim()
    // A measure's field ends in its unit, which a variable keeps apart, and has the user's own capitals.
    const isOfMeasure = (counts ?? per) !== undefined
    const own = isOfMeasure ? label.replace(/ \([^()]*\)$/, '') : label
    const field = isOfMeasure ? own : own.toLowerCase()
    const words = branch && !own.includes(branch) ? t('variables.ofBranch', { branch, field }) : own
    const made = edit((draft) => {
      const found = variableFromNumber(draft, typed, number, words, money)
      const { unit } = draft.get('variables', found.id)
      if (isCounted) draft.update('variables', found.id, { unit: counts })
      if (per && unit) draft.update('variables', found.id, { unit: `${unit}/${per}` })
      props.onEdit(draft, found.text)
      return found.id
    })
    openDialog(<NewVariable id={made} isUnnamed />)
  }

  function createVariable() {
    openDialog(<NewVariable id={edit((draft) => addVariable(draft, unknown))} />)
  }

  return (
    <div className="formula">
      <div className="formula-line row" {...completion.frameProps}>
        <EditInput
          {...rest}
          {...completion.inputProps}
          ref={input}
          aria-label={label}
          aria-invalid={isWrong}
          aria-describedby={why && id}
          onKeyDown={(event) =>
            unknown && event.altKey && event.key === 'Enter' ? createVariable() : onKeyDown?.(event)
          }
        />
        {!Number.isNaN(result) && !SELF_EVIDENT.test(value) && (
          <span className="formula-result">= {formatNumber(result, 6)}</span>
        )}
        {text !== undefined && !/^[\s=]*["“”＂]/.test(value) && <span className="formula-result">= {text}</span>}
        {!keepsNumbers && !isWrong && numberIn(value, 0, money) && (
          <IconButton
            className="make-variable"
            icon={Variable}
            label={t('variables.make')}
            tabIndex={-1}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => attempt(makeVariable)}
          />
        )}
        {completion.list}
      </div>
      {why && !completion.list && (
        <div id={id} className="formula-fault" data-wrong={isWrong}>
          {span && span.end - span.start < value.length && <Marked text={value} span={span} />}
          <p>{t(why)}</p>
          {unknown && (
            <Button
              icon={Plus}
              title="Alt+Enter"
              onMouseDown={(event) => event.preventDefault()}
              onClick={createVariable}
            >
              <span className="ellipsis">{t('variables.create', { name: unknown })}</span>
            </Button>
          )}
        </div>
      )}
    </div>
  )
}

/** With its label above it. */
export function FormulaField({ hint, ...props }: FormulaInputProps & { hint?: string }) {
  const id = useId()
  return (
    <div className="field">
      <label className="formula-label" htmlFor={id}>
        <span className="field-label">{props.label}</span>
      </label>
      <FormulaInput id={id} {...props} />
      {hint && <p className="hint">{hint}</p>}
    </div>
  )
}

function NewVariable({ id, isUnnamed }: { id: Id; isUnnamed?: boolean }) {
  const variable = useProject(({ variables }) => variables.get(id))
  const scope = useFormulaScope()
  return (
    <DoneDialog title={t('variables.new')}>
      {variable && (
        <div key={id} className="stack">
          {isUnnamed && (
            <Field label={t('variables.name')}>
              <NameInput
                autoFocus
                value={variable.name}
                onFocus={({ target }) => target.select()}
                onName={(draft, typed) => renameVariable(draft, id, typed)}
                onEnter={closeDialog}
              />
            </Field>
          )}
          <FormulaField
            keepsNumbers
            takesText
            autoFocus={!isUnnamed}
            label={t('variables.formulaOf', { name: variable.name })}
            hint={t('variables.newHint')}
            scope={scope}
            value={variable.value}
            onEdit={(draft, value) => draft.update('variables', id, { value })}
            onKeyDown={({ key }) => key === 'Enter' && closeDialog()}
          />
          {(['label', 'unit'] as const).map((field) => (
            <EditField
              key={field}
              label={t(`variables.${field}`)}
              value={variable[field]}
              onEdit={(draft, typed) => draft.update('variables', id, { [field]: typed })}
              onKeyDown={({ key }) => key === 'Enter' && closeDialog()}
            />
          ))}
        </div>
      )}
    </DoneDialog>
  )
}

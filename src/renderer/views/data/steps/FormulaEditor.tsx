import { complete } from '@shared/formula/complete'
import type { Message } from '@shared/message'
import { SIGNATURES } from '@shared/table/steps/formula'
import { useId, useRef } from 'react'
import { t } from '../../../state/language'
import { useCompletion } from '../../../ui/completion'
import '../../../ui/formula.css'
import type { EditorProps } from './editor'

interface Props extends EditorProps<'add' | 'keep'> {
  autoFocus: boolean
  problem: Message | undefined
  onEnter: () => void
}

export function FormulaEditor({ step, before: { columns }, onChange, autoFocus, problem, onEnter }: Props) {
  const id = useId()
  const input = useRef<HTMLInputElement>(null)
  const names = columns.map(({ name }) => name)
  const completion = useCompletion(
    input,
    (text, caret) => complete(text, caret, names, SIGNATURES),
    (name) => t(`data.${columns[names.indexOf(name)].kind}`),
  )
  const fault = !completion.list && problem
  return (
    <div className="field formula">
      <label htmlFor={id}>
        <span className="field-label">{t(`stepList.${step.type}Formula`)}</span>
      </label>
      <div className="formula-line row" {...completion.frameProps}>
        <input
          {...completion.inputProps}
          id={id}
          ref={input}
          className="input"
          autoFocus={autoFocus}
          spellCheck={false}
          aria-invalid={!!fault}
          aria-describedby={`${id}-about`}
          value={step.formula}
          onChange={({ target }) => onChange({ ...step, formula: target.value })}
          onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && onEnter()}
        />
        {completion.list}
      </div>
      <p id={`${id}-about`} className={fault ? 'field-error' : 'hint'}>
        {t(fault || `stepList.${step.type}Hint`)}
      </p>
    </div>
  )
}

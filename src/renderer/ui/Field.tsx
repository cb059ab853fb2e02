import type { ReactNode } from 'react'

interface Props {
  label: string
  hint?: string
  error?: string
  /** One control, which the label names. */
  children: ReactNode
}

export function Field({ label, hint, error, children }: Props) {
  return (
    <div className="field">
      <label>
        <span className="field-label">{label}</span>
        {children}
      </label>
      {error ? <p className="field-error">{error}</p> : hint && <p className="hint">{hint}</p>}
    </div>
  )
}

import type { LucideIcon } from 'lucide-react'
import { useState, type PropsWithChildren, type ReactNode } from 'react'
import { t } from '../state/language'
import { usePanels } from '../state/panels'
import { Answer, Sentence } from './Sentence'

interface ViewProps {
  /** The view's answer, in one plain sentence. */
  answer?: string
  inspector?: ReactNode
  /** For a canvas or grid that takes all the room and does its own scrolling. */
  fills?: boolean
  children: ReactNode
}

export function View({ answer, inspector, fills, children }: ViewProps) {
  const hasInspector = usePanels((shown) => shown.inspector)
  return (
    <div className="view">
      <div className="view-main">
        {answer && (
          <p className="answer" data-testid="answer" aria-live="polite">
            <Answer text={answer} />
          </p>
        )}
        <div className={fills ? 'view-body' : 'view-body scrolls'} tabIndex={fills ? undefined : 0}>
          {children}
        </div>
      </div>
      {inspector && hasInspector && (
        <aside className="inspector" aria-label={t('app.inspector')}>
          {inspector}
        </aside>
      )}
    </div>
  )
}

type SectionProps = PropsWithChildren<{ title: string; hint?: string; actions?: ReactNode }>

/** A titled part of a view or of its inspector. */
export function Section({ title, hint, actions, children }: SectionProps) {
  return (
    <section className="section stack" aria-label={title}>
      <header className="row">
        <h2 className="grow">{title}</h2>
        {actions}
      </header>
      {hint && (
        <p className="hint">
          <Sentence text={hint} />
        </p>
      )}
      {children}
    </section>
  )
}

/** The working, on request. Its children are not drawn until then. */
export function Disclosure({
  title,
  open = false,
  children,
}: {
  title: ReactNode
  open?: boolean
  children: ReactNode
}) {
  const [shown, setShown] = useState(open)
  return (
    <details className="disclosure" open={shown} onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary>{title}</summary>
      {shown && <div className="stack">{children}</div>}
    </details>
  )
}

type EmptyProps = PropsWithChildren<{ icon: LucideIcon; title: string; text: string }>

/** Says what an empty view is for. Its children offer the first step. */
export function Empty({ icon: Icon, title, text, children }: EmptyProps) {
  return (
    <div className="empty stack">
      <Icon />
      <h2>{title}</h2>
      <p>{text}</p>
      <div className="row wrap">{children}</div>
    </div>
  )
}

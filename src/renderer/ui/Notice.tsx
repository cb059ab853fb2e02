import type { Message } from '@shared/message'
import { CircleAlert, Info, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { nameText, t } from '../state/language'

const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert }
const MOST_SHOWN = 8

interface Props {
  tone: keyof typeof ICONS
  messages?: readonly (Message | string)[]
  children?: ReactNode
}

/** Draws nothing where there is nothing to say. */
export function Notice({ tone, messages = [], children }: Props) {
  if (messages.length === 0 && !children) return null
  const Icon = ICONS[tone]
  return (
    <div className={`notice ${tone}`} role={tone === 'error' ? 'alert' : 'note'}>
      <Icon />
      <div className="stack grow">
        {messages.slice(0, MOST_SHOWN).map((each, index) => (
          <p key={index}>{nameText(each)}</p>
        ))}
        {messages.length > MOST_SHOWN && (
          <p className="hint">{t('app.andMore', { count: messages.length - MOST_SHOWN })}</p>
        )}
        {children}
      </div>
    </div>
  )
}

/** A notice with buttons beside its text. */
export const Offer = ({ tone, text, children }: Omit<Props, 'messages'> & { text: ReactNode }) => (
  <Notice tone={tone}>
    <div className="row">
      <div className="grow">{text}</div>
      {children}
    </div>
  </Notice>
)

import type { Message } from '@shared/message'
import { CircleAlert, Info, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { nameText, t } from '../state/language'
import { Sentence } from './Sentence'

const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert }

interface Props {
  tone: keyof typeof ICONS
  messages?: readonly (Message | string)[]
  /** How many messages are spelt out. */
  most?: number
  children?: ReactNode
}

/** Draws nothing where there is nothing to say. */
export function Notice({ tone, messages = [], most = 8, children }: Props) {
  if (messages.length === 0 && !children) return null
  const Icon = ICONS[tone]
  return (
    <div className={`notice ${tone}`} role={tone === 'error' ? 'alert' : 'note'}>
      <Icon />
      <div className="stack grow">
        {messages.slice(0, most).map((each, index) => (
          <p key={index}>
            <Sentence text={nameText(each)} />
          </p>
        ))}
        {messages.length > most && <p className="hint">{t('app.andMore', { count: messages.length - most })}</p>}
        {typeof children === 'string' ? (
          <p>
            <Sentence text={children} />
          </p>
        ) : (
          children
        )}
      </div>
    </div>
  )
}

/** A notice with buttons beside its text. */
export const Offer = ({ tone, text, children }: Omit<Props, 'messages'> & { text: ReactNode }) => (
  <Notice tone={tone}>
    <div className="row">
      <div className="grow">{typeof text === 'string' ? <Sentence text={text} /> : text}</div>
      {children}
    </div>
  </Notice>
)

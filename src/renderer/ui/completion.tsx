import type { Completion } from '@shared/formula/complete'
import { useId, useState, type KeyboardEvent, type RefObject } from 'react'
import { t } from '../state/language'

function reveal(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: 'nearest' })
}

/** Offers names while a formula is typed. Keys are its own only while an option is marked. */
export function useCompletion(
  input: RefObject<HTMLInputElement | null>,
  offerAt: (text: string, caret: number) => Completion | undefined,
  describe: (name: string) => string,
) {
  const id = useId()
  const [offer, setOffer] = useState<Completion>()
  const [chosen, setChosen] = useState<number>()
  const active = chosen ?? (offer?.isUnfinished ? 0 : -1)
  const close = () => setOffer(undefined)

  function open(): void {
    const field = input.current
    setOffer(field ? offerAt(field.value, field.selectionStart ?? 0) : undefined)
    setChosen(undefined)
  }

  function accept(option: number): void {
    if (!offer) return
    input.current?.setRangeText(offer.options[option].text, offer.start, offer.end, 'end')
    input.current?.dispatchEvent(new Event('input', { bubbles: true }))
    close()
  }

  function onKeyDownCapture(event: KeyboardEvent): void {
    if (!offer) return
    const { key } = event
    const count = offer.options.length
    if (key === 'ArrowDown') setChosen((active + 1) % count)
    else if (key === 'ArrowUp') setChosen((Math.max(active, 0) + count - 1) % count)
    else if (key === 'Escape') close()
    else if (key === 'Tab' && !event.shiftKey && active >= 0) accept(active)
    else if (key === 'Enter' && chosen !== undefined) accept(chosen)
    else return close()
    event.preventDefault()
    event.stopPropagation()
  }

  return {
    inputProps: {
      'aria-autocomplete': 'list' as const,
      'aria-controls': offer && id,
      'aria-activedescendant': offer && active >= 0 ? `${id}-${active}` : undefined,
    },
    frameProps: {
      onKeyDownCapture,
      onChange: ({ nativeEvent }: { nativeEvent: Event }) =>
        nativeEvent instanceof InputEvent && nativeEvent.isComposing ? close() : open(),
      onCompositionEnd: open,
      onBlur: close,
      onClick: close,
    },
    list: offer && (
      <div
        id={id}
        role="listbox"
        aria-label={t('variables.suggestions')}
        className="popover menu completions"
        onMouseDown={(event) => event.preventDefault()}
      >
        {offer.options.map(({ text, name, usage }, option) => (
          <div
            key={text}
            id={`${id}-${option}`}
            ref={option === active ? reveal : undefined}
            role="option"
            className="menu-item"
            aria-selected={option === active}
            data-focused={option === active || undefined}
            onClick={() => accept(option)}
          >
            <span className="grow ellipsis">{usage ? `${text})` : text}</span>
            <span className="hint">{usage ?? describe(name)}</span>
          </div>
        ))}
      </div>
    ),
  }
}

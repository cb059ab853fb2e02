import { splitAtFigures } from '@shared/format'
import { splitSentences } from '@shared/sentences'
import './blocks.css'

/** Keeps each figure on one line. No character is added, so a copy or a search meets the plain text. */
export const Sentence = ({ text }: { text: string }) =>
  splitAtFigures(text).map((part, nth) =>
    nth % 2 ? (
      <span key={nth} className="unbroken">
        {part}
      </span>
    ) : (
      part
    ),
  )

/** Its finding stands out, and any further sentences follow in plain type. */
export function Answer({ text }: { text: string }) {
  const [finding = '', ...rest] = splitSentences(text)
  return (
    <>
      <Sentence text={finding} />
      {rest.length > 0 && (
        <span className="answer-rest">
          <Sentence text={rest.join('')} />
        </span>
      )}
    </>
  )
}

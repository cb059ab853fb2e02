import { splitAtFigures } from '@shared/format'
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

import { table } from '@shared/analyses/blocks'
import type { FittedModel } from '@shared/bayes/fitted'
import type { Working } from '@shared/bayes/working'
import { bayesRule, TERMS_SHOWN } from '@shared/report/classifier/working'
import { t } from '../../state/language'
import { Blocks } from '../../ui/Blocks'
import { useFirst } from '../../ui/show-more'

export function WorkedCase({ model, working }: { model: FittedModel; working: Working }) {
  const [terms, more] = useFirst(working.terms, TERMS_SHOWN)
  const { steps, equation, notes, shortcut } = bayesRule(model, working, terms.length, t)
  return (
    <div className="worked stack">
      <Blocks blocks={[table(steps)]} />
      {more}
      {equation && (
        <p className="equation">
          <span>{equation.left}</span>
          <span className="quotient">
            <span>{equation.above}</span>
            <span>{equation.below}</span>
          </span>
          <span>{equation.right}</span>
        </p>
      )}
      <ul className="hint notes">
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      {shortcut && (
        <div className="stack">
          <h3>{t('classifier.shortcut')}</h3>
          <p className="equation">{shortcut}</p>
          <p className="hint">{t('classifier.shortcutHint')}</p>
        </div>
      )}
    </div>
  )
}
